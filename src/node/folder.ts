import { type BigIntStats, lstatSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { LIMITS } from "../problems/limits.ts";
import { InputError } from "../problems/problem.ts";
import { numeral } from "../problems/words.ts";
import { BIN, Conflict, isSaveName, isShelfName, type Shelf, type ShelfEntry, type ShelfFile } from "../saves/shelf.ts";
import { appendSafely, syncFolder, writeSafely } from "./disk.ts";

function look(path: string): BigIntStats | undefined {
  return lstatSync(path, { bigint: true, throwIfNoEntry: false });
}

function revisionOf(stats: BigIntStats | undefined): string | null {
  return stats ? `${stats.ino}-${stats.size}-${stats.mtimeNs}` : null;
}

function checkSize(name: string, bytes: number): void {
  const most = isSaveName(name) ? LIMITS.saveBytes : LIMITS.fileBytes;
  if (bytes > most) throw new InputError([{ file: name, cause: `The file can be at most ${numeral(most)} bytes.` }]);
}

/** A folder of battles. No method waits between its check and its write, so two requests cannot interleave. */
export class Folder implements Shelf {
  readonly path: string;

  constructor(path: string) {
    this.path = resolve(path);
    mkdirSync(this.path, { recursive: true });
  }

  async list(): Promise<ShelfEntry[]> {
    const binned = this.hasBin() ? readdirSync(join(this.path, BIN)).map((name) => BIN + name) : [];
    return [...readdirSync(this.path), ...binned].filter(isShelfName).flatMap((name) => {
      const stats = look(join(this.path, name));
      return stats?.isFile() ? [{ name, revision: String(revisionOf(stats)), modified: Number(stats.mtimeMs) }] : [];
    });
  }

  async read(name: string): Promise<ShelfFile | null> {
    const { path, size, revision } = this.find(name);
    if (revision === null) return null;
    checkSize(name, size);
    const bytes = readFileSync(path);
    try {
      // A battle file is written back, which would spoil whatever had been misread. A save has its checksums.
      return { text: new TextDecoder("utf-8", { fatal: !isSaveName(name) }).decode(bytes), revision };
    } catch {
      throw new InputError([{ file: name, cause: "The file is not UTF-8 text. Save it again as UTF-8." }]);
    }
  }

  async write(name: string, text: string, revision: string | null): Promise<string> {
    const { path } = this.expect(name, revision);
    checkSize(name, Buffer.byteLength(text));
    mkdirSync(dirname(path), { recursive: true });
    writeSafely(path, text);
    return String(revisionOf(look(path)));
  }

  async append(name: string, text: string, revision: string): Promise<string> {
    const { path, size } = this.expect(name, revision);
    checkSize(name, size + Buffer.byteLength(text));
    appendSafely(path, text);
    return String(revisionOf(look(path)));
  }

  async move(name: string, to: string): Promise<void> {
    const from = this.find(name);
    if (from.revision === null) throw new Conflict(`${name} is no longer there.`);
    const { path } = this.expect(to, null);
    mkdirSync(dirname(path), { recursive: true });
    renameSync(from.path, path);
    syncFolder(dirname(path));
  }

  async purge(name: string): Promise<void> {
    if (!name.startsWith(BIN)) throw new InputError("Only a deleted file can be removed for good.");
    rmSync(this.find(name).path, { force: true });
  }

  private hasBin(): boolean | undefined {
    return look(resolve(this.path, BIN))?.isDirectory();
  }

  /** Links are refused, wherever they lead. */
  private find(name: string): { path: string; size: number; revision: string | null } {
    if (!isShelfName(name)) throw new InputError("That is not the name of a battle file or a save in this folder.");
    const path = join(this.path, name);
    if ((name.startsWith(BIN) && this.hasBin() === false) || look(path)?.isFile() === false)
      throw new InputError([{ file: name, cause: "Only plain files are opened, not links or folders." }]);
    const stats = look(path);
    return { path, size: Number(stats?.size ?? 0), revision: revisionOf(stats) };
  }

  private expect(name: string, revision: string | null): { path: string; size: number } {
    const found = this.find(name);
    if (found.revision !== revision) throw new Conflict(`${name} has been changed elsewhere.`);
    return found;
  }
}
