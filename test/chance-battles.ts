// Battles and orders made up by chance, for the property tests and the stress run.
import { dialsOf } from "../src/battle/dials.ts";
import { DEEDS } from "../src/battle/plan.ts";
import { Roller } from "../src/dice/roller.ts";
import {
  type BattleState,
  type Game,
  InputError,
  muster,
  musterForce,
  type Order,
  square,
  systemNamed,
} from "../src/index.ts";

export class Chance {
  private readonly roller: Roller;

  constructor(seed: number) {
    this.roller = new Roller(seed);
  }

  between(least: number, most: number): number {
    return least + this.roller.die(most - least + 1) - 1;
  }

  oneIn(times: number): boolean {
    return this.roller.die(times) === 1;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.between(0, items.length - 1)] as T;
  }

  /** These keys, one time in so many. */
  maybe(times: number, keys: () => object): object {
    return this.oneIn(times) ? keys() : {};
  }

  several<T>(least: number, most: number, make: (index: number) => T): T[] {
    return Array.from({ length: this.between(least, most) }, (_, index) => make(index));
  }
}

const MELEE = [
  "longsword +3 (1d8+1/19-20)",
  "spear +2 (1d8+1/x3)",
  "greataxe +6/+1 (1d12+3/x3)",
  "club +0 (1d6)",
  "falchion +4 (2d4+4/18-20)",
];
const RANGED = ["longbow +3 (1d8/x3)", "javelin +1 (1d6+1)", "light crossbow +2 (1d8/19-20)"];
const CREATURES = [
  "orc",
  "elf",
  "goblin",
  "ogre",
  "knight",
  "battle mage",
  "skeleton",
  "griffon",
  "militia",
  "hill giant",
];
const SPELLS = [
  "fireball",
  "magic missile",
  "mage armor",
  "haste",
  "slow",
  "fear",
  "cure wounds",
  "scorching ray",
  "bless",
];
const SQUAD_SPELLS = ["magic missile", "fireball", "sleep", "lightning bolt", "cure light wounds"];
const HEADS: Record<string, number> = { grand: 40_000, hyper: 400, squad: 40 };

const OPTIONS: Record<string, readonly unknown[]> = {
  criticals: [false],
  iterativeAttacks: [false],
  fumbles: [true],
  rallyDc: ["size"],
  heavyBlow: [0.45],
  creatureSize: [true],
  mixedClasses: [true],
  sharedCommand: [false],
  survival: ["maimOnFumble", "deathOnFumble"],
  survivalOnRout: [true],
  morale: ["off", "loyalty"],
  desertOn: ["fumble"],
  turn: ["week"],
  weekHp: ["twoThirds"],
  dexterityToAc: [false],
  rangePenalties: [false],
  checklistMight: [true],
  calledShotPenalty: [2],
  individualScale: [20],
  breakAt: [0.25],
  overflowRange: [4],
  squadStep: [1, 4],
  hitDie: [6],
  moraleScore: [7],
  motivation: [["attack", "damage", "initiative"]],
};

function troop(chance: Chance, most: number): object {
  const count = chance.between(Math.ceil(most / 20), most);
  if (chance.oneIn(3)) return { count, creature: chance.pick(CREATURES) };
  return {
    count,
    name: "Soldier",
    hp: chance.between(3, 20),
    ac: chance.between(10, 17),
    speed: chance.pick([20, 30, 30, 40]),
    ...(chance.oneIn(4)
      ? { ranged: chance.pick(RANGED) }
      : { melee: chance.pick(MELEE), ...chance.maybe(4, () => ({ ranged: chance.pick(RANGED) })) }),
  };
}

function force(chance: Chance, rules: string, name: string, tactics: readonly string[]): object {
  const most = Math.ceil((HEADS[rules] ?? 600) / chance.pick([1, 2, 5]));
  return {
    name,
    troops: chance.several(1, 2, () => troop(chance, most)),
    drill: chance.between(2, 16),
    tactic: chance.pick(tactics),
    ...chance.maybe(2, () => ({
      general: {
        name: chance.pick(["Ada", `General of ${name}`]),
        level: 8,
        bab: chance.between(1, 12),
        int: chance.between(8, 16),
        cha: chance.between(8, 16),
      },
    })),
    ...chance.maybe(8, () => ({ arrives: chance.between(2, 5) })),
    ...chance.maybe(10, () => ({ hidden: true })),
    ...chance.maybe(8, () => ({ heroes: [{ name: `Hero of ${name}`, level: chance.between(1, 9) }] })),
    ...chance.maybe(10, () => ({ modifiers: ["cover"] })),
    ...chance.maybe(5, () => ({
      spells: [{ name: chance.pick(rules === "squad" ? SQUAD_SPELLS : SPELLS), casts: chance.between(1, 3) }],
    })),
  };
}

