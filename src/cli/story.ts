import type { Battle } from "../battle/battle.ts";
import { describeRoll, type Entry } from "../play/chronicle.ts";
import type { Game } from "../play/game.ts";
import { paragraph, type Style, wrapped } from "./table.ts";
import { paint, safe } from "./terminal.ts";

const STYLES: Readonly<Record<Entry["weight"], Style>> = { minor: String, plain: String, major: paint.bold };

function entryLines({ story, result, rolls, weight }: Entry, brief: boolean): string[] {
  const told = wrapped(safe(story), 2).map((line) => `  ${STYLES[weight](line)}`);
  const figures = result && (weight === "minor" ? paint.dim : paint.cyan);
  const fits = wrapped(safe(`${story} (${result})`), 2).length === 1;
  if (figures && fits) told[0] = `${told[0]} ${figures(`(${safe(result)})`)}`;
  else if (figures) told.push(...paragraph(`(${result})`, figures, 2));
  return brief ? told : [...told, ...rolls.flatMap((roll) => paragraph(describeRoll(roll), paint.dim, 6))];
}

/** One line for all the rolls, the highest first, and ties in the order that they were settled. */
function initiativeLines(entries: readonly Entry[], battle: Battle, turnOrder: readonly number[]): string[] {
  const text = entries
    .map(({ event, rolls }) => ({ id: event.force ?? -1, total: rolls[0]?.total ?? 0 }))
    .sort((a, b) => b.total - a.total || turnOrder.indexOf(a.id) - turnOrder.indexOf(b.id))
    .map(({ id, total }) => `${battle.forces[id]?.plan.name} (${total})`);
  return paragraph(`Initiative: ${text.join(", ")}.`, paint.dim, 2);
}

/** The story by rounds, with the dice beneath each line unless it is to be `brief`. */
export function storyLines(entries: readonly Entry[], game: Game, brief: boolean): string[] {
  const turnOrders = Array.from(game.history(), ({ state }) => state.turnOrder);
  const lines: string[][] = [];
  let round = -1;
  let initiative: Entry[] = [];
  const told = brief ? entries.filter(({ weight }) => weight !== "minor") : entries;
  for (const [index, entry] of told.entries()) {
    if (entry.round !== round) {
      round = entry.round;
      lines.push(["", paint.bold(paint.underline(round === 0 ? "Before the battle" : `Round ${round}`))]);
    }
    if (entry.event.type !== "initiative") {
      lines.push(entryLines(entry, brief));
      continue;
    }
    initiative.push(entry);
    const next = told[index + 1];
    if (next?.event.type === "initiative" && next.round === round) continue;
    lines.push(initiativeLines(initiative, game.battle, turnOrders[entry.step] ?? []));
    initiative = [];
  }
  return lines.flat();
}
