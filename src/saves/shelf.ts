// Where the GM's files are kept: a folder, or a browser's database.

export interface ShelfEntry {
  readonly name: string;
  /** Changes whenever the file does. */
  readonly revision: string;
  /** In milliseconds since 1970. */
  readonly modified: number;
}

export interface ShelfFile {
  readonly text: string;
  readonly revision: string;
}

/** The file is not as the writer last saw it. Nothing was written. */
export class Conflict extends Error {
  override readonly name = "Conflict";
}

/** Every write names the revision that it builds on, and is safely stored once it resolves to the new one. */
export interface Shelf {
  /** Deleted files too, whose names begin with `BIN`. */
  list(): Promise<ShelfEntry[]>;
  read(name: string): Promise<ShelfFile | null>;
  /** With a null revision, the file must not exist yet. */
  write(name: string, text: string, revision: string | null): Promise<string>;
  append(name: string, text: string, revision: string): Promise<string>;
  /** Never onto another file. */
  move(name: string, to: string): Promise<void>;
  /** Removes a file from the bin, for good. */
  purge(name: string): Promise<void>;
}

export const BIN = ".deleted/";
export const SAVE_ENDING = ".jsonl";

const FILE_NAME = /^[^./\\:\p{Cc}][^/\\:\p{Cc}]{0,200}\.(?:ya?ml|jsonl?)$/iu;

/** A battle file or a save, on the shelf or in its bin, with no way out to any other folder. */
export function isShelfName(name: string): boolean {
  return FILE_NAME.test(name.startsWith(BIN) ? name.slice(BIN.length) : name);
}

export function isSaveName(name: string): boolean {
  return name.toLowerCase().endsWith(SAVE_ENDING);
}
