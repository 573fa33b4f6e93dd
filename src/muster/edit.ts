// Edits of a battle file's text, by the paths that the reader gives its values. All else in the text stays as it is.
import { isAlias, isMap, isScalar, isSeq, type ParsedNode } from "yaml";
import { InputError } from "../problems/problem.ts";
import { type Entry, isBlank, isFlow, isKey, Source } from "./edit-source.ts";
import { added, type Cutting, cutting, flowText, type Place, removed, replaced, type Splice } from "./edit-splice.ts";
import type { Path } from "./faults.ts";
import { unpasted } from "./reading/written.ts";

export type Edit =
  /** Makes whatever leads to the path. Undefined removes the key or the item. */
  | { readonly set: Path; readonly to: unknown }
  /** The path ends in a place in a list. */
  | { readonly insert: Path; readonly values: readonly unknown[] }
  /** An item of a list, with its comments. `to` is its place once it has been moved. */
  | { readonly move: Path; readonly to: Path }
  /** A key, and not the references to it: for those see edit-names.ts. */
  | { readonly rename: Path; readonly to: string };

/** How far a path leads. `within` is the list or the keys that lack its next step. */
interface Trail {
  readonly places: readonly Place[];
  readonly within: ParsedNode | null;
}

function nested(path: Path, value: unknown): unknown {
  return path.reduceRight((inner, step) => (typeof step === "number" ? [inner] : { [step]: inner }), value);
}

function holds(outer: ParsedNode, inner: ParsedNode): boolean {
  return outer.range[0] <= inner.range[0] && inner.range[1] <= outer.range[1];
}

/** Gathers changes that do not touch one another, so that a hundred of them cost one reading of the text. */
class Editor {
  private text: string;
  private parsed: Source | null = null;
  private splices: Splice[] = [];
  /** The lists and keys whose entries the waiting splices add to, remove or replace. */
  private readonly changed = new Set<ParsedNode>();

  constructor(text: string) {
    this.text = text;
  }

  private get source(): Source {
    this.parsed ??= new Source(this.text);
    return this.parsed;
  }

  finished(): string {
    for (const { start, end, text } of this.splices.sort((a, b) => b.start - a.start || b.end - a.end))
      this.text = this.text.slice(0, start) + text + this.text.slice(end);
    if (this.splices.length > 0) this.parsed = null;
    this.splices = [];
    this.changed.clear();
    return this.text;
  }

  apply(edit: Edit): void {
    if ("set" in edit) {
      if (edit.to === undefined) this.remove(edit.set);
      else this.put(edit.set, { value: edit.to }, false);
    } else if ("insert" in edit) this.insert(edit.insert, edit.values);
    else if ("rename" in edit) {
      const { key } = this.existing(edit.rename).entry;
      if (key) this.now({ start: key.range[0], end: key.range[1], text: flowText(this.source, edit.to) });
    } else this.move(edit.move, edit.to);
  }

  private insert(path: Path, values: readonly unknown[]): void {
    if (values.length === 0) return;
    this.put(path, { value: values.at(-1) }, true);
    if (values.length === 1) return;
    this.finished();
    const { within, entry } = this.existing(path);
    const texts = values.slice(0, -1).map((value) => added(this.source, within, "", { value }, entry));
    this.now({ ...(texts[0] as Splice), text: texts.map(({ text }) => text).join("") });
  }

  private move(from: Path, to: Path): void {
    this.finished();
    const { value } = this.existing(from).entry;
    // Its aliases may come to stand above their anchors.
    if (value) this.writeOut((alias) => holds(value, alias));
    const item = cutting(this.source, this.existing(from));
    this.remove(from);
    this.put(to, item, true);
  }

  private touches(from: number, to: number): boolean {
    return this.splices.some(({ start, end }) => start <= to && end >= from);
  }

  private now(...splices: Splice[]): void {
    this.splices.push(...splices);
    this.finished();
  }

  /** Writes out the aliases that are chosen. If there are any, the text is read again. */
  private writeOut(chosen: (alias: ParsedNode, target: ParsedNode) => boolean): boolean {
    const { source } = this;
    const aliases = [...source.aliases].filter(([alias, target]) => chosen(alias as ParsedNode, target));
    if (aliases.length === 0) return false;
    if (this.splices.length > 0) this.finished();
    else
      this.now(
        ...aliases.map(([alias, target]) => {
          const [start, end] = (alias as ParsedNode).range;
          return { start, end, text: flowText(source, source.data(target)) };
        }),
      );
    return true;
  }

  private keyIn(node: ParsedNode, key: string, merged: boolean): Place | ParsedNode | undefined {
    const { source } = this;
    const entries = source.entries(node);
    const entry = entries.find(({ name }) => name === key) ?? entries.find(({ name }) => isKey(name, key));
    if (entry) return { within: node, entry };
    for (const one of merged ? source.merged(node) : []) {
      const found = this.keyIn(source.resolved(one) as ParsedNode, key, true);
      if (found) return isAlias(one) ? one : found;
    }
    return undefined;
  }

