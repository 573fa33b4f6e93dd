import type { Shelf } from "../../saves/shelf.ts";
import { browserShelf } from "./browser-shelf.ts";
import { shelfAt } from "./server-shelf.ts";

/** This build is the static site, which has no server. */
export const IS_SITE = import.meta.env.MODE === "site";

export const shelf: Shelf = IS_SITE ? browserShelf : shelfAt(location.origin);
