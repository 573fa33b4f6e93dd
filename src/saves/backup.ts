// Everything on a shelf as one file, and back again.
import { z } from "zod";
import { InputError } from "../problems/problem.ts";
import { SAVE_FORMAT } from "./lines.ts";
import { documentsIn, freeId, saveNameOf } from "./names.ts";
import { BIN, isShelfName, type Shelf } from "./shelf.ts";

const backup = z.object({
  format: z.int(),
  files: z.array(z.object({ name: z.string().refine(isShelfName), text: z.string() })),
});

export function isBackup(text: string): boolean {
  return /^\s*\{\s*"warmuster"\s*:\s*"backup"/.test(text);
}

/** `unsaved` has the texts that could not be stored, by name, and they take the place of the shelf's. */
export async function writeBackup(shelf: Shelf, unsaved: ReadonlyMap<string, string> = new Map()): Promise<string> {
  const texts = new Map<string, string>();
  for (const { name } of await shelf.list()) {
    const file = name.startsWith(BIN) ? null : await shelf.read(name);
    if (file !== null) texts.set(name, file.text);
  }
  const files = [...new Map([...texts, ...unsaved])].map(([name, text]) => ({ name, text }));
  return `${JSON.stringify({ warmuster: "backup", format: SAVE_FORMAT, files })}\n`;
}

function filesIn(text: string, file: string): Map<string, string> {
  let read: z.infer<typeof backup>;
  try {
    read = backup.parse(JSON.parse(text));
  } catch {
    throw new InputError([{ file, cause: "This backup is damaged or cut short. Nothing was restored." }]);
  }
  if (read.format > SAVE_FORMAT)
    throw new InputError([{ file, cause: "This backup is from a newer Warmuster. Update, and restore it then." }]);
  return new Map(read.files.map(({ name, text }) => [name, text]));
}

/** Overwrites nothing: a document that differs from its namesake is put beside it. Gives how many were added. */
export async function restoreBackup(shelf: Shelf, text: string, file: string): Promise<number> {
  const texts = filesIn(text, file);
  const entries = await shelf.list();
  const incoming = documentsIn([...texts.keys()].map((name) => ({ name, revision: "", modified: 0 })));
  let added = 0;
  for (const { id, files } of incoming) {
    const held = await Promise.all(files.map(({ name }) => shelf.read(name)));
    if (files.every(({ name }, place) => held[place]?.text === texts.get(name))) continue;
    const to = freeId(id, entries);
    for (const { name } of files) await shelf.write(name === id ? to : saveNameOf(to), texts.get(name) ?? "", null);
    entries.push({ name: to, revision: "", modified: 0 });
    added++;
  }
  return added;
}