  /**
   * Follows a path. Whatever on the way is shared through an anchor is first made its own, and a shorthand is written
   * in full. To `override` is to leave a last key that comes by `<<` where it is.
   */
  private follow(path: Path, override = false): Trail {
    const { source } = this;
    const places: Place[] = [];
    const again = (): Trail => {
      this.finished();
      return this.follow(path, override);
    };
    let node: ParsedNode | null = source.root;
    for (const [depth, step] of path.entries()) {
      const here: ParsedNode | null = node;
      if (here === null || isBlank(here)) return { places, within: null };
      if (this.changed.has(here) || this.writeOut((alias, target) => alias === here || target === here)) return again();
      if (typeof step === "number" ? !isSeq(here) : !isMap(here)) {
        if (this.splices.length === 0) this.now(replaced(source, places.at(-1) as Place, this.inFull(here, step)));
        return again();
      }
      const item: Entry | undefined = typeof step === "number" ? source.items(here)[step] : undefined;
      const found: Place | ParsedNode | undefined =
        typeof step === "number"
          ? item && { within: here, entry: item }
          : this.keyIn(here, step, !override || depth < path.length - 1);
      if (found === undefined) return { places, within: here };
      if (!("entry" in found)) {
        this.writeOut((alias) => alias === found);
        return again();
      }
      if (this.changed.has(found.within) || this.writeOut((_, target) => target === found.within)) return again();
      places.push(found);
      node = found.entry.value;
    }
    const last = node;
    const shared = last !== null && this.writeOut((_, target) => holds(last, target));
    const busy = last !== null && this.touches(source.startOf(last), source.lineEnd(source.endOf(last)));
    return shared || busy ? again() : { places, within: null };
  }

  /** One thing may stand for a list of one, `fire, cold` for a list of words, and a name for a spell or a hero. */
  private inFull(node: ParsedNode, step: string | number): unknown {
    const value = this.source.data(node);
    if (typeof step === "string") return isScalar(node) ? { name: value } : {};
    return typeof value === "string" ? value.split(/,(?!\d{3}\b)/).map((word) => word.trim()) : [value];
  }

  private existing(path: Path): Place {
    const place = this.follow(path).places[path.length - 1];
    if (place === undefined) throw new InputError(`The battle file has nothing at ${path.join(".")}.`);
    return place;
  }

  private put(path: Path, item: Cutting, inserting: boolean): void {
    const { places, within } = this.follow(path, true);
    const { source } = this;
    const [place, rest] = [places.at(-1), path.slice(places.length)];
    if (place && rest.length === 0 && inserting) this.now(added(source, place.within, "", item, place.entry));
    else if (place && within && rest.join() === "rows" && isFlow(within) && !isFlow(place.within)) {
      // Between braces a map's rows would be one long line, and no picture of the ground.
      if (this.splices.length === 0)
        this.now(replaced(source, place, { ...(source.data(within) as object), rows: item.value }));
      else {
        this.finished();
        this.put(path, item, inserting);
      }
    } else if (within && source.entries(within).length > 0) {
      const inner = rest.length === 1 ? item : { value: nested(rest.slice(1), item.value) };
      const splice = added(source, within, String(rest[0]), inner);
      if (this.touches(splice.start, splice.end)) {
        this.finished();
        this.put(path, item, inserting);
        return;
      }
      this.splices.push(splice);
      this.changed.add(within);
    } else if (place === undefined) throw new InputError("The battle file is empty.");
    else if (item.block !== undefined && rest.length === 1 && !isFlow(place.within)) {
      // The list becomes a block first, so that the item can keep its comments.
      this.now(replaced(source, place, [{}]));
      this.put([...path.slice(0, -1), 0], item, true);
      this.remove([...path.slice(0, -1), 1]);
    } else {
      this.splices.push(replaced(source, place, nested(rest, item.value)));
      if (place.entry.value) this.changed.add(place.entry.value);
      if (isBlank(place.entry.value)) this.finished();
    }
  }

  private remove(path: Path): void {
    const { places } = this.follow(path);
    const [place, holder] = [places[path.length - 1], places[path.length - 2]];
    if (place === undefined) return;
    const { source } = this;
    const { within } = place;
    const merging = isMap(within) && (source.merged(within).length > 0 || holder?.entry.value !== within);
    if (source.entries(within).length > 1) this.splices.push(removed(source, place));
    else if (holder?.entry.value === within) this.splices.push(replaced(source, holder, isSeq(within) ? [] : {}));
    else this.splices.push({ start: within.range[0], end: source.endOf(within), text: "{}" });
    this.changed.add(within);
    // The key may come by `<<` as well.
    if (merging) this.remove(path);
  }
}

/** The text with the edits made, one after another. Text that is not YAML throws InputError. */
export function editBattleFile(text: string, edits: readonly Edit[]): string {
  const mark = text.startsWith("\uFEFF") ? "\uFEFF" : "";
  const editor = new Editor(unpasted(text.slice(mark.length)));
  for (const edit of edits) editor.apply(edit);
  return mark + (text.includes("\r\n") ? editor.finished().replaceAll("\n", "\r\n") : editor.finished());
}

/** The value at a path of some data; undefined if there is none. */
export function valueAt(data: unknown, path: Path): unknown {
  return path.reduce((inner, step) => {
    const has = typeof inner === "object" && inner !== null && Object.hasOwn(inner, step);
    return has ? (inner as Record<string | number, unknown>)[step] : undefined;
  }, data);
}
