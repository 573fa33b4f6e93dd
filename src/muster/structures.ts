import { NOBODY } from "../dice/roller.ts";
import { type Structure, USUAL_STRUCTURE } from "../field/ground.ts";
import { block, placedOn, ROW, squaresOf } from "../field/shape.ts";
import type { BattleMap } from "../field/terrain.ts";
import { LIMITS } from "../problems/limits.ts";
import type { Faults, Path } from "./faults.ts";
import type { BattleFile } from "./keys.ts";
import { offMap, sizeOf } from "./map.ts";
import type { Finder } from "./names.ts";
import type { Teams } from "./sides.ts";

interface Sited {
  readonly structure: Structure;
  readonly path: Path;
}

/** The sides' structures in order, then the neutral ones. */
export function structuresOf(
  file: BattleFile,
  map: BattleMap | null,
  teams: Teams,
  find: Finder,
  faults: Faults,
): Structure[] {
  const owners = [
    ...file.sides.map(({ structures }, side) => ({ structures, side, from: ["sides", side] })),
    { structures: file.structures, side: NOBODY, from: [] },
  ];
  const all = owners.flatMap(({ structures = [], side, from }) =>
    structures.map((entry, index) => ({ entry, side, path: [...from, "structures", index] })),
  );
  const extra = all[LIMITS.structures];
  if (extra !== undefined) {
    faults.add(extra.path, `A battle has at most ${LIMITS.structures} structures.`);
    return [];
  }
  const sited = all.flatMap(({ entry, side, path }): Sited[] => {
    const { name, kind = "wall", at = [0, 0], shelters = [] } = entry;
    const usual = USUAL_STRUCTURE[kind];
    const { hardness = usual.hardness, hp = usual.hp, stone = usual.stone } = entry;
    const sheltered = shelters.flatMap((force, index) => find(force, [...path, "shelters", index]));
    const fault =
      map &&
      (entry.at ? offMap(name, at, sizeOf(entry), map) : `${name} needs a place on the map, such as at: [4, 7].`);
    if (fault) faults.add([...path, "at"], fault);
    const [x, y] = at;
    const place = { x, y, shape: block(...sizeOf(entry)) };
    const team = teams.of[side] ?? NOBODY;
    const structure = { ...place, name, kind, side, team, hardness, hp, stone, shelters: [...new Set(sheltered)] };
    return fault ? [] : [{ structure, path }];
  });
  return map === null ? sited.map(({ structure }) => structure) : carved(sited, map, faults);
}

/** Where structures overlap the smaller has the squares, so a gate can be set in a wall. */
function carved(sited: readonly Sited[], { height }: BattleMap, faults: Faults): Structure[] {
  const area = ({ structure: { shape } }: Sited): number => shape.w * shape.h;
  const built = new Uint8Array(ROW * height);
  const fitted = new Map<Sited, Structure>();
  for (const one of sited.toSorted((a, b) => area(a) - area(b))) {
    const { structure, path } = one;
    const free = squaresOf(structure).filter((at) => built[at] === 0);
    for (const at of free) built[at] = 1;
    if (free.length > 0) fitted.set(one, { ...structure, ...placedOn(free) });
    else faults.add([...path, "at"], `Other structures already stand on every square of ${structure.name}.`);
  }
  return sited.flatMap((one) => fitted.get(one) ?? []);
}
