// Reading, making, copying and deleting the GM's documents.
import { InputError } from "../../problems/problem.ts";
import { documentsIn, freeId, partsOf, type Shelved, saveNameOf, stemOf } from "../../saves/names.ts";
import { BIN, isSaveName, SAVE_ENDING, type ShelfFile } from "../../saves/shelf.ts";
import { type OpenDocument, unsaved } from "./document.ts";
import { shelf } from "./shelf.ts";
import { Signal } from "./signal.ts";

/** A document as the shelf holds it: a battle file, a save, or both. */
export interface Stored {
  readonly id: string;
  readonly file: ShelfFile | null;
  readonly save: ShelfFile | null;
}

/** The texts of a document's files. It has at least one. */
export interface Contents {
  readonly file?: string | undefined;
  readonly save?: string | undefined;
}

/** Raised when this tab adds, renames or deletes a document. */
export const shelved = new Signal();

/** Raise it to have the shown document read from the shelf again. */
export const reopened = new Signal();

export function stillOpen(id: string): OpenDocument | undefined {
  return [...unsaved].find((document) => document.id === id);
}

export async function readStored(id: string): Promise<Stored> {
  const [file, save] = await Promise.all([isSaveName(id) ? null : shelf.read(id), shelf.read(saveNameOf(id))]);
  if ((isSaveName(id) ? save : file) === null)
    throw new InputError([{ file: id, cause: "There is no such file. It may have been renamed or deleted." }]);
  return { id, file, save };
}

export function contentsOf({ files }: OpenDocument): Contents {
  const text = (save: boolean): string | undefined => files.find(({ name }) => isSaveName(name) === save)?.text;
  const save = text(true);
  // A battle file that has only been looked at has a save with nothing but a header.
  return { file: text(false), save: save?.trimEnd().includes("\n") ? save : undefined };
}

/** With its unsaved changes, and whether or not it will open. */
export async function readContents(id: string): Promise<Contents> {
  const document = stillOpen(id);
  if (document) return contentsOf(document);
  const { file, save } = await readStored(id);
  return { file: file?.text, save: save?.text };
}

/** Puts a new document on the shelf under a free name like its title, and gives its id. */
export async function create(title: string, { file, save }: Contents): Promise<string> {
  const id = freeId(stemOf(title) + (file === undefined ? SAVE_ENDING : ".yaml"), await shelf.list());
  if (file !== undefined) await shelf.write(id, file, null);
  if (save !== undefined) await shelf.write(saveNameOf(id), save, null);
  shelved.raise();
  return id;
}

export async function duplicate(id: string): Promise<string> {
  return create(`${partsOf(id).stem} copy`, await readContents(id));
}

async function relocate(id: string, wanted: string): Promise<string> {
  if (stillOpen(id)) throw new InputError("Its latest changes are not saved yet.");
  const entries = await shelf.list();
  const to = freeId(wanted, entries);
  const files = documentsIn(entries).find((one) => one.id === id)?.files ?? [{ name: id }];
  for (const { name } of files) await shelf.move(name, name === id ? to : saveNameOf(to));
  shelved.raise();
  return to;
}

/** Changes a document's title, and its files' names to match. Gives its new id. */
export async function rename(document: OpenDocument, title: string): Promise<string> {
  await document.rename(title);
  await document.save();
  const { stem, ending } = partsOf(document.id);
  return stem === stemOf(title) ? document.id : relocate(document.id, stemOf(title) + ending);
}

/** Moves a document to the bin, and gives its id there. */
export function discard(id: string): Promise<string> {
  return relocate(id, BIN + id);
}

export function restore(id: string): Promise<string> {
  return relocate(id, id.slice(BIN.length));
}

export async function purge({ files }: Shelved): Promise<void> {
  for (const { name } of files) await shelf.purge(name);
  shelved.raise();
}

/** Whether another tab or an editor has changed a document that this tab has saved. */
export async function changedElsewhere(document: OpenDocument): Promise<boolean> {
  const revisions = new Map((await shelf.list()).map(({ name, revision }) => [name, revision]));
  for (const file of document.files) if (await file.changedElsewhere(revisions.get(file.name) ?? null)) return true;
  return false;
}
