import type { ReactElement } from "react";
import type { Length as Rounds } from "../../forecast/report.ts";
import { aRound, binned, percent, usualLength } from "../../forecast/words.ts";
import { Panel } from "../kit/index.ts";
import css from "./forecast.module.css";
import { WatchLink } from "./watch.tsx";

const MOST_BARS = 8;

/** How long the battle lasts. `round` is what a round is under its rules. */
export function Length({ rounds, round }: { readonly rounds: Rounds; readonly round: string }): ReactElement {
  const bins = binned(rounds, MOST_BARS);
  const most = Math.max(...bins.map(({ chance }) => chance));
  return (
    <Panel title="How long it lasts" aside={`Usually ${usualLength(rounds)}`}>
      <ol className={css.histogram} aria-label="The round in which it ends">
        {bins.map(({ label, chance, trial }) => (
          <li key={label}>
            <WatchLink
              trial={trial}
              outcome={`the end comes in round ${label}`}
              figure={percent(chance, 0)}
              className={css.bin}
            >
              <span className="caption">{percent(chance, 0)}</span>
              <i style={{ height: `calc((100% - 38px) * ${chance / most})` }} />
              <span className="caption">{label}</span>
            </WatchLink>
          </li>
        ))}
      </ol>
      <p className="caption">
        The round in which it ends: {rounds.mean.toFixed(1)} on average. A round is {aRound(round)}.
      </p>
    </Panel>
  );
}
