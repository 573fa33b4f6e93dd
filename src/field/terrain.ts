/** Each kind of ground and its letter in a drawn map. A road is open ground that is drawn as a road. */
export const TERRAIN_LETTERS = {
  open: ".",
  road: "=",
  difficult: ":",
  woods: "T",
  hill: "^",
  rampart: "R",
  water: "~",
  wall: "#",
} as const;

export type Terrain = keyof typeof TERRAIN_LETTERS;

export const EDGES = ["west", "east", "north", "south"] as const;
export type Edge = (typeof EDGES)[number];

/** The ground that a battle is fought on. */
export interface BattleMap {
  readonly width: number;
  readonly height: number;
  /** `height` rows of `width` terrain letters, from the north. */
  readonly rows: readonly string[];
  /** Place names; `at` is a square. */
  readonly labels: readonly { readonly name: string; readonly at: readonly [number, number] }[];
  /** A picture laid under the grid, as a data: address. */
  readonly picture: string | null;
}

const BY_LETTER = new Map(Object.entries(TERRAIN_LETTERS).map(([kind, letter]) => [letter as string, kind as Terrain]));

export function terrainOfLetter(letter: string): Terrain | undefined {
  return BY_LETTER.get(letter.toUpperCase());
}

export function terrainAt(map: BattleMap, x: number, y: number): Terrain {
  return terrainOfLetter(map.rows[y]?.[x] ?? ".") ?? "open";
}
