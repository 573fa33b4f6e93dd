import { distance } from "fastest-levenshtein";

/** Typographic dashes, times signs and odd spaces as their keyboard forms. */
export function plainText(text: string): string {
  return text
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/[×✕]/g, "x")
    .replace(/[‘’′]/g, "'")
    .replace(/[\u00a0\u2007\u2009\u202f]/g, " ");
}

/** A name as it is compared: letter case, spaces and punctuation do not count. */
export function folded(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** The candidate that is a slip of the hand away, or nothing. */
export function nearest(word: string, candidates: Iterable<string>): string {
  const typed = folded(word.slice(0, 100));
  let best = "";
  let least = Math.max(2, Math.floor(typed.length / 3)) + 1;
  for (const candidate of candidates) {
    const slips = distance(typed, folded(candidate));
    if (slips < least && slips < typed.length) [best, least] = [candidate, slips];
  }
  return best;
}

/** ` Did you mean "x"?`, or nothing. */
export function didYouMean(word: string, candidates: Iterable<string>): string {
  const best = nearest(word, candidates);
  return best && ` Did you mean "${best}"?`;
}

/** `+2`, `+0`, `−1`. */
export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** `12,500`. Written out because the first use of Intl costs a command tens of milliseconds. */
export function numeral(value: number): string {
  return String(value).replace(/(?<!\.\d*)\B(?=(\d{3})+(?!\d))/g, ",");
}

/** `1 orc`, `2,000 orcs`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${numeral(count)} ${count === 1 ? one : many}`;
}

/** `a, b and c`. */
export function listed(items: readonly string[], joint = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${joint} ${items.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
