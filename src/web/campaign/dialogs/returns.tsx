import type { ReactElement } from "react";
import type { CampaignEvent, Cause } from "../../../campaign/events.ts";
import { sum } from "../../../campaign/state.ts";
import { numeral } from "../../../problems/words.ts";
import { SideBadge } from "../../kit/index.ts";
import css from "./dialogs.module.css";
import { Told } from "./order-dialog.tsx";

const LOSSES: Readonly<Record<string, readonly Cause[]>> = {
  Dead: ["killed", "slaughtered"],
  Captive: ["captured"],
  Deserted: ["deserted", "changed sides"],
};

/** What a battle did to each force, and beneath it whatever else there is to tell. */
export function Returns({ events }: { readonly events: readonly CampaignEvent[] }): ReactElement {
  const homes = events.filter((event) => event.type === "home");
  const losses = events.flatMap((event) => (event.type === "soldiers" && event.change < 0 ? event : []));
  const lost = (force: number, causes: readonly Cause[]): number =>
    -sum(losses.filter((one) => one.force === force && causes.includes(one.cause)).map(({ change }) => change));
  const columns = Object.entries(LOSSES).filter(([, causes]) => losses.some(({ cause }) => causes.includes(cause)));
  const tabled = new Set<CampaignEvent>([...homes, ...losses]);
  // The months of a long war come first in time, and would bury what the battle did.
  const verdict = events.findIndex(({ type }) => type === "returned");
  const told = [...events.slice(verdict), ...events.slice(0, verdict)].filter((event) => !tabled.has(event));
  return (
    <>
      <table className={css.returns}>
        <thead className="caption">
          <tr>
            {["Force", "Sent", ...columns.map(([word]) => word), "Home"].map((word) => (
              <th key={word} scope="col">
                {word}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {homes.map(({ force, realm, name, sent, back }) => (
            <tr key={force}>
              <th scope="row">
                <span className="row">
                  <SideBadge side={realm} size={12} /> {name}
                </span>
              </th>
              <td>{numeral(sent)}</td>
              {columns.map(([word, causes]) => (
                <td key={word}>{lost(force, causes) ? numeral(lost(force, causes)) : "–"}</td>
              ))}
              <td>{numeral(back)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Told events={told} />
    </>
  );
}
