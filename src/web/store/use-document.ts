import { createContext, useContext, useEffect, useState } from "react";
import { sure } from "../../problems/problem.ts";
import type { OpenDocument } from "./document.ts";
import { open } from "./kinds.ts";
import { changedElsewhere, reopened } from "./library.ts";
import { useSignal } from "./signal.ts";

export const Shown = createContext<OpenDocument | null>(null);

/** The document that the screen shows. The component is drawn again at each change to it. */
export function useDocument(): OpenDocument {
  const document = sure(useContext(Shown));
  useSignal(document.changes);
  return document;
}

type Opening = { readonly document?: OpenDocument; readonly error?: unknown; readonly turn: number };

/** Opens a document, and again on `reopened`. `turn` counts the openings. */
export function useOpening(id: string): Opening | null {
  const [opening, setOpening] = useState<Opening | null>(null);
  const turn = useSignal(reopened);
  useEffect(() => {
    let wanted = true;
    open(id).then(
      (document) => wanted && setOpening({ document, turn }),
      (error) => wanted && setOpening({ error, turn }),
    );
    return () => {
      wanted = false;
    };
  }, [id, turn]);
  return opening;
}

/** Calls back when the GM returns to this tab and finds the document changed elsewhere, with nothing unsaved here. */
export function useChangesElsewhere(document: OpenDocument, onChanged: () => void): void {
  useEffect(() => {
    const look = async (): Promise<void> => {
      const version = document.changes.version();
      const idle = (): boolean => document.status.kind === "saved" && document.changes.version() === version;
      // If the shelf cannot be reached, the next save will say so.
      if (idle() && (await changedElsewhere(document).catch(() => false)) && idle()) onChanged();
    };
    addEventListener("focus", look);
    return () => removeEventListener("focus", look);
  }, [document, onChanged]);
}
