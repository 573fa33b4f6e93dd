import { TriangleAlert } from "lucide-react";
import { type ReactElement, useMemo } from "react";
import { type Compared, comparing } from "../../forecast/compare.ts";
import { aRound, percent, plusMinus, usualLength } from "../../forecast/words.ts";
import type { BattleFile } from "../../muster/keys.ts";
import { counted } from "../../problems/words.ts";
import { liveryOf } from "../../render/map/heraldry.ts";
import { systems } from "../../rules/index.ts";
import { Chip } from "../kit/index.ts";
import { OddsBar } from "../odds/odds-bar.tsx";
import { bannerOf } from "../odds/use-forecast.ts";
import { SECONDARY, SEED, useWork } from "../odds/use-work.ts";
import css from "./forecast.module.css";

const MARGIN = 0.015;

function Figures({ compared }: { readonly compared: Compared }): ReactElement {
  const { forecast, problems, notes, round } = compared;
  const warning = forecast === null ? problems[0] : forecast.misfit;
  return (
    <>
      {forecast && (
        <>
          <p className="row spread wrap">
            {forecast.teams.map(({ name, win }, team) => (
              <span key={name} className="secondary">
                <b style={{ color: liveryOf(bannerOf(forecast, team)).text }}>{percent(win, 0)}</b> {name}
              </span>
            ))}
          </p>
          <OddsBar forecast={forecast} />
          <p className="caption">
            {plusMinus(forecast.margin)} · {usualLength(forecast.rounds)} of {aRound(round)} ·{" "}
            {counted(forecast.forces.length, "force")}
            {forecast.draw >= 0.005 && ` · a draw ${percent(forecast.draw, 0)}`}
          </p>
        </>
      )}
      {warning && (
        <p className={css.remark}>
          <TriangleAlert /> {warning}
        </p>
      )}
      {notes.length > 0 && (
        <details className="caption">
          <summary>{counted(notes.length, "note")} on the muster</summary>
          {notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </details>
      )}
    </>
  );
}

/** The same muster under every system. */
export function Systems({ file }: { readonly file: BattleFile }): ReactElement {
  const ask = useMemo(() => () => comparing(file, { seed: SEED, margin: MARGIN }), [file]);
  const { value, stale, problem } = useWork(ask, SECONDARY);
  return (
    <section aria-label="Under each system">
      <h2 className="eyebrow">Under each system, from the start</h2>
      {problem && <p className="problem">{problem}</p>}
      <ul className={css.systems}>
        {systems().map(({ key, title }) => {
          const compared = stale ? undefined : value?.find(({ rules }) => rules === key);
          return (
            <li key={key}>
              <div className="row spread">
                <h3>{title}</h3>
                {key === file.rules && <Chip>In play</Chip>}
              </div>
              {compared?.forecast || compared?.problems.length ? (
                <Figures compared={compared} />
              ) : (
                <p className="caption">Fighting it out…</p>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
