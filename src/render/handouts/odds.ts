// How the odds moved, round by round. They are the GM's alone, and are in no players' edition.
import type { BattleState } from "../../battle/battle.ts";
import { marginOf, oddsOf } from "../../forecast/interval.ts";
import { Reporter } from "../../forecast/report.ts";
import { type Tally, winsOf } from "../../forecast/tally.ts";
import { percent, plusMinus } from "../../forecast/words.ts";
import type { Work } from "../../forecast/work.ts";
import type { Game } from "../../play/game.ts";
import { numeral } from "../../problems/words.ts";
import { liveryOf } from "../map/heraldry.ts";
import { short } from "../map/svg.ts";
import { html, type Markup } from "./page.ts";
import { roundEnds, spread } from "./rounds.ts";

export interface OddsHistory {
  readonly teams: readonly { readonly name: string; readonly side: number }[];
  /** Each team's chance once so many rounds had been fought. */
  readonly moments: readonly { readonly round: number; readonly wins: readonly number[] }[];
  readonly trials: number;
}

const MOST_MOMENTS = 16;
const FEWEST_MOMENTS = 3;
const MOST_TRIALS = 2_000;
const FEWEST_TRIALS = 100;
/** Forces' turns for the whole chart, which keeps it to a few seconds. */
const TURNS = 1_000_000;

/** Null for a battle that has not begun, or is too large to fight again often enough. */
export function* oddsByRound(game: Game): Work<OddsHistory | null, never> {
  const { first, state } = game;
  if (state.round === 0) return null;
  const fight = (states: readonly BattleState[], count: number) => ({
    batches: states.map((one) => ({ state: one, seed: 0, from: 0, count: one.outcome === null ? count : 1 })),
    span: [0, 1] as const,
    sofar: () => null,
  });
  const [glance] = yield fight([first], 1);
  const afforded = new Reporter(first).affords(glance as Tally, TURNS);
  const most = Math.min(MOST_MOMENTS, Math.floor(afforded / FEWEST_TRIALS));
  if (most < FEWEST_MOMENTS) return null;
  const ends = spread([...roundEnds(game), { round: state.round, state }], most);
  const trials = Math.min(MOST_TRIALS, 100 * Math.floor(afforded / ends.length / 100));
  const tallies = yield fight(
    ends.map((end) => end.state),
    trials,
  );
  const { teams, sides } = state.setup;
  return {
    teams: teams.map((name, team) => ({ name, side: sides.findIndex((side) => side.team === team) })),
    moments: ends.map(({ round, state: { setup } }, index) => {
      const tally = tallies[index] as Tally;
      const winOf = (team: number): number => (team < 0 ? 0 : winsOf(tally, team) / tally.trials);
      // A revision of the muster may have moved a team in the list.
      return { round, wins: teams.map((name) => winOf(setup.teams.indexOf(name))) };
    }),
    trials,
  };
}

const [WIDTH, HEIGHT, LEFT, TOP, FOOT] = [760, 230, 46, 10, 26];
const DASHES = ["none", "9 5", "2 5", "12 4 2 4"];

/** A line for each team, told apart by its dashes as well as its colour. */
export function oddsChart({ teams, moments, trials }: OddsHistory): Markup {
  const margin = marginOf(oddsOf(trials / 2, trials));
  const last = moments.at(-1)?.round || 1;
  const xOf = (round: number): number => short(LEFT + (round / last) * (WIDTH - LEFT - 30));
  const yOf = (chance: number): number => short(TOP + (1 - chance) * (HEIGHT - TOP - FOOT));
  const pen = (team: number): Markup =>
    html`stroke="${liveryOf(teams[team]?.side ?? 0).counter}" stroke-dasharray="${DASHES[team % DASHES.length] ?? ""}"`;
  const rules = [0, 0.25, 0.5, 0.75, 1].map(
    (chance) =>
      html`<path class="rule" d="M${LEFT} ${yOf(chance)}H${xOf(last)}"/><text x="${LEFT - 8}" y="${yOf(chance) + 4}" text-anchor="end">${100 * chance}%</text>`,
  );
  const ticks = moments.map(
    ({ round }) => html`<text x="${xOf(round)}" y="${HEIGHT - 6}" text-anchor="middle">${round || "Start"}</text>`,
  );
  const lines = teams.map((_, team) => {
    const points = moments.map(({ round, wins }) => `${xOf(round)},${yOf(wins[team] ?? 0)}`);
    return html`<polyline points="${points.join(" ")}" ${pen(team)}/>`;
  });
  const key = teams.map(({ name }, team) => {
    const [then, now] = [moments[0], moments.at(-1)].map((moment) => percent(moment?.wins[team] ?? 0, 0));
    return html`<li><svg viewBox="0 0 34 8" aria-hidden="true"><polyline points="0,4 34,4" ${pen(team)}/></svg><span><b>${name}</b> ${then ?? ""} to ${now ?? ""}</span></li>`;
  });
  return html`<figure class="odds">
<ul>${key}</ul>
<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="Each side's chance of victory after each round">${rules}${ticks}${lines}</svg>
<figcaption>The chance of victory after each round, from ${numeral(trials)} battles fought on by the automatic commander: good to ${plusMinus(margin)} points.</figcaption>
</figure>`;
}
