import type { Battle } from "../battle/battle.ts";
import { describeRoll, type Entry } from "../play/chronicle.ts";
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

/** One line for all the rolls, the highest first. */
function initiativeLines(entries: readonly Entry[], battle: Battle): string[] {
  // A force that rolls again to break a tie keeps its first total.
  const totals = new Map(entries.toReversed().map(({ event, rolls }) => [event.force ?? -1, rolls[0]?.total ?? 0]));
  const order = [...totals].reverse().sort(([, a], [, b]) => b - a);
  const text = order.map(([id, total]) => `${battle.forces[id]?.plan.name} ${total}`).join(", ");
  return paragraph(`Initiative: ${text}.`, paint.dim, 2);
}

/** The story by rounds, with the dice beneath each line unless it is to be `brief`. */
export function storyLines(entries: readonly Entry[], battle: Battle, brief: boolean): string[] {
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
    lines.push(initiativeLines(initiative, battle));
    initiative = [];
  }
  return lines.flat();
}
