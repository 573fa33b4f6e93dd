// What Home has worked out before, so that it need not open every save each time.
import { openDB } from "idb";

interface Remembered {
  readonly version: string;
  readonly value: unknown;
}

const STORE = "remembered";
const inTab = new Map<string, Remembered>();

/** Without the browser's database Home is only slower, so its failures are passed over. */
const database = Promise.resolve()
  .then(() => openDB("warmuster-home", 1, { upgrade: (fresh) => fresh.createObjectStore(STORE) }))
  .catch(() => null);

let queue: Promise<unknown> = Promise.resolve();

/** One job at a time, with a pause between, so that the page stays quick. */
function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const done = queue.then(work);
  queue = done.catch(() => null).then(() => new Promise((resume) => setTimeout(resume)));
  return done;
}

/** The value of `work`, which is run only if the revision or the app is not the one that it was last run for. */
export async function remembered<T>(key: string, revision: string, work: () => Promise<T>): Promise<T> {
  const version = `${import.meta.url} ${revision}`;
  const stored = await database;
  let known: Remembered | undefined = inTab.get(key) ?? (await stored?.get(STORE, key).catch(() => undefined));
  if (known?.version !== version) {
    known = { version, value: await inTurn(work) };
    stored?.put(STORE, known, key).catch(() => null);
  }
  inTab.set(key, known);
  return known.value as T;
}
