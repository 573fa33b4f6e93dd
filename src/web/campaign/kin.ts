// A campaign and its battles find each other on the shelf by their marks, so either may be renamed or moved.

import { useEffect, useState } from "react";
import type { BattleFile } from "../../muster/keys.ts";
import { readBattleFile } from "../../muster/read.ts";
import type { Game } from "../../play/game.ts";
import { saveKind } from "../../saves/lines.ts";
import { documentsIn, hasSides, type Shelved } from "../../saves/names.ts";
import { BIN } from "../../saves/shelf.ts";
import { attempt } from "../app/attempt.ts";
import type { BattleDocument } from "../store/battle-document.ts";
import { open } from "../store/kinds.ts";
import { shelved } from "../store/library.ts";
import { shelf } from "../store/shelf.ts";

export interface Kin {
  readonly id: string;
  readonly kind: "battle" | "campaign" | null;
  /** A campaign's own mark, or the one that a battle was sent with. */
  readonly mark: string | null;
}

const known = new Map<string, Kin>();

/** Found without opening it, since a shelf may hold hundreds. */
async function kinOf({ id, files: [first] }: Shelved): Promise<Kin> {
  const key = `${id} ${first?.revision}`;
  const found = known.get(key);
  if (found) return found;
  const text = (await shelf.read(id))?.text ?? "";
  const saved = saveKind(text);
  const kind = saved === "campaign" ? saved : saved === "battle" || hasSides(text) ? "battle" : null;
  const pattern = kind === "campaign" ? /"mark":"(war-\w+)"/ : /campaign\\?"?:\s*\\?["']?(war-\w+-\d+)/i;
  const kin = { id, kind, mark: pattern.exec(text)?.[1] ?? null } as const;
  known.set(key, kin);
  return kin;
}

/** The newest first; null until the shelf has answered. It looks again when the GM comes back to the tab. */
export function useKin(): readonly Kin[] | null {
  const [kin, setKin] = useState<readonly Kin[] | null>(null);
  useEffect(() => {
    const look = (): void =>
      attempt(async () => {
        const documents = documentsIn(await shelf.list()).filter(({ id }) => !id.startsWith(BIN));
        const found = await Promise.allSettled(documents.map(kinOf));
        setKin(found.flatMap((one) => (one.status === "fulfilled" ? one.value : [])));
      });
    look();
    addEventListener("focus", look);
    const stop = shelved.subscribe(look);
    return () => {
      removeEventListener("focus", look);
      stop();
    };
  }, []);
  return kin;
}

export interface ShelvedBattle {
  readonly file: BattleFile;
  /** Null until it has begun. */
  readonly game: Game | null;
}

export async function shelvedBattle(id: string): Promise<ShelvedBattle> {
  const { battleFile, history } = (await open(id)) as BattleDocument;
  return { file: readBattleFile(battleFile, id), game: history.begun ? history.game : null };
}
