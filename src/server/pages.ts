import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** Where the built app is. This module is two folders deep in the source and in the bundle alike. */
export function builtPages(): string {
  return process.env.WARMUSTER_APP ?? join(fileURLToPath(import.meta.url), "../../../dist/web");
}
