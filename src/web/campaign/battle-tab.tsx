// A battle's Campaign tab: it leads to the campaign that sent the forces, or else starts one.
import { type ReactElement, useEffect, useMemo } from "react";
import { readDraft } from "../../muster/edit-draft.ts";
import { InputError } from "../../problems/problem.ts";
import { addressOf } from "../app/route.ts";
import { classes, Panel, SideBadge } from "../kit/index.ts";
import { useBattle } from "../store/use-battle.ts";
import css from "./campaign.module.css";
import { useKin, useTitled } from "./kin.ts";
import { CampaignForm } from "./new-campaign.tsx";

function markIn(text: string): string {
  try {
    return readDraft(text).campaign ?? "";
  } catch (error) {
    if (error instanceof InputError) return "";
    throw error;
  }
}

export default function BattleTab(): ReactElement | null {
  const { text, mustered, game, begun } = useBattle();
  const kin = useKin();
  const campaigns = useTitled(kin, "campaign");
  const mark = useMemo(() => markIn(text), [text]);
  const home = kin?.find((one) => one.kind === "campaign" && mark.startsWith(`${one.mark}-`))?.id;
  useEffect(() => {
    if (home !== undefined) location.replace(addressOf("campaign", home));
  }, [home]);
  if (kin === null || home !== undefined) return null;
  const file = mustered?.file;
  return (
    <div className={classes(css.threshold, "grow stack")}>
      <h1 className="display">The war between the battles</h1>
      <p>
        A campaign keeps each realm’s treasury and roster. It pays and trains the forces, sends them to battle, and
        brings the survivors home.
      </p>
      {mark && <p className="problem">The campaign that sent these forces is not among your files.</p>}
      <Panel title="Start one from this battle" aside={file && "The forces are already raised"}>
        {file ? (
          <CampaignForm from={file} game={begun ? game : null}>
            <p className="row wrap">
              {[...file.sides.entries()].map(([side, { name }]) => (
                <span key={side} className={classes(css.side, "row")}>
                  <SideBadge side={side} /> {name}
                </span>
              ))}
            </p>
          </CampaignForm>
        ) : (
          <p className="secondary">Finish its muster first: each side becomes a realm.</p>
        )}
      </Panel>
      {campaigns.length > 0 && (
        <Panel title="Your campaigns">
          {campaigns.map(({ id, title }) => (
            <a key={id} href={addressOf("campaign", id)}>
              {title}
            </a>
          ))}
        </Panel>
      )}
    </div>
  );
}
