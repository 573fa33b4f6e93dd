// Small battles under Mass Combat and Grand Scale, drawn in ASCII and played with scripted dice.
import { squaresOf } from "../src/field/shape.ts";
import { type Card, chronicle, Game, muster, type Order, type Roll, square, xOf, yOf } from "../src/index.ts";
import { play, refusalOf } from "./skirmish.ts";

type Keys = Record<string, unknown>;

/** Forces go by one letter: A to H fight for Us, and U to Z for Them. They act as listed, and A and X are always there. */
export interface Scene {
  /** Terrain letters, and each force's letter on its top-left square. */
  readonly map?: string;
  readonly options?: Keys;
  readonly us?: Keys;
  readonly them?: Keys;
  readonly [forceOrKey: string]: unknown;
}

/** The figures of a force that has no troops, under any that it states. It has Drill 10 and a general of no talent. */
const USUAL = {
  mass: { size: "medium", hp: 20, ac: 15, melee: "sword (1d8+2)" },
  grand: { size: "medium", hp: 20, ac: 15, might: 2 },
};

const FORCE_LETTER = /[A-HU-Z]/g;

function rowsOf(map: string): string[] {
  return map.trim().split(/\s+/);
}

/** The battle file of a scene. Morale is off unless the scene turns it on. */
export function fileOf({ map, options, us, them, rules = "mass", ...rest }: Scene): Keys {
  const rows = map === undefined ? [] : rowsOf(map);
  const written = Object.keys(rest).filter((key) => key.length === 1);
  const drawn = (map?.match(FORCE_LETTER) ?? []).sort();
  const names = [...new Set([...written, ...drawn, "A", "X"])].sort();
  const force = (name: string): Keys => {
    const given = (rest[name] ?? {}) as Keys;
    const y = rows.findIndex((row) => row.includes(name));
    return {
      name,
      ...(y >= 0 && { at: [rows[y]?.indexOf(name), y] }),
      ...given,
      ...(given.troops === undefined && { stats: { ...USUAL[rules as "mass"], ...(given.stats as Keys) } }),
    };
  };
  return {
    rules,
    options: { morale: "off", ...options },
    ...(map !== undefined && { map: { rows: rows.map((row) => row.replace(FORCE_LETTER, ".")) } }),
    turnOrder: names,
    sides: [
      { name: "Us", forces: names.filter((name) => name < "U").map(force), ...us },
      { name: "Them", forces: names.filter((name) => name >= "U").map(force), ...them },
    ],
    ...Object.fromEntries(Object.entries(rest).filter(([key]) => key.length > 1)),
  };
}

const NAMING = ["force", "target", "after", "against", "toward"];

/** A game in which orders name their forces, and a path is points of the compass: `"e e ne"`. */
export class Bout {
  readonly game: Game;

  constructor(file: string | Keys, seed = 1) {
    this.game = new Game(muster(file, { seed }).state);
  }

  /** The force of this name; after a merger, the new one. */
  force(name: string) {
    const force = this.game.battle.forces.findLast(({ plan }) => plan.name === name);
    if (force === undefined) throw new Error(`There is no force ${name}.`);
    return force;
  }

  get active(): string | undefined {
    return this.game.state.forces[this.game.state.active]?.plan.name;
  }

  get round(): number {
    return this.game.state.round;
  }

  /** The winner's name, `draw`, or null while the battle goes on. */
  get winner(): string | null {
    const { outcome, setup } = this.game.state;
    return outcome && (setup.teams[outcome.team] ?? "draw");
  }

  get events(): readonly Keys[] {
    return this.game.steps.at(-1)?.events ?? [];
  }

  /** The rolls of the last order. */
  get rolls(): Roll[] {
    return this.events.flatMap(({ rolls = [] }) => rolls as Roll[]);
  }

  /** The last order's rolls against a mark: `Attack 17 vs 15`. */
  get tests(): string[] {
    return this.rolls.flatMap(({ label, total, against }) =>
      against ? [`${label} ${total} vs ${against.value}`] : [],
    );
  }

  /** The last order's lines of the chronicle, each with its figures after a bar. */
  get told(): string[] {
    return chronicle(this.game)
      .filter(({ step }) => step === this.game.steps.length - 1)
      .map(({ story, result }) => (result ? `${story} | ${result}` : story));
  }

