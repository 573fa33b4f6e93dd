import { type Entry, hasFigures } from "./entries.ts";
import { type Field, unwrapped } from "./fields.ts";
import type { Key } from "./labels.ts";
import { BREATH_PARAGRAPH } from "./qualities.ts";
import { isTitle, type Title, titleOf } from "./titles.ts";

/** A stat block as rows under a title, before its columns are divided among its creatures. */
export interface Table {
  readonly title: Title;
  readonly rows: ReadonlyMap<Key, { readonly line: number; readonly text: string }>;
  readonly description: string;
  /** The lines that are accounted for, as the first and last of each run. */
  readonly spans: readonly (readonly [number, number])[];
}

const LONGEST_ROW = 2_000;
const LONGEST_DESCRIPTION = 200;
/** What joins a label's second value to its first. Any other label counts once. */
const REPEATS: Partial<Record<Key, string>> = {
  melee: " or ",
  ranged: " or ",
  gear: ", ",
  qualities: ", ",
  specialAttacks: ", ",
};
/** Lists that run over lines in any way they like. */
const UNUSED: ReadonlySet<Key> = new Set(["unused", "unusedFigure", "rating", "spells", "aside", "heading"]);

export function tablesOf(entries: readonly Entry[], fields: readonly Field[], lines: readonly string[]): Table[] {
  let from = 0;
  const heads = entries.map((entry) => {
    const first = fields.indexOf(entry[0], from);
    const before = fields.slice(from, first);
    const title = titleOf(entry[0], before, lines, fields[from - 1]?.lastLine ?? -1);
    from = first + entry.findLastIndex(hasFigures) + 1;
    return { entry, title, preamble: before.filter(({ line }) => line >= title.line) };
  });
  return heads.map(({ entry, title, preamble }, place) => {
    const end = heads[place + 1]?.title.line ?? lines.length;
    const own = entry.filter((field) => field.line < end || hasFigures(field));
    const description = lines.slice(title.line, Math.min(end, title.line + LONGEST_DESCRIPTION)).join("\n");
    const { rows, spans } = rowsOf(own);
    // A page's heading may stand over the name, and a class and level under the challenge rating.
    const top = title.line - (isTitle(lines[title.line - 1] ?? "") ? 1 : 0);
    spans.push([top, preamble.some(({ key }) => key === "rating") ? entry[0].line : title.line]);
    for (const { key, line, lastLine } of preamble) if (key !== "unknown") spans.push([line, lastLine]);
    const breath = BREATH_PARAGRAPH.exec(description);
    if (breath) {
      const lineAt = (offset: number): number => title.line + description.slice(0, offset).split("\n").length - 1;
      spans.push([lineAt(breath.index), lineAt(breath.index + breath[0].length)]);
    }
    return { title, rows, description, spans };
  });
}

function rowsOf(fields: readonly Field[]): { rows: Table["rows"]; spans: [number, number][] } {
  const rows = new Map<Key, { line: number; text: string }>();
  const spans: [number, number][] = [];
  const lastUsed = fields.findLastIndex((field) => hasFigures(field) || /^(?:abilities|str)$/.test(field.key));
  // Once the description begins, its "Special Attacks:" are about something else, such as characters of that race.
  const lastRow = fields.findIndex(
    (field, place) => place >= lastUsed && field.trailed && field.lines.slice(1, -1).includes(""),
  );
  fields.forEach((field, place) => {
    const { key, line, lines } = field;
    const earlier = rows.get(key);
    const joint = REPEATS[key];
    if (lastRow >= 0 && place > lastRow && key !== "gear" && key !== "spells") return;
    if (key === "unknown" || (earlier && !joint && !UNUSED.has(key))) return;
    // Within a block, all that stands before the next label is the value, however it is wrapped.
    const blank = lines.findIndex((each, at) => at > field.lastLine - line && each === "");
    const inner = place < lastUsed || (/^(?:abilities|skills)$/.test(key) && place < fields.length - 1);
    const count = inner ? (blank < 0 ? lines.length : blank) : field.lastLine - line + 1;
    spans.push([line, line + count - 1]);
    if (UNUSED.has(key) && key !== "spells") return;
    const text = withinBrackets(unwrapped(lines.slice(0, Math.min(count, 60))).slice(0, LONGEST_ROW), field);
    if (!earlier) rows.set(key, { line, text });
    else if (joint && earlier.text.length < LONGEST_ROW) {
      earlier.text = / (?:or|and) *$/.test(earlier.text) ? `${earlier.text} ${text}` : earlier.text + joint + text;
    }
  });
  return { rows, spans };
}

/** A block within a sentence ends at its closing bracket or full stop: "orcs (AC 6; HD 1; D 1-8) guard the door". */
function withinBrackets(text: string, { startsLine }: Field): string {
  if (startsLine) return text;
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    if (text[at] === "(") depth++;
    else if (text[at] === ")" && depth-- === 0) return text.slice(0, at);
  }
  return text.replace(/(?<!\bft)\.(?: +[A-Z].*| *)$/, "");
}

/** The runs of text that belong to no block. */
export function passedOver(tables: readonly Table[], lines: readonly string[]): { from: number; count: number }[] {
  const used = new Uint8Array(lines.length);
  for (const [first, last] of tables.flatMap(({ spans }) => spans)) used.fill(1, Math.max(0, first), last + 1);
  const runs: { from: number; count: number }[] = [];
  let run: { from: number; count: number } | undefined;
  lines.forEach((text, line) => {
    if (used[line]) run = undefined;
    else if (text.length > 1) {
      run ??= { from: line, count: 0 };
      if (run.count++ === 0) runs.push(run);
    }
  });
  return runs;
}
