import type { ReactElement } from "react";
import type { Forecast } from "../../forecast/report.ts";
import { percent } from "../../forecast/words.ts";
import type { Game } from "../../play/game.ts";
import { liveryOf } from "../../render/map/heraldry.ts";
import css from "./odds.module.css";
import { Dot, Plot, pointsOf, type Spot, type Tick } from "./plot.tsx";
import { bannerOf } from "./use-forecast.ts";
import type { Moment } from "./use-history.ts";

const MOST_RULES = 12;

/** The first team's chance rises from the foot, and the others' hang from the top; what is left is draws. */
function edgesOf(wins: readonly number[], team: number): readonly [number, number] {
  const above = wins.slice(team + 1).reduce((sum, win) => sum + win, 0);
  return team === 0 ? [0, wins[0] ?? 0] : [1 - above - (wins[team] ?? 0), 1 - above];
}

export function HistoryChart(props: {
  readonly game: Game;
  readonly forecast: Forecast;
  readonly moments: readonly Moment[];
}): ReactElement | null {
  const { game, forecast, moments } = props;
  const [first, last] = [moments[0], moments.at(-1)];
  if (first === undefined || last === undefined) return null;
  const steps = Math.max(1, game.steps.length);
  const across = [{ ...first, step: 0 }, ...moments, { ...last, step: steps }];
  const edge = (team: number, which: 0 | 1): Spot[] =>
    across.map(({ step, wins }) => [step / steps, edgesOf(wins, team)[which]]);

  const starts = game.steps.flatMap(({ events }, step) =>
    events.flatMap((event) =>
      "round" in event && event.type === "round" ? [{ round: event.round, x: (step + 1) / steps }] : [],
    ),
  );
  const every = Math.ceil(starts.length / MOST_RULES);
  const ruled = starts.filter((_, index) => index % every === 0);
  const rounds = ruled.map(({ round, x }, index): Tick => {
    const middle = every > 1 ? x : (x + (ruled[index + 1]?.x ?? 1)) / 2;
    return { x: middle, label: starts.length > 3 ? `R${round}` : `Round ${round}` };
  });
  const leader = liveryOf(bannerOf(forecast, 0));
  const [then, now] = [first, last].map(({ wins }) => percent(wins[0] ?? 0, 0));
  return (
    <Plot
      description={`The chance of ${forecast.teams[0]?.name} through the battle: ${then} at first, and ${now} now.`}
      mark={0.5}
      ticks={[{ x: 1, label: game.state.outcome === null ? "Now" : "End", colour: "var(--gold)" }, ...rounds]}
      over={<Dot at={[1, last.wins[0] ?? 0]} colour="var(--gold)" />}
    >
      {forecast.teams.map(({ name }, team) => (
        <polygon
          key={name}
          points={pointsOf([...edge(team, 0), ...edge(team, 1).reverse()])}
          fill={liveryOf(bannerOf(forecast, team)).bar}
          opacity={0.27}
        />
      ))}
      {ruled.map(({ round, x }) => (
        <polyline
          key={String(round)}
          className={css.rule}
          points={pointsOf([
            [x, 0],
            [x, 1],
          ])}
        />
      ))}
      <polyline className={css.line} points={pointsOf(edge(0, 1))} stroke={leader.text} />
    </Plot>
  );
}