  /** An order as the library takes it. It goes to the active force unless it names one. */
  order(given: Keys): Order {
    const order: Keys = { force: this.game.state.active, ...given };
    for (const key of NAMING) {
      const name = order[key];
      if (typeof name === "string" && name !== "melee" && name !== "ranged") order[key] = this.force(name).id;
    }
    if (typeof order.path === "string") {
      let { x, y } = this.game.battle.force(order.force as number);
      order.path = order.path.split(" ").map((point) => {
        x += Number(point.includes("e")) - Number(point.includes("w"));
        y += Number(point.includes("s")) - Number(point.includes("n"));
        return square(x, y);
      });
    }
    return order as Order;
  }

  /** Gives an order, which must take exactly these rolls. */
  give(order: Keys, ...rolls: number[]): this {
    play(this.game, this.order(order), ...rolls);
    return this;
  }

  /** Why an order is refused. One that is not is taken back. */
  refusal(order: Keys): string | null {
    const reason = refusalOf(this.game, this.order(order));
    if (reason === null) this.game.undo();
    return reason;
  }

  /** One attack, as a standard action. */
  strike(target: string, ...rolls: number[]): this {
    return this.give({ type: "attack", target }, ...rolls);
  }

  /** A full attack, which ends the turn. */
  assault(target: string, ...rolls: number[]): this {
    return this.give({ type: "attack", target, full: true }, ...rolls);
  }

  move(path: string, ...rolls: number[]): this {
    return this.give({ type: "move", path }, ...rolls);
  }

  /** Ends so many turns. */
  hold(turns = 1): this {
    for (let turn = 0; turn < turns; turn++) this.give({ type: "hold" });
    return this;
  }

  set(force: string, key: string, value: unknown): this {
    return this.give({ type: "set", force, key, value });
  }

  harm(force: string, amount: number, ...rolls: number[]): this {
    return this.give({ type: "deed", deed: "damage", force, amount }, ...rolls);
  }

  /** Size and the hit points left in the layer, `Medium 12`; or how the force left the battle. */
  strength(name: string): string {
    const { headline, bar } = this.standing(name);
    return this.force(name).gone ?? `${headline} ${bar.now}`;
  }

  standing(name: string) {
    return this.game.battle.system.standing(this.game.battle, this.force(name));
  }

  conditions(name: string): readonly string[] {
    return this.standing(name).conditions;
  }

  heads(name: string): number {
    return this.game.battle.system.headCount(this.force(name));
  }

  card(name: string): Card {
    return this.game.battle.system.card(this.game.battle, this.force(name));
  }

  place(name: string): [number, number] {
    return [this.force(name).x, this.force(name).y];
  }

  /** The map as it stands, with each force's first letter on all its squares. */
  get picture(): string {
    const rows = (this.game.state.setup.map?.rows ?? []).map((row) => [...row]);
    for (const force of this.game.state.forces) {
      for (const at of force.present ? squaresOf(force) : [])
        rows[yOf(at)]?.splice(xOf(at), 1, force.plan.name[0] ?? "");
    }
    return rows.map((row) => row.join("")).join("\n");
  }

  /** Lets the automatic commander play to the end of so many rounds, and gives the orders that one force was given. */
  watch(name: string, rounds = Number.POSITIVE_INFINITY): Keys[] {
    this.game.playOn(({ round }) => round > rounds);
    const { id } = this.force(name);
    return this.game.steps.map(({ order }) => order as Keys).filter(({ force }) => force === id);
  }
}

/** A drawing as `picture` gives it. */
export function drawing(map: string): string {
  return rowsOf(map).join("\n");
}

/** A battle that has yet to begin. */
export function mustered(scene: Scene = {}, seed = 1): Bout {
  return new Bout(fileOf(scene), seed);
}

/** A battle at its first turn, with every opening check passed. */
export function begun(scene: Scene = {}, seed = 1): Bout {
  const bout = mustered(scene, seed);
  bout.game.give({ type: "proceed" }, { hand: ({ faces }) => faces });
  return bout;
}

/** The card's figures for one force. */
export function figuresOf(force: Keys, scene: Scene = {}): Keys {
  return mustered({ ...scene, A: force }).card("A").stats;
}

/** The same roll so many times: the saves of a fallen Medium force are `times(5, 10)`. */
export function times(count: number, roll: number): number[] {
  return new Array<number>(count).fill(roll);
}
