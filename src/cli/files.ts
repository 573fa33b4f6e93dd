// The user's files, and the errors that are theirs to mend.
import { createReadStream } from "node:fs";
import { LIMITS } from "../problems/limits.ts";
import { InputError } from "../problems/problem.ts";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "There is no such file or folder.",
  ENOTDIR: "There is no such folder.",
  EISDIR: "This is a folder, not a file.",
  EACCES: "You have no permission for this file.",
  EPERM: "You have no permission for this file.",
  EROFS: "This disk is read-only.",
  EEXIST: "There is already a file of this name. Choose another.",
  ENAMETOOLONG: "The name is too long.",
  ELOOP: "This link leads back to itself.",
  ERR_ENCODING_INVALID_ENCODED_DATA: "This is not UTF-8 text. Save it as UTF-8.",
};

/** The InputError for a path that is wrong. Any other error is given back as it is. */
export function pathError(error: unknown, file: string): unknown {
  const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ""];
  return cause ? new InputError([{ file, cause }]) : error;
}

/** What messages call a file. */
export function nameOf(path: string): string {
  return path === "-" ? "standard input" : path;
}

/** A file's text; `-` is standard input. `most` gives the limit in bytes, and may go by how the file begins. */
export async function readText(
  path: string,
  most: number | ((start: string) => number) = LIMITS.fileBytes,
): Promise<string> {
  const file = nameOf(path);
  const chunks: Buffer[] = [];
  let size = 0;
  let limit: number | undefined;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      limit ??= typeof most === "number" ? most : most(String(chunk));
      size += chunk.length;
      if (size > limit)
        throw new InputError([{ file, cause: `This file is larger than the limit of ${limit / 1e6} MB.` }]);
      chunks.push(chunk);
    }
    return new TextDecoder("utf-8", { fatal: true }).decode(Buffer.concat(chunks));
  } catch (error) {
    throw pathError(error, file);
  }
}
