import { type ReactElement, useMemo, useState } from "react";
import type { BattleState } from "../../battle/battle.ts";
import { type Matters as Answer, gridOf, type Weighed, weighing } from "../../forecast/matters.ts";
import { mattersNote, plusMinus, points } from "../../forecast/words.ts";
import { inSentence } from "../../play/chronicle-names.ts";
import { liveryOf } from "../../render/map/heraldry.ts";
import { classes, Meter, Panel, Select } from "../kit/index.ts";
import { SECONDARY, SEED, useWork } from "../odds/use-work.ts";
import css from "./forecast.module.css";

function Cell({ one, most }: { readonly one: Weighed | undefined; readonly most: number }): ReactElement {
  if (one === undefined) return <td />;
  const { change, margin, noise } = one;
  const strength = Math.round(6 + 30 * Math.sqrt(Math.abs(change) / most));
  const background = noise
    ? undefined
    : `color-mix(in srgb, var(${change > 0 ? "--good" : "--bad"}) ${strength}%, transparent)`;
  return (
    <td title={`${plusMinus(margin)} points`}>
      <span className={classes(css.heat, noise && css.noise)} style={{ background }}>
        {noise ? `(${points(change)})` : points(change)}
      </span>
    </td>
  );
}

function Grid({ matters }: { readonly matters: Answer }): ReactElement {
  const { labels, rows } = gridOf(matters);
  const most = Math.max(...matters.changes.map(({ change }) => Math.abs(change)));
  return (
    <table className={classes(css.table, css.grid)}>
      <thead>
        <tr>
          {["Force", ...labels].map((label) => (
            <th key={label} scope="col">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => {
          const { subject, side, whole } = row[0] as Weighed;
          return (
            <tr key={`${side} ${whole} ${subject}`} className={classes(whole && css.total)}>
              <th
                scope="row"
                className={classes(whole && "display")}
                style={{ color: whole ? liveryOf(side).text : undefined }}
              >
                {whole ? `All of ${inSentence(subject)}` : subject}
              </th>
              {labels.map((label) => (
                <Cell key={label} one={row.find((one) => one.label === label)} most={most} />
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** How far each small change moves a side's odds. */
export function Matters({ state }: { readonly state: BattleState }): ReactElement {
  const { teams } = state.setup;
  const [chosen, setChosen] = useState("");
  const side = teams.includes(chosen) ? chosen : (teams[0] ?? "");
  const ask = useMemo(() => () => weighing(state, { side, seed: SEED }), [state, side]);
  const { value, stale, done, share, problem } = useWork(ask, SECONDARY);
  const options = teams.map((name) => ({ value: name, label: name }));
  const aside = (
    <>
      <span aria-hidden="true">Points of chance for</span>
      <Select label="Points of chance for" hideLabel value={side} options={options} onChange={setChosen} />
    </>
  );
  return (
    <Panel title="What matters most" aside={aside} className={css.wide}>
      {problem && <p className="secondary">{problem}</p>}
      {value && !stale && <Grid matters={value} />}
      {!problem && <p className="caption">{value && !stale ? mattersNote(value) : "Trying each change…"}</p>}
      {!done && <Meter share={share} colour="var(--caption)" />}
    </Panel>
  );
}
