// Writes that a crash or a power cut cannot undo. Each has reached the disk by the time it returns.
import fs from "node:fs";
import { basename, dirname, join } from "node:path";

function withFile(path: string, flags: number, use: (file: number) => void): void {
  const file = fs.openSync(path, flags);
  try {
    use(file);
  } finally {
    fs.closeSync(file);
  }
}

/** A new or renamed file is safe only once its folder is synced too. Windows has no such call, and needs none. */
export function syncFolder(folder: string): void {
  if (process.platform !== "win32") withFile(folder, fs.constants.O_RDONLY, fs.fsyncSync);
}

/** Leaves the old file or the new one, never a mixture, and never a part of the new one on a full disk. */
export function writeSafely(path: string, text: string): void {
  const old = fs.statSync(path, { throwIfNoEntry: false });
  const target = old ? fs.realpathSync(path) : path;
  const draft = join(dirname(target), `.${basename(target)}.${process.pid}.part`);
  try {
    fs.rmSync(draft, { force: true });
    fs.writeFileSync(draft, text, { flag: "wx", flush: true, mode: old?.mode ?? 0o666 });
    fs.renameSync(draft, target);
  } catch (error) {
    fs.rmSync(draft, { force: true });
    throw error;
  }
  syncFolder(dirname(target));
}

/** Adds to a file that exists. If that fails, as on a full disk, the file is cut back to what it was. */
export function appendSafely(path: string, text: string): void {
  withFile(path, fs.constants.O_WRONLY | fs.constants.O_APPEND, (file) => {
    const { size } = fs.fstatSync(file);
    try {
      fs.writeFileSync(file, text);
      fs.fsyncSync(file);
    } catch (error) {
      fs.ftruncateSync(file, size);
      throw error;
    }
  });
}
