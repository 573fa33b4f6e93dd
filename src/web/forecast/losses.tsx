import type { ReactElement } from "react";
import type { BattleState } from "../../battle/battle.ts";
import type { Forecast } from "../../forecast/report.ts";
import { armyOf, percent, soldiersLost } from "../../forecast/words.ts";
import { numeral } from "../../problems/words.ts";
import { glyphOf } from "../../render/map/glyphs.ts";
import { liveryOf } from "../../render/map/heraldry.ts";
import { Meter, Panel, SideBadge } from "../kit/index.ts";
import css from "./forecast.module.css";
import { ChanceLink } from "./watch.tsx";

function LossCells(props: { readonly count: number; readonly lost: number; readonly side: number }): ReactElement {
  const { count, lost, side } = props;
  return (
    <>
      <td>{numeral(count)}</td>
      <td>{soldiersLost(props)}</td>
      <td className={css.share}>
        <div>
          <Meter share={lost / (count || 1)} colour={liveryOf(side).bar} />
          {percent(lost / (count || 1), 0)}
        </div>
      </td>
    </>
  );
}

export function Losses({
  forecast,
  state,
}: {
  readonly forecast: Forecast;
  readonly state: BattleState;
}): ReactElement {
  return (
    <Panel title="Losses" aside="On average, from here to the end" className={css.wide}>
      <table className={css.table}>
        <thead>
          <tr>
            {["Force", "Soldiers", "Lost", "Share", "Breaks", "Destroyed"].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        {forecast.sides.map(({ name: army }, side) => {
          const { forces, count, lost } = armyOf(forecast, army);
          return (
            <tbody key={army}>
              <tr className={css.total}>
                <th scope="rowgroup" className="display" style={{ color: liveryOf(side).text }}>
                  {army}
                </th>
                <LossCells count={count} lost={lost} side={side} />
                <td colSpan={2} />
              </tr>
              {forces.map((force) => {
                const plan = state.forces[force.id]?.plan;
                return (
                  <tr key={force.id}>
                    <th scope="row">
                      <span className="row">
                        <SideBadge side={side} glyph={plan && glyphOf(plan)} size={20} />
                        {force.name}
                      </span>
                    </th>
                    <LossCells count={force.count} lost={force.lost} side={side} />
                    <td>
                      <ChanceLink of={force.breaks} outcome={`${force.name} breaks`} />
                    </td>
                    <td>
                      <ChanceLink of={force.destroyed} outcome={`${force.name} is destroyed`} />
                    </td>
                  </tr>
                );
              })}
            </tbody>
          );
        })}
      </table>
    </Panel>
  );
}
