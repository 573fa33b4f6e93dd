// What the GM can do to a whole document, from Home or from the top bar.
import { Copy, Download, Pencil, Trash2 } from "lucide-react";
import { partsOf } from "../../saves/names.ts";
import { isSaveName, SAVE_ENDING } from "../../saves/shelf.ts";
import { type MenuItem, toast } from "../kit/index.ts";
import { open } from "../store/kinds.ts";
import { discard, duplicate, readContents, restore } from "../store/library.ts";
import { attempt } from "./attempt.ts";
import { download } from "./download.ts";
import { go, routeOf } from "./route.ts";

/** A save holds the battle file too, so it is the whole of the GM's work. */
export async function downloadWhole(id: string): Promise<void> {
  const { file = "", save } = await readContents(id);
  if (save === undefined) download(id, file);
  else download(isSaveName(id) ? id : partsOf(id).stem + SAVE_ENDING, save);
}

async function downloadBattleFile(id: string): Promise<void> {
  const { battleFile } = await open(id);
  download(isSaveName(id) ? `${partsOf(id).stem}.yaml` : id, battleFile ?? "");
}

async function copy(id: string): Promise<void> {
  const made = await duplicate(id);
  const { screen, id: shown } = routeOf(location.hash);
  if (shown !== null) go(screen, made);
  toast(`The copy is ${made}.`);
}

async function remove(id: string, title: string): Promise<void> {
  const binned = await discard(id);
  go("", null);
  toast(`Deleted “${title}”.`, { action: { label: "Undo", run: () => attempt(() => restore(binned)) } });
}

export interface Named {
  readonly id: string;
  readonly title: string;
  /** Null for a document that will not open. */
  readonly kind: string | null;
}

export function documentMenu({ id, title, kind }: Named, askName: () => void): MenuItem[] {
  const item = (label: string, icon: MenuItem["icon"], work: () => Promise<void>): MenuItem => ({
    label,
    icon,
    onSelect: () => attempt(work),
  });
  return [
    { label: "Rename…", icon: Pencil, onSelect: askName, disabled: kind === null },
    item("Duplicate", Copy, () => copy(id)),
    ...(kind === "battle" ? [item("Download the battle file", Download, () => downloadBattleFile(id))] : []),
    item("Download with its history", Download, () => downloadWhole(id)),
    { ...item("Delete", Trash2, () => remove(id, title)), danger: true, apart: true },
  ];
}
