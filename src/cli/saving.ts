import { accessSync, constants, realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { writeSafely } from "../node/disk.ts";
import { LIMITS } from "../problems/limits.ts";
import { InputError } from "../problems/problem.ts";
import { saveKind } from "../saves/lines.ts";
import { pathError, readText } from "./files.ts";

/**
 * Checks a place for a save before the battle is fought, and gives the function that writes it. It replaces the save
 * that is being carried on (`from`), and another battle's only when forced; never a file of any other kind.
 */
export async function saver(path: string, from: string | null, forced: boolean): Promise<(text: string) => void> {
  const refusal = (cause: string): InputError => new InputError([{ file: path, cause }]);
  let other: string | null = null;
  try {
    if (path === "-" || path === "") throw new InputError("--save needs the name of a file.");
    accessSync(dirname(path), constants.W_OK);
    const old = statSync(path, { throwIfNoEntry: false });
    if (old && !(old.isFile() && old.size === 0)) {
      const text = old.isFile() ? await readText(path, LIMITS.saveBytes).catch(() => "") : "";
      if (saveKind(text) !== "battle")
        throw refusal("This is not a battle's save, so it is left as it is. Choose another name.");
      const carriedOn = from !== null && from !== "-" && realpathSync(from) === realpathSync(path);
      if (!carriedOn && !forced) other = text;
    }
  } catch (error) {
    throw pathError(error, path);
  }
  return (text) => {
    // Nothing is lost where the new save only adds to the old.
    if (other !== null && !text.startsWith(other))
      throw refusal("This is the save of another battle. Choose another name, or add --force to replace it.");
    try {
      writeSafely(path, text);
    } catch (error) {
      throw pathError(error, path);
    }
  };
}
