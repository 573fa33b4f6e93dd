// What a field suggests: words as the GM types, and figures while it is blank.

import { STRUCTURE_KINDS, USUAL_STRUCTURE } from "../../../field/ground.ts";
import { valueAt } from "../../../muster/edit.ts";
import { postedForces } from "../../../muster/edit-names.ts";
import type { Path } from "../../../muster/faults.ts";
import { allEntries, searchCatalogue } from "../../../troops/catalogue/catalogue.ts";
import { GLYPHS } from "../../../troops/glyphs.ts";
import { allItems, type Item } from "../../../troops/items.ts";
import type { Desk } from "../desk.ts";

function items(...kinds: Item["kind"][]): string[] {
  return allItems().flatMap(({ kind, name }) => (kinds.length === 0 || kinds.includes(kind) ? name : []));
}

export function offeredAt({ file, system, battle }: Desk, path: Path): readonly string[] {
  const [key, holder] = path.filter((step) => typeof step === "string").reverse();
  const own = Object.keys(file.creatures ?? {});
  switch (key) {
    case "creature":
    case "general":
      return [...own, ...allEntries().map(({ name }) => name)];
    case "mount":
      return ["none", ...own, ...searchCatalogue("mounts").creatures.map(({ name }) => name.toLowerCase())];
    case "weapon":
      return items("weapon");
    case "armour":
    case "shield":
      return ["none", ...items(key)];
    case "equipment":
      return items();
    case "glyph":
      return GLYPHS;
    case "alliance":
      return file.sides.flatMap(({ name, alliance }, side) => (side === path[1] ? [] : (alliance ?? name)));
    case "near":
    case "shelters":
    case "target":
    case "turnOrder":
      return postedForces(file).map(({ entry }) => entry.name);
    default:
      return key === "name" && holder === "spells" && battle ? system.spellNames(battle.options) : [];
  }
}

/** What an entry of a list has where it states nothing. */
export function usualEntry(list: Path, entry: unknown): object {
  if (list.at(-1) === "spells") return { casts: 1 };
  if (list.at(-1) !== "structures") return { size: 1 };
  const kind = STRUCTURE_KINDS.find((one) => one === valueAt(entry, ["kind"])) ?? "wall";
  return { kind: "wall", size: 1, ...USUAL_STRUCTURE[kind] };
}