function map(chance: Chance): { width: number; height: number; terrain: object[] } {
  const [width, height] = [chance.between(16, 36), chance.between(14, 26)];
  const terrain = chance.several(0, 6, () => {
    const kind = chance.pick(["woods", "hill", "difficult", "rampart", "water", "wall"]);
    const size = kind === "wall" ? [1, chance.between(2, height)] : [chance.between(1, 4), chance.between(1, 6)];
    return {
      kind,
      size,
      at: [chance.between(0, width - (size[0] as number)), chance.between(0, height - (size[1] as number))],
    };
  });
  return { width, height, terrain };
}

/** A battle file. With `eager`, no force has a tactic that would have it wait for the enemy for ever. */
function chanceFile(chance: Chance, rules: string, eager: boolean): object {
  const tactics = eager
    ? ["auto", "auto", "attack", "skirmish"]
    : ["auto", "auto", "attack", "skirmish", "hold", "stand"];
  const ground = chance.oneIn(4) ? null : map(chance);
  const options = Object.entries(OPTIONS).flatMap(([key, values]) =>
    key in systemNamed(rules).fileKeys.options && chance.oneIn(6) ? [[key, chance.pick(values)]] : [],
  );
  const sides = chance.several(2, chance.oneIn(4) ? 4 : 2, (side) => ({
    name: `Side ${side}`,
    forces: chance.several(1, 3, (index) => force(chance, rules, `Force ${side}${"abc"[index]}`, tactics)),
    ...(side > 1 && chance.oneIn(2) && { alliance: "The league" }),
    ...chance.maybe(12, () => ({ holdUntil: chance.between(3, 12) })),
    ...chance.maybe(8, () => ({ party: { toll: "2d6", deed: chance.pick(["kill", "damage"]) } })),
    ...chance.maybe(6, () => ({
      structures: [
        {
          name: `Gate ${side}`,
          kind: "gate",
          shelters: [`Force ${side}a`],
          ...(ground && { at: [ground.width >> 1, 3 * side], size: [1, 2] }),
        },
      ],
    })),
  }));
  return { name: "By chance", rules, options: Object.fromEntries(options), ...(ground && { map: ground }), sides };
}

/** A battle that musters. The few files that do not, for want of room, are made again. */
export function chanceBattle(seed: number, rules: string, eager = false): BattleState {
  const chance = new Chance(seed);
  for (let tries = 1; ; tries++) {
    try {
      return muster(chanceFile(chance, rules, eager), { seed, rules }).state;
    } catch (error) {
      if (!(error instanceof InputError) || tries === 5) throw error;
    }
  }
}

/** Any of the GM's rulings. It may well be illegal. */
export function chanceRuling(chance: Chance, game: Game): Order {
  const { battle } = game;
  const one = chance.pick(battle.forces);
  const id = one.id;
  const at = square(chance.between(0, battle.field.width), chance.between(0, battle.field.height));
  const rulings: (() => Order)[] = [
    () => {
      const { key, takes } = chance.pick(dialsOf(battle, one));
      const value =
        takes.kind === "number"
          ? chance.between(Math.max(takes.least, -2), Math.min(takes.most, 40))
          : takes.kind === "word"
            ? chance.pick(takes.words)
            : takes.kind === "flag"
              ? chance.oneIn(2)
              : "2d6+1";
      return { type: "set", force: id, key, value };
    },
    () => ({
      type: "deed",
      force: id,
      deed: chance.pick(DEEDS),
      amount: chance.between(1, 60),
      party: chance.oneIn(2),
    }),
    () => ({
      type: "deed",
      structure: chance.between(0, 3),
      deed: chance.pick(["damage", "heal"] as const),
      amount: chance.between(1, 100),
    }),
    () => ({
      type: "check",
      force: id,
      check: chance.pick([...battle.system.checks(battle.options).map(({ key }) => key), "feint"]),
      dc: chance.between(5, 30),
    }),
    () => ({ type: "check", force: id, check: "trip", against: chance.pick(battle.forces).id }),
    () => ({
      type: "modify",
      force: id,
      name: chance.pick(["haste", "slow", "mud"]),
      rounds: chance.between(1, 3),
      ac: -2,
      speed: chance.between(-40, 20),
    }),
    () => ({ type: "unmodify", force: id, name: "mud" }),
    () => ({ type: "place", force: id, at }),
    () => ({ type: "remove", force: id }),
    () => ({ type: "note", text: "A horn sounds." }),
    () => {
      const extra = { name: `Extra ${battle.forces.length}`, troops: [{ count: 8, creature: "orc" }] };
      return musterForce(game.state, one.side, extra)[0] ?? { type: "proceed" };
    },
  ];
  return chance.pick(rulings)();
}

/** One of the orders that the table would offer now, which must be legal. */
export function chanceOrder(chance: Chance, game: Game): Order {
  const { battle } = game;
  if (battle.active < 0) return { type: "proceed" };
  const offers = battle.system.offers(battle, battle.force(battle.active)).filter(({ options }) => options.length > 0);
  return chance.pick(chance.pick(offers).options).order;
}
