// A battle file's text, with the place in it of every key and value.
import { type Alias, isAlias, isMap, isScalar, isSeq, type ParsedNode, parseAllDocuments, visit } from "yaml";
import { InputError } from "../problems/problem.ts";
import { spelling } from "./reading/tidy.ts";
import { parseYaml } from "./reading/written.ts";

/** One key with its value, or one item of a list. */
export interface Entry {
  /** Null in a list. */
  readonly key: ParsedNode | null;
  readonly name: string;
  readonly value: ParsedNode | null;
  /** From its key or its dash to the end of its value. */
  readonly start: number;
  readonly end: number;
}

export function isBlank(node: ParsedNode | null): boolean {
  return node === null || (isScalar(node) && node.type === "PLAIN" && /^(?:~|null|)$/i.test(node.source));
}

export function isFlow(node: ParsedNode): boolean {
  return "flow" in node && node.flow === true;
}

/** A key as the reader would find it: `Hit Dice` is `hitDice`. A name in a list of names is only itself. */
export function isKey(written: string, key: string): boolean {
  return written.trim() === key || (/^[a-z]\w*$/.test(key) && spelling(written) === spelling(key));
}

export class Source {
  readonly text: string;
  readonly root: ParsedNode;
  /** A file that is JSON stays JSON. */
  readonly json: boolean;
  /** What each alias stands for. */
  readonly aliases = new Map<Alias, ParsedNode>();

  constructor(text: string) {
    const documents = parseAllDocuments(text, { schema: "failsafe", uniqueKeys: false, keepSourceTokens: true });
    const root = documents.map(({ contents }) => contents).find(isMap);
    // The reader has the words for bad YAML, and refuses aliases that would never end.
    if (!root || /\*\S/.test(text) || documents.some(({ errors }) => errors.length > 0)) parseYaml(text);
    if (!root) throw new InputError("A battle file must be keys with values.");
    this.text = text;
    this.root = root as ParsedNode;
    this.json = /^\s*\{\s*"/.test(text);
    const anchors = new Map<string, ParsedNode>();
    if (!text.includes("*")) return;
    visit(root, {
      Node: (_, node) => {
        if (isAlias(node)) this.aliases.set(node, anchors.get(node.source) as ParsedNode);
        else if (node.anchor) anchors.set(node.anchor, node as ParsedNode);
      },
    });
  }

  resolved(node: ParsedNode | null): ParsedNode | null {
    return isAlias(node) ? (this.aliases.get(node) ?? null) : node;
  }

  /** Where a value's own text ends, before any comment or blank line. */
  endOf(node: ParsedNode): number {
    const last = (isMap(node) || isSeq(node)) && !isFlow(node) && this.entries(node).at(-1);
    return last ? last.end : node.range[0] + this.text.slice(node.range[0], node.range[1]).trimEnd().length;
  }

  entries(node: ParsedNode): Entry[] {
    if (isSeq(node)) {
      const tokens = node.srcToken?.type === "block-seq" ? node.srcToken.items : [];
      const dashes = tokens.flatMap(({ start }) => start.filter(({ type }) => type === "seq-item-ind"));
      return node.items.map((value, index) => {
        const start = dashes[index]?.offset ?? this.startOf(value);
        const empty = value.range[0] === value.range[1];
        return { key: null, name: "", value, start, end: empty ? start + 1 : this.endOf(value) };
      });
    }
    const entries: Entry[] = [];
    for (const { key, value } of isMap(node) ? node.items : []) {
      const name = isScalar(key) ? key.source : "";
      const colon = key.range[1] + (/^ *:/.exec(this.text.slice(key.range[1], key.range[1] + 40))?.[0].length ?? 0);
      const end = value === null || value.range[0] === value.range[1] ? colon : this.endOf(value);
      const last = entries.at(-1);
      // Between braces, YAML takes the 000 of `count: 1,000` for a key.
      if (last && value === null && /^\d{3}\b/.test(name)) entries[entries.length - 1] = { ...last, end };
      else entries.push({ key, name, value, start: this.startOf(key), end });
    }
    return entries;
  }

  /** Where a value begins, with its anchor. */
  startOf(node: ParsedNode): number {
    return !isAlias(node) && node.anchor ? this.text.lastIndexOf(`&${node.anchor}`, node.range[0]) : node.range[0];
  }

  /** The items of a list as the reader counts them. */
  items(node: ParsedNode): Entry[] {
    const all = this.entries(node);
    return all.some(({ value }) => isMap(this.resolved(value))) ? all.filter(({ value }) => !isBlank(value)) : all;
  }

  /** The sets of keys that `<<` brings into one, some perhaps by alias. */
  merged(node: ParsedNode): ParsedNode[] {
    return this.entries(node)
      .flatMap(({ name, value }) => (name !== "<<" || value === null ? [] : isSeq(value) ? value.items : [value]))
      .filter((one) => isMap(this.resolved(one)));
  }

  /** A value as plain data, with its aliases written out. */
  data(written: ParsedNode | null): unknown {
    const node = this.resolved(written);
    if (node === null || isBlank(node)) return null;
    if (isSeq(node)) return this.items(node).map(({ value }) => this.data(value));
    if (isScalar(node)) return node.type === "PLAIN" ? typed(node.source) : node.source;
    const own = this.entries(node).filter(({ name }) => name !== "<<");
    const pairs = own.map(({ name, value, end }): [string, unknown] => {
      const joined = isScalar(value) && end > value.range[1];
      return [name, joined ? this.text.slice(value.range[0], end).replace(/, /g, ",") : this.data(value)];
    });
    for (const [name, value] of this.merged(node).flatMap((one) => Object.entries(this.data(one) as object)))
      if (!pairs.some(([key]) => spelling(key) === spelling(name))) pairs.push([name, value]);
    return Object.fromEntries(pairs);
  }

  lineStart(offset: number): number {
    return offset === 0 ? 0 : this.text.lastIndexOf("\n", offset - 1) + 1;
  }

  lineEnd(offset: number): number {
    const end = this.text.indexOf("\n", offset);
    return end === -1 ? this.text.length : end;
  }

  columnOf(offset: number): number {
    return offset - this.lineStart(offset);
  }
}

/** A number or a flag where that would be written the same way again. */
function typed(text: string): unknown {
  if (text === "true" || text === "false") return text === "true";
  return /^-?\d/.test(text) && String(Number(text)) === text ? Number(text) : text;
}
