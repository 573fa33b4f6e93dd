import { partsOf } from "../../saves/names.ts";
import { openStored } from "../store/kinds.ts";
import { create } from "../store/library.ts";
import type { Listed } from "./listing.ts";

const FILES = import.meta.glob<string>("/examples/*.yaml", { query: "?raw", import: "default", eager: true });

export interface Example extends Listed {
  /** Puts a copy on the shelf, and gives its id. */
  copy(): Promise<string>;
}

export const EXAMPLES: readonly Example[] = Object.entries(FILES).map(([id, text]) => ({
  id,
  revision: "",
  open: () => openStored({ id, file: { text, revision: "" }, save: null }),
  copy: () => create(partsOf(id.slice(id.lastIndexOf("/") + 1)).stem, { file: text }),
}));
