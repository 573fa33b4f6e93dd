import { DIRECTIONS } from "../../field/shape.ts";
import { type BattleMap, type Terrain, terrainAt } from "../../field/terrain.ts";
import { borders, type Inside, type Point, softened } from "./outline.ts";
import { tag, UNIT } from "./svg.ts";

/** Outlines run on this far past the edge, so that a river leaves the map and does not end at it. */
const MARGIN = 3;

/** Past this many squares, a kind of ground is filled with a repeating tile and drawn with fewer strokes. */
const MOST_BY_HAND = 900;
const TILE = 5;

/** A map, ready to be drawn. */
export class Land {
  readonly width: number;
  readonly height: number;
  private readonly kinds: Terrain[] = [];
  private readonly byKind = new Map<Terrain, Point[]>();

  constructor(map: BattleMap) {
    this.width = map.width;
    this.height = map.height;
    for (let y = 0; y < map.height; y++) {
      for (let x = 0; x < map.width; x++) {
        const kind = terrainAt(map, x, y);
        this.kinds.push(kind);
        this.squares(kind).push([x, y]);
      }
    }
  }

  /** Beyond the edge, the ground goes on as it was. */
  at(x: number, y: number): Terrain {
    const [column, row] = [Math.min(this.width - 1, Math.max(0, x)), Math.min(this.height - 1, Math.max(0, y))];
    return this.kinds[Math.floor(row) * this.width + Math.floor(column)] as Terrain;
  }

  squares(kind: Terrain): Point[] {
    const squares = this.byKind.get(kind) ?? [];
    this.byKind.set(kind, squares);
    return squares;
  }

  isVast(kind: Terrain): boolean {
    return this.squares(kind).length > MOST_BY_HAND;
  }

  /** Whether a square is part of a short road or ford from bank to bank. */
  crossesWater(x: number, y: number): boolean {
    const kind = this.at(x, y);
    if (kind !== "road" && kind !== "difficult") return false;
    const meets = (dx: number, dy: number): boolean =>
      this.at(x + dx, y + dy) === "water" ||
      (this.at(x + dx, y + dy) === kind && this.at(x + 2 * dx, y + 2 * dy) === "water");
    // On one of the two sides the river may run on slantwise, if there is a bank at either end.
    const slants = (dx: number, dy: number): boolean =>
      [-1, 1].every((aside) => this.at(x + aside * dy, y + aside * dx) !== "water") &&
      [-1, 0, 1].some((aside) => this.at(x + dx + aside * dy, y + dy + aside * dx) === "water");
    return DIRECTIONS.slice(0, 4).some(([dx, dy]) => meets(dx, dy) && (meets(-dx, -dy) || slants(-dx, -dy)));
  }

  outlines(inside: Inside, roughness: number): Point[][] {
    const bounds = { x: -MARGIN, y: -MARGIN, w: this.width + 2 * MARGIN, h: this.height + 2 * MARGIN };
    return borders(bounds, inside).map((border) => softened(border, roughness));
  }

  /** Marks on every square of a kind: each drawn for its own square, or, for a vast one, a tile repeated within `area`. */
  scatter(kind: Terrain, area: string, draw: (squares: readonly Point[], inside: Inside) => string): string {
    if (!this.isVast(kind)) return draw(this.squares(kind), (x, y) => this.at(x, y) === kind);
    // The tile is drawn with copies of itself all round, for the marks that hang over its edge.
    const squares = Array.from({ length: TILE * TILE }, (_, index): Point => [index % TILE, Math.floor(index / TILE)]);
    const size = TILE * UNIT;
    const copies = [-size, 0, size].flatMap((y) =>
      [-size, 0, size].map((x) => tag("use", { href: `#${kind}-marks`, x, y })),
    );
    const marks = tag(
      "g",
      { id: `${kind}-marks` },
      draw(squares, () => true),
    );
    const tile = tag(
      "pattern",
      { id: `${kind}-tile`, width: size, height: size, patternUnits: "userSpaceOnUse" },
      copies.join(""),
    );
    return tag("defs", {}, marks + tile) + tag("path", { d: area, fill: `url(#${kind}-tile)` });
  }
}
