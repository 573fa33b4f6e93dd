import { sure } from "../../problems/problem.ts";
import { saveKind } from "../../saves/lines.ts";
import type { OpenDocument } from "./document.ts";
import { readStored, type Stored, stillOpen } from "./library.ts";

interface DocumentModule {
  /** Throws InputError for a save that is damaged or too new. It writes nothing. */
  openDocument(stored: Stored): OpenDocument;
}

/** Each kind of document, by the word in its save's header. */
const KINDS: Readonly<Record<string, () => Promise<DocumentModule>>> = {
  battle: () => import("./battle-document.ts"),
  campaign: () => import("../campaign/campaign-document.ts"),
};

export async function openStored(stored: Stored): Promise<OpenDocument> {
  const kind = (stored.file === null && saveKind(stored.save?.text ?? "")) || "battle";
  // A kind that is unknown is left to the battle's reader to name.
  const { openDocument } = await sure(KINDS[Object.hasOwn(KINDS, kind) ? kind : "battle"])();
  return openDocument(stored);
}

export async function open(id: string): Promise<OpenDocument> {
  return stillOpen(id) ?? openStored(await readStored(id));
}
