import { useEffect, useState } from "react";
import { InputError } from "../../problems/problem.ts";
import { documentsIn, hasSides, type Shelved } from "../../saves/names.ts";
import { BIN } from "../../saves/shelf.ts";
import { messageOf, type Summary } from "../store/document.ts";
import { openStored } from "../store/kinds.ts";
import { readStored } from "../store/library.ts";
import { shelf } from "../store/shelf.ts";
import { useShelf } from "../store/use-shelf.ts";
import { remembered } from "./memory.ts";
import { svgAddress } from "./svg-address.ts";

/** `kind` is null for a file that will not open. */
export type Description = Summary & { readonly kind: string | null };

/** A document that Home has a card for. */
export interface Listed {
  readonly id: string;
  readonly modified: number;
  describe(): Promise<Description>;
  picture(): Promise<string | null>;
}

/** Some other program's YAML or JSON, which Home leaves out. */
const STRANGER: Description = { kind: "stranger", title: "", caption: "", progress: "", sides: [] };

function unopened(id: string, error: unknown): Description {
  const caption = (error instanceof InputError && error.problems[0]?.cause) || messageOf(error);
  return { kind: null, title: id, caption, progress: "Will not open", sides: [] };
}

export function listed({ id, files, modified }: Shelved): Listed {
  const revision = files.map((file) => file.revision).join();
  const about = async (): Promise<Description> => {
    const stored = await readStored(id);
    if (stored.save === null && !hasSides(stored.file?.text ?? "")) return STRANGER;
    const document = await openStored(stored);
    return { kind: document.kind, ...document.summary() };
  };
  const drawn = async (): Promise<string | null> => {
    const svg = await (await openStored(await readStored(id))).picture();
    return svg && svgAddress(svg);
  };
  return {
    id,
    modified,
    describe: () => remembered(`about ${id}`, revision, about).catch((error) => unopened(id, error)),
    picture: () => remembered(`picture ${id}`, revision, drawn).catch(() => null),
  };
}

export interface Listing {
  /** The newest first. */
  readonly documents: readonly Listed[];
  readonly deleted: readonly Shelved[];
  readonly fault: string | null;
}

function list(found: (listing: Listing) => void): void {
  shelf.list().then(
    (entries) => {
      const all = documentsIn(entries);
      const documents = all.filter(({ id }) => !id.startsWith(BIN)).map(listed);
      found({ documents, deleted: all.filter(({ id }) => id.startsWith(BIN)), fault: null });
    },
    (error) => found({ documents: [], deleted: [], fault: messageOf(error) }),
  );
}

export function useListing(): Listing | null {
  return useShelf(list);
}

/** Fills in a few at a time, so that the first cards' pictures need not wait for the rest. */
export function useDescriptions(all: readonly Listed[]): ReadonlyMap<string, Description> {
  const [known, setKnown] = useState<ReadonlyMap<string, Description>>(new Map());
  useEffect(() => {
    let wanted = true;
    (async () => {
      for (let from = 0; wanted && from < all.length; from += AT_A_TIME) {
        const batch = all.slice(from, from + AT_A_TIME).map(async (one) => [one.id, await one.describe()] as const);
        const found = await Promise.all(batch);
        if (wanted) setKnown((before) => new Map([...before, ...found]));
      }
    })();
    return () => {
      wanted = false;
    };
  }, [all]);
  return known;
}

const AT_A_TIME = 8;
