// A document is a save alone, or a battle file with its save beside it: ford.yaml and ford.yaml.jsonl.
import { isSaveName, SAVE_ENDING, type ShelfEntry } from "./shelf.ts";

/** A document goes by the name of its first file. */
export interface Shelved {
  readonly id: string;
  readonly files: readonly ShelfEntry[];
  readonly modified: number;
}

export function saveNameOf(id: string): string {
  return isSaveName(id) ? id : id + SAVE_ENDING;
}

/** The newest first. */
export function documentsIn(entries: readonly ShelfEntry[]): Shelved[] {
  const byName = new Map(entries.map((entry) => [entry.name, entry]));
  const paired = new Set(entries.flatMap(({ name }) => (isSaveName(name) ? [] : [saveNameOf(name)])));
  return entries
    .filter(({ name }) => !paired.has(name))
    .map((entry) => {
      const save = isSaveName(entry.name) ? undefined : byName.get(saveNameOf(entry.name));
      const files = save ? [entry, save] : [entry];
      return { id: entry.name, files, modified: Math.max(...files.map(({ modified }) => modified)) };
    })
    .sort((one, other) => other.modified - one.modified);
}

/** Tells a battle file, even one with mistakes, from whatever other YAML or JSON a folder holds. */
export function hasSides(text: string): boolean {
  return /(?:^|[{,])[ \t]*["']?sides["']?[ \t]*:/im.test(text);
}

const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)$/;

/** A title as the start of a file name that every file system takes. */
export function stemOf(title: string): string {
  const words = title
    .toLowerCase()
    .replace(/['’]/g, "")
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["untitled"];
  const stem = [...words.join("-")].slice(0, 45).join("");
  return WINDOWS_DEVICE.test(stem) ? `${stem}-1` : stem;
}

/** `ford.yaml` as `ford` and `.yaml`. */
export function partsOf(id: string): { readonly stem: string; readonly ending: string } {
  const dot = id.lastIndexOf(".");
  return dot < 0 ? { stem: id, ending: "" } : { stem: id.slice(0, dot), ending: id.slice(dot) };
}

/** The wanted id, or the same with a number, so that neither of its files is taken even where case does not count. */
export function freeId(wanted: string, entries: readonly ShelfEntry[]): string {
  const taken = new Set(entries.map(({ name }) => saveNameOf(name).toLowerCase()));
  const { stem, ending } = partsOf(wanted);
  let id = wanted;
  for (let number = 2; taken.has(saveNameOf(id).toLowerCase()); number++) id = `${stem}-${number}${ending}`;
  return id;
}
