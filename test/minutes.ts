// Hyper-Simplified battles for tests, played a round at a time with scripted dice.
import { type BattleEvent, chronicle, Game, muster, type Order, script } from "../src/index.ts";
import type { HyperOrder, Unit } from "../src/rules/hyper/kit.ts";

/** A unit of plain soldiers: AC 10, a club at +0. `troop` and `keys` change the line and the force. */
export function unit(name: string, count = 100, troop: object = {}, keys: object = {}) {
  return { name, troops: [{ count, name: "Soldier", hp: 5, ac: 10, melee: "club +0 (1d6)", ...troop }], ...keys };
}

type Forces = object[] | { forces: object[]; [key: string]: unknown };

export function fileOf(west: Forces, east: Forces, rest: object = {}) {
  const side = (name: string, given: Forces) => ({ name, ...(Array.isArray(given) ? { forces: given } : given) });
  return { name: "Test", rules: "hyper", sides: [side("A", west), side("B", east)], ...rest };
}

/** An order with names in place of ids. */
export type Named = Omit<HyperOrder, "force" | "target" | "friend"> & { target?: string; friend?: string };

export class Minutes {
  readonly game: Game;

  constructor(file: string | object, seed = 0) {
    this.game = new Game(muster(file, { seed }).state);
    this.give({ type: "proceed" });
  }

  unit(name: string): Unit {
    const found = this.game.battle.forces.find(({ plan }) => plan.name === name);
    if (found === undefined) throw new Error(`There is no ${name}.`);
    return found as Unit;
  }

  heads(...names: string[]): number[] {
    return names.map((name) => this.unit(name).state.heads);
  }

  place(name: string): [number, number] {
    return [this.unit(name).x, this.unit(name).y];
  }

  conditions(name: string): readonly string[] {
    return this.game.battle.system.standing(this.game.battle, this.unit(name)).conditions;
  }

  order(name: string, { target, friend, ...rest }: Named): Order {
    const ids = { ...(target && { target: this.unit(target).id }), ...(friend && { friend: this.unit(friend).id }) };
    return { ...rest, ...ids, force: this.unit(name).id };
  }

  /** Why an order is refused, or null; it is not given. */
  refusal(name: string, order: Named): string | null {
    return this.game.battle.system.refuse(this.game.battle, this.order(name, order) as HyperOrder);
  }

  /** Gives an order with exactly these dice. */
  give(order: Order, rolls: number[] = []): readonly BattleEvent[] {
    const dice = script(rolls);
    const result = this.game.give(order, { hand: dice.hand });
    if (result.kind !== "done") throw new Error(result.kind === "refused" ? result.reason : "It asked.");
    if (dice.left.length > 0) throw new Error(`Dice left over: ${dice.left}`);
    return result.step.events;
  }

  /** Plays a round in which units with no order hold. They roll by side, and then by name. */
  round(orders: Record<string, Named>, rolls: number[] = []): readonly BattleEvent[] {
    for (const [name, order] of Object.entries(orders)) this.give(this.order(name, order));
    while (this.game.state.active >= 0) this.give({ type: "hold", force: this.game.state.active });
    return this.give({ type: "proceed" }, rolls);
  }

  story(): string {
    return chronicle(this.game)
      .map(({ story, result }) => `${story} ${result}`.trim())
      .join("\n");
  }
}

/** Each attack roll of a round as its total and the AC that it was against. */
export function totals(events: readonly BattleEvent[]): [number | undefined, number | undefined][] {
  return events
    .filter(({ type }) => type === "attack" || type === "batter")
    .map(({ rolls }) => [rolls?.[0]?.total, rolls?.[0]?.against?.value]);
}

export function attack(target: string, more: Partial<Named> = {}): Named {
  return { type: "attack", target, full: true, ...more };
}
