// The pages of the Muster screen, and where on them each key of a battle file is.
import type { Post } from "../../muster/edit-names.ts";
import type { Path } from "../../muster/faults.ts";
import type { BattleFile } from "../../muster/keys.ts";
import type { Problem } from "../../problems/problem.ts";
import { systemNamed } from "../../rules/index.ts";

export type Page =
  | { readonly kind: "force"; readonly post: Post }
  /** `recruit` is a force that has no troops yet, and so is not in the file. */
  | { readonly kind: "side" | "recruit"; readonly side: number }
  | { readonly kind: "field" | "options" | "library" | "text" };

const PAGE_OF_KEY: Readonly<Record<string, "field" | "options" | "library">> = {
  map: "field",
  structures: "field",
  options: "options",
  name: "options",
  notes: "options",
  turnOrder: "options",
  creatures: "library",
};

export function pageOf(file: BattleFile, path: Path = []): Page {
  const [key = "sides", side, inner, force] = path;
  // A slip in the letters of the map, or a key that no page has, is mended in the text.
  if (key === "map" && side === "rows") return { kind: "text" };
  if (Object.hasOwn(PAGE_OF_KEY, key)) return { kind: PAGE_OF_KEY[key] ?? "text" };
  if (Object.hasOwn(systemNamed(file.rules).fileKeys.definitions, key)) return { kind: "library" };
  if (key !== "sides" || typeof side !== "number") return { kind: "text" };
  if (inner === "forces" && typeof force === "number") return { kind: "force", post: [side, force] };
  return { kind: inner === "forces" && file.sides[side]?.forces.length === 0 ? "recruit" : "side", side };
}

/** The page itself, or the nearest to it if what it showed has gone. */
export function settled(file: BattleFile, page: Page): Page {
  if (page.kind !== "force" && !("side" in page)) return page;
  const wanted = page.kind === "force" ? page.post[0] : page.side;
  const side = Math.min(wanted, file.sides.length - 1);
  const forces = file.sides[side]?.forces;
  if (forces === undefined) return { kind: "text" };
  if (page.kind !== "force") return { ...page, side };
  if (forces.length === 0) return { kind: "recruit", side };
  return { kind: "force", post: [side, Math.min(page.post[1], forces.length - 1)] };
}

/** A side with no forces yet is work still to do, and no mistake. */
export function isEmptySide(file: BattleFile, { path }: Problem): boolean {
  return path?.length === 3 && pageOf(file, path).kind === "recruit";
}

/** Marks the element that holds the controls for a value. */
export function marked(path: Path): { readonly "data-path": string } {
  return { "data-path": path.join("/") };
}

/** Once the page has been drawn, focuses the first control for a value, or for the nearest that holds it. */
export function focusAt(path: Path, control = "input, select, textarea"): void {
  requestAnimationFrame(() => {
    for (let depth = path.length; depth > 0; depth--) {
      const holder = document.querySelector(`[data-path="${CSS.escape(path.slice(0, depth).join("/"))}"]`);
      const found = holder?.querySelector<HTMLElement>(control) ?? holder?.querySelector<HTMLElement>("button");
      if (found) return found.focus();
    }
  });
}
