// A unit fills one square and a great battle has many, so it walks by eye, and searches only where that fails.
import { ENEMY, FREE } from "../../../field/field.ts";
import { DIRECTIONS, gapFrom, halves, type Square, square, xOf, yOf } from "../../../field/shape.ts";
import { allowance, BARRED, groundCost } from "../../../field/step.ts";
import type { Council } from "../council.ts";
import type { HyperBattle, Unit } from "../kit.ts";

/** Where a unit could stop: no one stands there, and no friend is going there. */
export function isVacant({ field }: HyperBattle, council: Council, unit: Unit, at: Square): boolean {
  return field.fits(unit, xOf(at), yOf(at)) && !council.isClaimed(unit, at);
}

/** The nearest vacant square beside an enemy, seen from `from`; -1 if it is surrounded. */
export function vacantBeside(battle: HyperBattle, council: Council, unit: Unit, foe: Unit, from: Square): Square {
  let nearest = -1;
  let least = BARRED;
  for (let turn = 0; turn < DIRECTIONS.length; turn++) {
    // Opposed teams look in opposite order, so that ties favour neither side of the map.
    const step = DIRECTIONS[turn < 2 ? turn : turn ^ (unit.team & 1)] as readonly [number, number];
    const x = foe.x + step[0];
    const y = foe.y + step[1];
    const far = halves(Math.abs(x - xOf(from)), Math.abs(y - yOf(from)));
    if (far >= least || x < 0 || y < 0 || !isVacant(battle, council, unit, square(x, y))) continue;
    nearest = square(x, y);
    least = far;
  }
  return nearest;
}

/** A walk from one goal to the next, of which the part that fits in this round is kept. */
export class Stride {
  private readonly battle: HyperBattle;
  private readonly unit: Unit;
  private readonly path: Square[] = [];
  private left: number;
  private x: number;
  private y: number;
  /** Enemies have stopped it. */
  halted = false;

  constructor(battle: HyperBattle, unit: Unit, squares: number) {
    this.battle = battle;
    this.unit = unit;
    this.left = allowance(squares);
    this.x = unit.x;
    this.y = unit.y;
  }

  /** Walks on until it is `within` so many squares of a goal, or is halted. False if the ground bars the way. */
  toward(goal: Square, within = 0): boolean {
    const { field } = this.battle;
    while (!this.halted && (this.left >= 0 || !field.plain)) {
      const across = xOf(goal) - this.x;
      const down = yOf(goal) - this.y;
      if (halves(Math.abs(across), Math.abs(down)) >> 1 <= within) break;
      const dx = Math.sign(across);
      const dy = Math.sign(down);
      if (this.step(dx, dy)) continue;
      // A step to one side, which must still bring it nearer.
      const wide = Math.abs(across) >= Math.abs(down);
      const far = Math.abs(wide ? across : down) > 1;
      const stepped =
        dx !== 0 && dy !== 0
          ? this.step(wide ? dx : 0, wide ? 0 : dy) || this.step(wide ? 0 : dx, wide ? dy : 0)
          : far && (this.step(dx || -1, dy || -1) || this.step(dx || 1, dy || 1));
      if (stepped) continue;
      if (groundCost(field, this.unit, this.x, this.y, dx, dy) === BARRED) return false;
      this.halted = true;
    }
    return true;
  }

  private step(dx: number, dy: number): boolean {
    const { field } = this.battle;
    const cost = groundCost(field, this.unit, this.x, this.y, dx, dy);
    if (cost === BARRED || field.crowd(this.unit, this.x + dx, this.y + dy) === ENEMY) return false;
    this.left -= cost;
    this.x += dx;
    this.y += dy;
    if (this.left >= 0) this.path.push(square(this.x, this.y));
    return true;
  }

  /** This round's path, cut back to where it can stop. */
  finish(council: Council): Square[] {
    const { path, unit } = this;
    while (path.length > 0) {
      const end = path[path.length - 1] as Square;
      if (this.battle.field.crowd(unit, xOf(end), yOf(end)) === FREE && !council.isClaimed(unit, end)) break;
      path.pop();
    }
    return path;
  }
}

export function endsWithin(unit: Unit, path: readonly Square[], foe: Unit, within: number): boolean {
  const end = path.length === 0 ? square(unit.x, unit.y) : (path[path.length - 1] as Square);
  return gapFrom(xOf(end), yOf(end), unit.shape, foe) <= within;
}
