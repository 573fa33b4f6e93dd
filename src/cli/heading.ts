import type { Battle } from "../battle/battle.ts";
import { numeral } from "../problems/words.ts";
import { paragraph } from "./table.ts";
import { paint } from "./terminal.ts";

/** What the GM should know before the figures: the muster's notes, and whether the rules suit the battle. */
export function remarksOn(battle: Battle, notes: readonly string[]): string[] {
  const misfit = battle.system.misfit(battle);
  return misfit === null ? [...notes] : [...notes, misfit];
}

/** A battle's name, rules and scale, and the remarks on it, as lines to print. */
export function heading(battle: Battle, notes: readonly string[]): string[] {
  const { setup, system, options } = battle;
  const { round, square, unit } = system.scale(options);
  const ground = setup.map
    ? `${setup.map.width} × ${setup.map.height} squares of ${numeral(square)} ${unit}`
    : "no map";
  return [
    ...paragraph(setup.name, paint.bold),
    ...paragraph(`${system.title} · a round is a ${round} · ${ground}`, paint.dim),
    ...remarksOn(battle, notes).flatMap((note) => paragraph(`Note: ${note}`, paint.yellow)),
  ];
}
