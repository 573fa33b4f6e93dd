import { type Regions, regionsOf, walledApart } from "../../../field/regions.ts";
import { halves } from "../../../field/shape.ts";
import type { HyperBattle, Unit } from "../kit.ts";

const NEARBY = 10;

/** The nearest enemies in sight, the nearest first. */
class Outlook {
  count = 0;
  private readonly ids = new Int32Array(NEARBY);
  private readonly distances = new Int32Array(NEARBY);
  /** Null where no wall divides the map, or the unit flies. */
  private regions: Regions | null = null;

  look(battle: HyperBattle, unit: Unit): void {
    const { ids, distances } = this;
    const { forces, field } = battle;
    const { x, y } = unit;
    this.regions = field.structures.length === 0 || unit.flies ? null : regionsOf(field);
    let count = 0;
    let horizon = field.width + field.height;
    for (const id of battle.foes(unit)) {
      const foe = forces[id] as Unit;
      const down = Math.abs(foe.y - y);
      if (down >= horizon) continue;
      const distance = halves(Math.abs(foe.x - x), down) >> 1;
      if (distance >= horizon) continue;
      let place = count < NEARBY ? count++ : NEARBY - 1;
      for (; place > 0 && (distances[place - 1] as number) > distance; place--) {
        distances[place] = distances[place - 1] as number;
        ids[place] = ids[place - 1] as number;
      }
      distances[place] = distance;
      ids[place] = id;
      if (count === NEARBY) horizon = distances[NEARBY - 1] as number;
    }
    this.count = count;
  }

  foe(battle: HyperBattle, place: number): Unit {
    return battle.force(this.ids[place] as number);
  }

  distance(place: number): number {
    return this.distances[place] as number;
  }

  walledOff(unit: Unit, foe: Unit): boolean {
    return this.regions !== null && walledApart(this.regions, unit, foe);
  }
}

/** One order is thought out at a time, so all share this. `look` comes first. */
export const outlook = new Outlook();
