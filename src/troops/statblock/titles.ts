import type { Field } from "./fields.ts";

export interface Title {
  /** With tabs between the names, above a table. Empty if none is found. */
  readonly text: string;
  /** The first line of the block, counted from 0. */
  readonly line: number;
}

/** A description may stand between a name and its figures. */
const FURTHEST = 25;

/** The name above or before a block's first figure. `before` is the fields since the last block's last figure. */
export function titleOf(first: Field, before: readonly Field[], lines: readonly string[], floor: number): Title {
  const near = before.slice(-FURTHEST);
  const rating = near.findLast(({ key, line }) => key === "rating" && first.line - line < 9);
  const underRating = rating && (first.key === "initiative" || first.key === "type");
  const anchor = underRating ? rating : first;
  const lead = nameIn((near.find(({ line }) => line === anchor.line) ?? anchor).lead);
  if (lead) return { text: lead, line: anchor.line };
  for (let line = anchor.line - 1; line > floor && line >= anchor.line - FURTHEST; line--) {
    const text = lines[line] ?? "";
    const taken = near.some((field) => field.key !== "unknown" && field.line <= line && line <= field.lastLine);
    // Right above a challenge rating or a type stands a name, even "Treasure Hunter" or one in small letters.
    const certain =
      line === anchor.line - 1 && (underRating || (first.key === "type" && !near.some((field) => field.line === line)));
    if ((taken && !certain) || !isTitle(text, line + 1 < anchor.line ? (lines[line + 1] ?? "") : "")) continue;
    const above = line - 1 > floor ? (lines[line - 1] ?? "") : "";
    const wrapped = /(?:,|-Level)$/.test(above) || (text.includes(")") && !text.includes("("));
    return wrapped ? { text: `${above} ${text}`, line: line - 1 } : { text, line };
  }
  // An old-school "Large Elemental" is a name, though it reads like a type.
  return {
    text: first.key === "type" && first.lines[0] === lines[first.line] ? (lines[first.line] ?? "") : "",
    line: first.line,
  };
}

export function isTitle(text: string, next = ""): boolean {
  if (text.length > 400 || !/\p{L}/u.test(text) || /[.!?]"?$/.test(text)) return false;
  const words = text.split(/\s+/);
  const small = words.filter((word) => /^\p{Ll}/u.test(word)).length;
  return small === 0 || (small <= Math.max(3, words.length / 3) && !/^\p{Ll}/u.test(next));
}

/** The creature in "Orcs (6):", "3. Guardroom. 10 hobgoblins." or "The door is held by three orcs (". */
function nameIn(lead: string): string {
  // In "Guard: Male human War2; CR 1", words of description stand between the name and the figures.
  const words = lead
    .slice(-200)
    .replace(/: [^:]*; ?$/, "")
    .replace(/\((?:x ?)?[\dd+-]+\)|[\s:;,.(-]+$/g, "")
    .split(/[.:!?] /)
    .at(-1);
  const counted = /(?:^|.* )(?:\d+|two|three|four|five|six|seven|eight|nine|ten|twelve|twenty) (?=\p{L})/iu;
  return (words ?? "").replace(counted, "").trim();
}

const QUALIFIER =
  /^(?:greater|lesser|elder|dire|dread|advanced|abyssal|celestial|fiendish|legendary|young|juvenile|minor|average|\S+-(?:level|headed))$/i;

/** Parts names that only single spaces divide, where words repeat ("Ghoul | Greater Ghoul") or else evenly. */
export function partedNames(text: string, count: number): string[] {
  const words = text.trim().split(/\s+/);
  const bare = words.map((word) => word.replace(",", "").toLowerCase());
  const gaps = words.slice(1).map((word, before) => {
    const previous = words[before] ?? "";
    const head = words.slice(0, before + 1).join(" ");
    const share = ((before + 1) * count) / words.length;
    const bound = /,$/.test(previous) || QUALIFIER.test(previous) || /^[(a-z]/.test(word) || /\([^)]*$/.test(head);
    const score =
      (bare[before + 1] === bare[0] ? 2 : 0) +
      (bare[before] === bare.at(-1) ? 3 : 0) +
      (QUALIFIER.test(word) ? 2.5 : 0) -
      (bound ? 10 : 0) -
      Math.abs(share - Math.min(count - 1, Math.max(1, Math.round(share))));
    return { at: before + 1, score };
  });
  const cuts = gaps
    .sort((a, b) => b.score - a.score)
    .slice(0, count - 1)
    .map(({ at }) => at)
    .sort((a, b) => a - b);
  return [0, ...cuts].map((at, place) => words.slice(at, cuts[place]).join(" "));
}
