// Whatever the GM opens or drops: a save, a backup, a battle file, stat blocks or a roster.
import { parseDocument } from "yaml";
import { importText } from "../../muster/import.ts";
import { writeBattleFile } from "../../muster/read.ts";
import { LIMITS } from "../../problems/limits.ts";
import { InputError, type Problem } from "../../problems/problem.ts";
import { counted, numeral } from "../../problems/words.ts";
import { isBackup, restoreBackup } from "../../saves/backup.ts";
import { saveKind } from "../../saves/lines.ts";
import { hasSides, partsOf } from "../../saves/names.ts";
import { isSaveName } from "../../saves/shelf.ts";
import { type StatBlock, statBlocksYaml } from "../../troops/statblock/index.ts";
import { openStored } from "../store/kinds.ts";
import { create, shelved } from "../store/library.ts";
import { shelf } from "../store/shelf.ts";

export interface Imported {
  /** The new document; null for a backup, which may hold many. */
  readonly id: string | null;
  readonly news?: string;
  /** What was passed over. */
  readonly warnings?: readonly Problem[];
}

/** More stat blocks than this are a bestiary to choose from, not an army. */
const MOST_MUSTERED = 12;

function battleOf(blocks: readonly StatBlock[], name: string): string {
  const creatures = statBlocksYaml(blocks);
  const names = Object.keys(parseDocument(creatures).toJS().creatures);
  const mustered = names.length > MOST_MUSTERED ? [] : names;
  const forces = mustered.map((creature) => ({ name: creature, troops: [{ count: 100, creature }] }));
  const sides = [
    { name: "Defenders", forces: [] },
    { name: "Attackers", forces },
  ];
  return writeBattleFile({ name, sides }) + creatures;
}

function refuse(file: string, cause: string): InputError {
  return new InputError([{ file, cause }]);
}

async function textOf(file: File): Promise<string> {
  const big = isSaveName(file.name) || isBackup(await file.slice(0, 100).text());
  const most = big ? LIMITS.saveBytes : LIMITS.fileBytes;
  if (file.size > most) throw refuse(file.name, `The file can be at most ${numeral(most)} bytes.`);
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: !big }).decode(bytes);
  } catch {
    throw refuse(file.name, "The file is not UTF-8 text. Save it again as UTF-8, or as CSV UTF-8 from a spreadsheet.");
  }
}

export async function importFile(file: File): Promise<Imported> {
  const { name } = file;
  const { stem } = partsOf(name.replace(/\.(ya?ml|json)\.jsonl$/i, ".jsonl"));
  const text = await textOf(file);
  if (isBackup(text)) {
    const added = await restoreBackup(shelf, text, name).finally(() => shelved.raise());
    return { id: null, news: added ? `Restored ${counted(added, "file")}.` : "All of that backup is here already." };
  }
  if (saveKind(text) !== null || isSaveName(name)) {
    await openStored({ id: name, file: null, save: { text, revision: "" } });
    return { id: await create(stem, { save: text }) };
  }
  // One with mistakes in it is still a battle file, to be mended in Muster.
  if (hasSides(text)) return { id: await create(stem, { file: text }) };
  const read = importText(text, name);
  const battle = read.kind === "roster" ? read.text : battleOf(read.blocks, stem || "New battle");
  const news = read.kind === "roster" ? undefined : `Read ${counted(read.blocks.length, "stat block")}.`;
  return { id: await create(stem, { file: battle }), news, warnings: read.warnings };
}
