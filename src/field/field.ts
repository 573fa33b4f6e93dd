import { DIFFICULT, type Ground, groundOf, OFF_MAP, type Structure, WALL, WATER } from "./ground.ts";
import { block, gap, type Placed, ROW, type Shape, type Square, squaresOf } from "./shape.ts";
import type { BattleMap } from "./terrain.ts";

/** What the field knows of a force. */
export interface Body {
  readonly id: number;
  readonly team: number;
  readonly hidden: boolean;
  readonly flies: boolean;
  x: number;
  y: number;
  shape: Shape;
}

export const FREE = 0;
const FRIEND = 1;
export const ENEMY = 2;

/** The map and who stands where on it; or, with no map, a place where everyone is adjacent. */
export class Field {
  readonly mapped: boolean;
  readonly width: number;
  readonly height: number;
  readonly plain: boolean;
  /** Plain, and with no structure to shelter anyone. */
  readonly bare: boolean;
  readonly structures: readonly Structure[];
  readonly ground: Ground;
  /** The ground as it is now. It is replaced, never changed, when a structure falls. */
  flags: Uint8Array;
  /** By id. */
  bodies: readonly Body[] = [];
  /** The id + 1 of the body on each square. */
  private readonly holders: Int16Array;
  private readonly map: BattleMap | null;
  private readonly named: readonly Structure[];
  private empty: Field | null = null;

  constructor(map: BattleMap | null, named: readonly Structure[]) {
    this.map = map;
    this.named = named;
    this.mapped = map !== null;
    this.width = map?.width ?? 0;
    this.height = map?.height ?? 0;
    this.ground = groundOf(map, named);
    this.plain = this.ground.plain;
    this.bare = this.plain && named.length === 0;
    this.structures = this.ground.structures;
    this.flags = this.ground.flags;
    this.holders = new Int16Array(ROW * this.height);
  }

  /** In squares; 1 is adjacent, as everyone is without a map. */
  distance(one: Placed, other: Placed): number {
    return this.mapped ? gap(one, other) : 1;
  }

  /** Leaves rubble where these structures stood, and every other one standing. */
  raze(fallen: readonly Structure[]): void {
    if (!this.mapped) return;
    this.flags = fallen.length === 0 ? this.ground.flags : this.ground.flags.slice();
    for (const structure of fallen) for (const at of squaresOf(structure)) this.flags[at] = DIFFICULT;
  }

  /** The same ground with nobody on it. */
  deserted(): Field {
    this.empty ??= new Field(this.map, this.named);
    this.empty.flags = this.flags;
    return this.empty;
  }

  /** Takes the free squares under a body. One that is passing through a friend takes only the others. */
  stamp(body: Body): void {
    if (this.mapped) this.rewrite(body, 0, body.id + 1);
  }

  lift(body: Body): void {
    if (this.mapped) this.rewrite(body, body.id + 1, 0);
  }

  put(body: Body, x: number, y: number, shape: Shape = body.shape): void {
    this.lift(body);
    body.x = x;
    body.y = y;
    body.shape = shape;
    this.stamp(body);
  }

  private rewrite({ x, y, shape }: Body, from: number, to: number): void {
    const holders = this.holders;
    const cells = cellsOf(shape);
    for (let index = 0; index < cells.length; index++) {
      const at = y * ROW + x + (cells[index] as number);
      if (holders[at] === from) holders[at] = to;
    }
  }

  /** The flags of all the ground that would hinder a body at x, y. Nothing hinders a flier, nor a gate its owner. */
  hindrance(body: Body, x: number, y: number): number {
    const shape = body.shape;
    if (x < 0 || y < 0 || x + shape.w > this.width || y + shape.h > this.height) return OFF_MAP;
    if (this.plain || body.flies) return 0;
    return shape.w + shape.h === 2 ? this.hindranceAt(body, y * ROW + x) : this.hindranceUnder(body, y * ROW + x);
  }

  private hindranceAt(body: Body, at: Square): number {
    const flags = this.flags[at] as number;
    return flags === WALL && this.ground.gateOwners[at] === body.team + 1 ? 0 : flags & (DIFFICULT | WATER | WALL);
  }

  private hindranceUnder(body: Body, corner: Square): number {
    let all = 0;
    for (const cell of cellsOf(body.shape)) all |= this.hindranceAt(body, corner + cell);
    return all;
  }

  /** Who else would be under a body at x, y on the map. It cannot tell a hidden enemy from free ground, unless `knowing`. */
  crowd(body: Body, x: number, y: number, knowing = false): number {
    const { shape } = body;
    const corner = y * ROW + x;
    return shape.w + shape.h === 2 ? this.crowdAt(body, corner, knowing) : this.crowdUnder(body, corner, knowing);
  }

  private crowdAt(body: Body, at: Square, knowing: boolean): number {
    const holder = (this.holders[at] as number) - 1;
    if (holder < 0 || holder === body.id) return FREE;
    const other = this.bodies[holder] as Body;
    return other.team === body.team ? FRIEND : knowing || !other.hidden ? ENEMY : FREE;
  }

  private crowdUnder(body: Body, corner: Square, knowing: boolean): number {
    const cells = cellsOf(body.shape);
    let found = FREE;
    for (let index = 0; index < cells.length && found !== ENEMY; index++)
      found = Math.max(found, this.crowdAt(body, corner + (cells[index] as number), knowing));
    return found;
  }

  /** The id of the body on a square, hidden or not; -1 if there is none, or no such square. */
  holderOf(x: number, y: number): number {
    return x < 0 || y < 0 || y >= this.height ? -1 : (this.holders[y * ROW + x] as number) - 1;
  }

  /** Whether a body could stop at x, y. */
  fits(body: Body, x: number, y: number, knowing = false): boolean {
    return this.hindrance(body, x, y) <= DIFFICULT && this.crowd(body, x, y, knowing) === FREE;
  }

  /** Whether at least half of a body stands on this kind of ground. */
  standsOn({ x, y, shape }: Placed, flag: number): boolean {
    if (this.plain) return false;
    const cells = cellsOf(shape);
    let on = 0;
    for (const cell of cells) if ((this.flags[y * ROW + x + cell] as number) & flag) on++;
    return 2 * on >= cells.length;
  }
}

export function cellCount(shape: Shape): number {
  return shape.cells === null ? shape.w * shape.h : shape.cells.length;
}

/** The squares of each square block that a force can be, by its side. */
const BLOCKS = Array.from({ length: 9 }, (_, side) => squaresOf({ x: 0, y: 0, shape: block(side) }));
const oblongs = new WeakMap<Shape, readonly Square[]>();

function cellsOf(shape: Shape): readonly Square[] {
  return shape.cells ?? (shape.w === shape.h && shape.w < 9 ? (BLOCKS[shape.w] as Square[]) : oblongCells(shape));
}

function oblongCells(shape: Shape): readonly Square[] {
  if (!oblongs.has(shape)) oblongs.set(shape, squaresOf({ x: 0, y: 0, shape }));
  return oblongs.get(shape) as Square[];
}
