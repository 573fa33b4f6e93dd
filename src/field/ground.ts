import { joinedTo, ONE_SQUARE, type Placed, ROW, type Square, square, squaresOf } from "./shape.ts";
import { type BattleMap, type Terrain, terrainAt } from "./terrain.ts";

export const DIFFICULT = 1;
export const WOODS = 2;
export const HILL = 4;
export const RAMPART = 8;
export const WATER = 16;
/** A standing structure. */
export const WALL = 32;
export const OFF_MAP = 64;

const FLAGS: Readonly<Record<Terrain, number>> = {
  open: 0,
  road: 0,
  difficult: DIFFICULT,
  woods: DIFFICULT | WOODS,
  hill: HILL,
  rampart: RAMPART,
  water: WATER,
  wall: WALL,
};

/** The most squares of wall that can be scaled at once. */
export const THICKEST_WALL = 3;

export const STRUCTURE_KINDS = ["wall", "gate", "building"] as const;
export type StructureKind = (typeof STRUCTURE_KINDS)[number];

/** A wall, gate or building. Its id is its place in `Field.structures`; without a map its place means nothing. */
export interface Structure extends Placed {
  readonly name: string;
  readonly kind: StructureKind;
  /** Its owner's side and team; NOBODY if it is neutral. */
  readonly side: number;
  readonly team: number;
  readonly hardness: number;
  readonly hp: number;
  /** Only siege engines and Large or bigger creatures harm stone. */
  readonly stone: boolean;
  /** The forces that have cover while it stands. */
  readonly shelters: readonly number[];
}

/** The figures of a structure that states none. */
export const USUAL_STRUCTURE: Readonly<Record<StructureKind, Pick<Structure, "hardness" | "hp" | "stone">>> = {
  wall: { hardness: 8, hp: 90, stone: true },
  gate: { hardness: 5, hp: 30, stone: false },
  building: { hardness: 5, hp: 60, stone: false },
};

/** A map worked out into tables that are looked up by square. */
export interface Ground {
  readonly flags: Uint8Array;
  /** The named structures, then one for each square of wall that is drawn on the map. */
  readonly structures: readonly Structure[];
  readonly structureAt: ReadonlyMap<Square, number>;
  /** By square: the team + 1 whose gate stands there, or 0. */
  readonly gateOwners: Uint8Array;
  /** Squares of wall that touch have the same number. */
  readonly wallAt: ReadonlyMap<Square, number>;
  /** Nothing but open ground. */
  readonly plain: boolean;
  /** It has water or a structure. */
  readonly barred: boolean;
}

const surveyed = new WeakMap<BattleMap, { readonly named: readonly Structure[]; readonly ground: Ground }>();

export function groundOf(map: BattleMap | null, named: readonly Structure[]): Ground {
  if (map === null) {
    return {
      flags: new Uint8Array(0),
      gateOwners: new Uint8Array(0),
      structures: named,
      structureAt: new Map(),
      wallAt: new Map(),
      plain: true,
      barred: false,
    };
  }
  const known = surveyed.get(map);
  if (known?.named === named) return known.ground;
  const ground = survey(map, named);
  surveyed.set(map, { named, ground });
  return ground;
}

function survey(map: BattleMap, named: readonly Structure[]): Ground {
  const flags = new Uint8Array(ROW * map.height);
  const structures = [...named];
  const structureAt = new Map<Square, number>();
  for (const [id, structure] of named.entries()) for (const at of squaresOf(structure)) structureAt.set(at, id);
  for (let y = 0; y < map.height; y++) {
    for (let x = 0; x < map.width; x++) {
      const at = square(x, y);
      const terrain = terrainAt(map, x, y);
      flags[at] = structureAt.has(at) ? WALL : FLAGS[terrain];
      if (terrain !== "wall" || structureAt.has(at)) continue;
      structureAt.set(at, structures.length);
      structures.push({
        x,
        y,
        shape: ONE_SQUARE,
        name: `the wall at ${x}, ${y}`,
        kind: "wall",
        side: -1,
        team: -1,
        ...USUAL_STRUCTURE.wall,
        shelters: [],
      });
    }
  }
  const gateOwners = new Uint8Array(flags.length);
  for (const [at, id] of structureAt) if (structures[id]?.kind === "gate") gateOwners[at] = structures[id].team + 1;
  const walls = new Set(structureAt.keys());
  const wallAt = new Map<Square, number>();
  for (const first of walls) if (!wallAt.has(first)) for (const at of joinedTo(first, walls)) wallAt.set(at, first);
  return {
    flags,
    gateOwners,
    structures,
    structureAt,
    wallAt,
    plain: flags.every((flag) => flag === 0),
    barred: flags.some((flag) => flag & (WATER | WALL)),
  };
}
