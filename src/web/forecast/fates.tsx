import { Castle } from "lucide-react";
import type { ReactElement } from "react";
import type { BattleState } from "../../battle/battle.ts";
import type { Forecast } from "../../forecast/report.ts";
import { mortals } from "../../forecast/words.ts";
import { capitalised } from "../../problems/words.ts";
import { liveryOf } from "../../render/map/heraldry.ts";
import { Meter, Panel, SideBadge } from "../kit/index.ts";
import css from "./forecast.module.css";
import { ChanceLink } from "./watch.tsx";

/** The named characters who may die, and the structures that may fall. */
export function Fates({ forecast, state }: { readonly forecast: Forecast; readonly state: BattleState }): ReactElement {
  const { structures, characters } = forecast;
  const people = mortals(forecast);
  const title = structures.length === 0 ? "Who dies" : people.length === 0 ? "What falls" : "Who dies, what falls";
  const none =
    characters.length > 0
      ? "These rules leave the fate of generals and heroes to the GM."
      : "Name a general or a hero in Muster to see their chance of dying.";
  return (
    <Panel title={title}>
      {people.length + structures.length === 0 && <p className="secondary">{none}</p>}
      <ul className={css.fates}>
        {people.map(({ name, force, dies }) => {
          const { side = 0, plan } = state.forces[force] ?? {};
          return (
            <li key={`${side} ${name}`}>
              <SideBadge side={side} />
              <span className="clipped">
                {name} <span className="caption">{plan?.name}</span>
              </span>
              <Meter share={dies.chance} colour={liveryOf(side).bar} />
              <ChanceLink of={dies} outcome={`${name} dies`} />
            </li>
          );
        })}
        {structures.map(({ name, falls }) => (
          <li key={name}>
            <Castle />
            <span className="clipped">{capitalised(name)}</span>
            <Meter share={falls.chance} colour="var(--caption)" />
            <ChanceLink of={falls} outcome={`${name} falls`} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}
