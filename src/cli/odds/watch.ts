import type { BattleState } from "../../battle/battle.ts";
import { placeOf } from "../../forecast/names.ts";
import type { Forecast } from "../../forecast/report.ts";
import { replay } from "../../forecast/trials.ts";
import { percent } from "../../forecast/words.ts";
import { chronicle } from "../../play/chronicle.ts";
import type { Game } from "../../play/game.ts";
import { InputError } from "../../problems/problem.ts";
import { counted } from "../../problems/words.ts";
import { aftermathLines, aftermathOf } from "../aftermath.ts";
import { storyLines } from "../story.ts";
import { paragraph } from "../table.ts";
import { paint } from "../terminal.ts";

export interface Watched {
  /** `The horde wins`. */
  readonly outcome: string;
  readonly chance: number;
  readonly trial: number;
  readonly game: Game;
}

/** The first battle of a forecast with the outcome that a name stands for. */
export function watched(state: BattleState, forecast: Forecast, name: string): Watched {
  const { sides, teams, forces, characters, structures, draw, drawTrial } = forecast;
  const outcomes = [
    ...[...sides, ...teams].map(({ name, win, trial }) => ({ name, outcome: `${name} wins`, chance: win, trial })),
    ...forces.map(({ name, destroyed }) => ({ name, outcome: `${name} is destroyed`, ...destroyed })),
    ...characters.flatMap(({ name, dies }) => (dies === null ? [] : [{ name, outcome: `${name} dies`, ...dies }])),
    ...structures.map(({ name, falls }) => ({ name, outcome: `${name} falls`, ...falls })),
    { name: "draw", outcome: "nobody wins", chance: draw, trial: drawTrial },
  ];
  const names = [...new Set(outcomes.map((one) => one.name))];
  const meant = names[placeOf(name, names, "side, force, character or structure")];
  const { outcome, chance, trial } = outcomes.find((one) => one.name === meant) as (typeof outcomes)[number];
  if (trial === null)
    throw new InputError(`Among ${counted(forecast.trials, "battle")} there is none in which ${outcome}.`);
  return { outcome, chance, trial, game: replay(state, forecast.seed, trial) };
}

export function watchedLines({ outcome, chance, game }: Watched): string[] {
  const { battle } = game;
  return [
    "",
    ...paragraph(`A battle in which ${outcome}, as in ${percent(chance)} of them.`, paint.bold),
    ...storyLines(chronicle(game), game, false),
    ...aftermathLines(battle, aftermathOf(battle)),
  ];
}
