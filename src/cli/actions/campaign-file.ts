// A campaign's save on disk. Each call adds a line to it, and never writes over what is there.
import { closeSync, openSync, rmSync, statSync } from "node:fs";
import type { Campaign } from "../../campaign/campaign.ts";
import { appendSafely, writeSafely } from "../../node/disk.ts";
import { LIMITS } from "../../problems/limits.ts";
import { InputError } from "../../problems/problem.ts";
import { readCampaign } from "../../saves/campaign.ts";
import { journalLines } from "../../saves/journal.ts";
import { sealedLines, withoutTornLine } from "../../saves/lines.ts";
import { nameOf, pathError, readText } from "../files.ts";

function writing(path: string, write: () => void): void {
  if (path === "-") throw new InputError("This needs the name of a file to write, not standard input.");
  try {
    write();
  } catch (error) {
    throw pathError(error, path);
  }
}

/** Refuses a name that is taken. If the writing or what follows it fails, no file is left. */
export function createFile(path: string, text: string, then: () => void = () => {}): void {
  writing(path, () => closeSync(openSync(path, "wx")));
  try {
    writing(path, () => writeSafely(path, text));
    then();
  } catch (error) {
    rmSync(path, { force: true });
    throw error;
  }
}

export interface Opened {
  readonly campaign: Campaign;
  /** Stores what has been done since it was opened. */
  save(): void;
}

export async function openCampaign(path: string): Promise<Opened> {
  const sizeNow = (): number | undefined => statSync(path, { throwIfNoEntry: false })?.size;
  const text = await readText(path, LIMITS.saveBytes);
  const campaign = readCampaign(text, nameOf(path));
  const kept = campaign.lines.length;
  const save = (): void => {
    const whole = withoutTornLine(text);
    const added = sealedLines(whole, journalLines(campaign, kept + 1));
    // Reading drops a byte order mark, which is three bytes.
    if (![0, 3].includes((sizeNow() ?? -1) - Buffer.byteLength(text)))
      throw new InputError([
        { file: path, cause: "It was changed elsewhere just now, so nothing was done. Try again." },
      ]);
    if (whole === text) appendSafely(path, added);
    else writeSafely(path, whole + added);
  };
  return { campaign, save: () => writing(path, save) };
}
