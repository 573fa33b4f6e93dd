// The smallest change to a file's text that replaces, adds or removes one entry.
import { isScalar, isSeq, type ParsedNode } from "yaml";
import { afterKey, blockItem, blockPair, fitsOneLine, indented, inline } from "./edit-print.ts";
import { type Entry, isFlow, type Source } from "./edit-source.ts";

export interface Splice {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** An entry, with the list or the keys that it is in. */
export interface Place {
  readonly within: ParsedNode;
  readonly entry: Entry;
}

/** An item on its way from one list to another. `block` is its own text, comments and all, from column 0. */
export interface Cutting {
  readonly value: unknown;
  readonly block?: string | undefined;
}

export function flowText(source: Source, value: unknown): string {
  return source.json ? JSON.stringify(value) : inline(value);
}

export function replaced(source: Source, { within, entry }: Place, value: unknown): Splice {
  const { key, name, value: old, start, end } = entry;
  const small = old !== null && old.range[0] < old.range[1] && (isFlow(old) || isWord(old));
  if (isFlow(within) || (small && fitsOneLine(value, name))) {
    const text = isFlow(within) ? flowText(source, value) : inline(value, false);
    if (small) return { start: source.startOf(old), end, text };
    return key ? { start: key.range[1], end, text: `: ${text}` } : { start, end, text };
  }
  const text = indented(key ? afterKey(name, value) : blockItem(value), source.columnOf(start));
  // A comment at the end of the old line must not end up inside a block of text.
  const stop = text.includes("\n") ? source.lineEnd(end) : end;
  const comment = source.text.slice(end, stop);
  return { start: key ? key.range[1] : start, end: stop, text: text.replace(/\n/, () => `${comment}\n`) };
}

function isWord(node: ParsedNode): boolean {
  return isScalar(node) ? !node.type?.startsWith("BLOCK") : !("items" in node);
}

/** Where an item begins, with the comments that stand directly over it. */
function withComments(source: Source, { key, start }: Entry): number {
  const margin = `${" ".repeat(source.columnOf(start))}#`;
  let first = start;
  while (key === null && source.lineStart(first) > 0) {
    const above = source.lineStart(source.lineStart(first) - 1);
    if (!source.text.startsWith(margin, above)) break;
    first = above + margin.length - 1;
  }
  return first;
}

export function cutting(source: Source, { within, entry }: Place): Cutting {
  const value = source.data(entry.value);
  if (isFlow(within)) return { value };
  const text = source.text.slice(withComments(source, entry), source.lineEnd(entry.end));
  return { value, block: text.replace(new RegExp(`\n {0,${source.columnOf(entry.start)}}`, "g"), "\n") };
}

/** For an entry that is not the only one. */
export function removed(source: Source, { within, entry }: Place): Splice {
  const entries = source.entries(within);
  const index = entries.findIndex(({ start }) => start === entry.start);
  const [before, after] = [entries[index - 1], entries[index + 1]];
  if (isFlow(within) && before) return { start: before.end, end: entry.end, text: "" };
  const alone = source.text.slice(source.lineStart(entry.start), entry.start).trim() === "";
  if (after && (isFlow(within) || !alone)) {
    const between = source.text.slice(entry.end, after.start);
    const kept = isFlow(within) ? "" : between.replace(/^[^\n]*\s*/, "");
    return { start: entry.start, end: after.start, text: kept };
  }
  return { start: source.lineStart(withComments(source, entry)), end: source.lineEnd(entry.end) + 1, text: "" };
}

/** For a list or keys that have an entry already. It goes before `next`, or else last. */
export function added(source: Source, within: ParsedNode, key: string, item: Cutting, next?: Entry): Splice {
  const last = source.entries(within).at(-1) as Entry;
  const margin = `\n${" ".repeat(source.columnOf(last.start))}`;
  if (isFlow(within)) {
    const text = (isSeq(within) ? "" : `${flowText(source, key)}: `) + flowText(source, item.value);
    const joint = source.text.slice(0, last.start).endsWith(margin) ? `,${margin}` : ", ";
    const at = next?.start ?? last.end;
    return { start: at, end: at, text: next ? text + joint : joint + text };
  }
  const own = isSeq(within) ? (item.block ?? blockItem(item.value)) : blockPair(key, item.value);
  const text = indented(own, source.columnOf(last.start));
  const at = next ? withComments(source, next) : source.lineEnd(last.end);
  return { start: at, end: at, text: next ? text + margin : margin + text };
}
