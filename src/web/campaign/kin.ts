// A campaign and its battles find each other on the shelf by their marks, so either may be renamed or moved.

import { useMemo } from "react";
import type { BattleFile } from "../../muster/keys.ts";
import { readBattleFile } from "../../muster/read.ts";
import type { Game } from "../../play/game.ts";
import { saveKind } from "../../saves/lines.ts";
import { documentsIn, hasSides, type Shelved } from "../../saves/names.ts";
import { BIN } from "../../saves/shelf.ts";
import { attempt } from "../app/attempt.ts";
import { type Listed, listed, useDescriptions } from "../home/listing.ts";
import type { BattleDocument } from "../store/battle-document.ts";
import { open } from "../store/kinds.ts";
import { shelf } from "../store/shelf.ts";
import { useShelf } from "../store/use-shelf.ts";

export interface Kin extends Listed {
  readonly kind: "battle" | "campaign" | null;
  /** A campaign's own mark, or the one that a battle was sent with. */
  readonly mark: string | null;
}

const known = new Map<string, Kin>();

/** Found without opening it, since a shelf may hold hundreds. */
async function kinOf(shelved: Shelved): Promise<Kin> {
  const { id, files } = shelved;
  const key = `${id} ${files.map(({ revision }) => revision)}`;
  const found = known.get(key);
  if (found) return found;
  const text = (await shelf.read(id))?.text ?? "";
  const saved = saveKind(text);
  const kind = saved === "campaign" ? saved : saved === "battle" || hasSides(text) ? "battle" : null;
  const pattern = kind === "campaign" ? /"mark":"(war-\w+)"/ : /campaign\\?"?:\s*\\?["']?(war-\w+-\d+)/i;
  const kin = { ...listed(shelved), kind, mark: pattern.exec(text)?.[1] ?? null } as const;
  known.set(key, kin);
  return kin;
}

function findKin(found: (kin: readonly Kin[]) => void): void {
  attempt(async () => {
    const documents = documentsIn(await shelf.list()).filter(({ id }) => !id.startsWith(BIN));
    const all = await Promise.allSettled(documents.map(kinOf));
    found(all.flatMap((one) => (one.status === "fulfilled" ? one.value : [])));
  });
}

/** The newest first; null until the shelf has answered. */
export function useKin(): readonly Kin[] | null {
  return useShelf(findKin);
}

export interface Titled {
  readonly id: string;
  readonly title: string;
}

/** The documents of one kind, by the titles that Home gives them. Where two share one, their files tell them apart. */
export function useTitled(kin: readonly Kin[] | null, kind: Kin["kind"]): Titled[] {
  const documents = useMemo(() => kin?.filter((one) => one.kind === kind) ?? [], [kin, kind]);
  const described = useDescriptions(documents);
  const titles = documents.map(({ id }) => described.get(id)?.title);
  return documents.map(({ id }, place) => {
    const title = titles[place];
    if (title === undefined) return { id, title: id };
    return { id, title: titles.indexOf(title) === titles.lastIndexOf(title) ? title : `${title} (${id})` };
  });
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
