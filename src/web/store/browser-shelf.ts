import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { Conflict, type Shelf, type ShelfEntry } from "../../saves/shelf.ts";

/** A file's text is kept in the pieces that it was written in, so that a step never rewrites the whole save. */
interface Entry extends ShelfEntry {
  readonly id: string;
  readonly pieces: number;
}

interface Stores extends DBSchema {
  entries: { key: string; value: Entry };
  pieces: { key: [string, number]; value: string };
}

type Transaction<M extends IDBTransactionMode = "readwrite"> = IDBPTransaction<Stores, ["entries", "pieces"], M>;

let opened: Promise<IDBPDatabase<Stores>> | null = null;

function database(): Promise<IDBPDatabase<Stores>> {
  opened ??= openDB<Stores>("warmuster", 1, {
    upgrade: (fresh) => {
      fresh.createObjectStore("entries", { keyPath: "name" });
      fresh.createObjectStore("pieces");
    },
  });
  return opened;
}

/** All of `work` is stored, or none of it. */
async function transact<M extends IDBTransactionMode, T>(
  mode: M,
  work: (stores: Transaction<M>) => Promise<T>,
): Promise<T> {
  try {
    const stores: Transaction<M> = (await database()).transaction(["entries", "pieces"], mode, {
      durability: "strict",
    });
    const worked = work(stores).catch((error) => {
      if (stores.error === null) stores.abort();
      throw error;
    });
    return (await Promise.all([worked, stores.done]))[0];
  } catch (error) {
    if (error instanceof Conflict) throw error;
    // The browser may have closed the database, so the next try opens it anew.
    opened = null;
    throw new Error(
      error instanceof Error && error.name === "QuotaExceededError"
        ? "This browser's storage is full. Free some space on the device, or remove deleted battles for good."
        : "This browser refuses to store anything for Warmuster. Allow site data for it, or leave private browsing.",
      { cause: error },
    );
  }
}

function piecesOf({ id }: Entry): IDBKeyRange {
  return IDBKeyRange.bound([id, 0], [id, Number.POSITIVE_INFINITY]);
}

async function expected(stores: Transaction, name: string, revision: string | null): Promise<Entry | undefined> {
  const entry = await stores.objectStore("entries").get(name);
  if ((entry?.revision ?? null) !== revision) throw new Conflict(`${name} has been changed elsewhere.`);
  return entry;
}

async function addPiece(stores: Transaction, name: string, text: string, before?: Entry): Promise<string> {
  const { id, pieces } = before ?? { id: crypto.getRandomValues(new Uint32Array(3)).join("."), pieces: 0 };
  const revision = `${id}-${pieces}`;
  await stores.objectStore("pieces").add(text, [id, pieces]);
  await stores.objectStore("entries").put({ name, id, pieces: pieces + 1, revision, modified: Date.now() });
  return revision;
}

/** The browser's own database, for the static site. */
export const browserShelf: Shelf = {
  list: () => transact("readonly", (stores) => stores.objectStore("entries").getAll()),
  read: (name) =>
    transact("readonly", async (stores) => {
      const entry = await stores.objectStore("entries").get(name);
      if (entry === undefined) return null;
      return { text: (await stores.objectStore("pieces").getAll(piecesOf(entry))).join(""), revision: entry.revision };
    }),
  write: (name, text, revision) =>
    transact("readwrite", async (stores) => {
      const old = await expected(stores, name, revision);
      const fresh = await addPiece(stores, name, text);
      if (old) await stores.objectStore("pieces").delete(piecesOf(old));
      return fresh;
    }),
  append: (name, text, revision) =>
    transact("readwrite", async (stores) => addPiece(stores, name, text, await expected(stores, name, revision))),
  move: (name, to) =>
    transact("readwrite", async (stores) => {
      const entries = stores.objectStore("entries");
      const entry = await entries.get(name);
      if (entry === undefined) throw new Conflict(`${name} is no longer there.`);
      await expected(stores, to, null);
      await entries.put({ ...entry, name: to });
      await entries.delete(name);
    }),
  purge: (name) =>
    transact("readwrite", async (stores) => {
      const entry = await stores.objectStore("entries").get(name);
      if (entry) await stores.objectStore("pieces").delete(piecesOf(entry));
      await stores.objectStore("entries").delete(name);
    }),
};
