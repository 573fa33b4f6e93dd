import { numberDial, wordDial } from "../../battle/dials.ts";
import type { Dial } from "../../battle/system.ts";
import { LIMITS } from "../../problems/limits.ts";
import { capitalised, numeral } from "../../problems/words.ts";
import { COMMON } from "../layered/common.ts";
import { commonDials } from "../layered/dials.ts";
import { musterUnder } from "../layered/figures.ts";
import { lawsOf, musteringOf } from "../layered/keys.ts";
import {
  CLOSE,
  type Formation,
  type Laws,
  type LayeredBattle,
  type LayeredForce,
  type LayeredKit,
  type LayeredSystem,
} from "../layered/kit.ts";
import { spellbook } from "../layered/spellbook.ts";
import { card } from "./card.ts";
import { command } from "./commander.ts";
import { workOut } from "./figures.ts";
import { LOOSE } from "./formations.ts";
import { MASS_DEFINITIONS, MASS_FORCE_KEYS, MASS_OPTIONS, MASS_STATS, type MassOptions } from "./keys.ts";
import { offers } from "./offers.ts";
import { perform, refuse } from "./orders.ts";
import { checkSpecialUnits } from "./special-units.ts";
import { cast, castRefusal } from "./spells.ts";
import { surprises } from "./surprises.ts";

function settle(options: MassOptions): Laws {
  const own = Object.entries(options.formations ?? {}).map(
    ([name, { dc = 0, melee = 0, ranged = 0, attack = 0 }]): Formation => ({
      name: name.toLowerCase(),
      dc,
      melee,
      ranged,
      attack,
    }),
  );
  const formations = [...new Map([CLOSE, LOOSE, ...own].map((formation) => [formation.name, formation])).values()];
  return lawsOf(
    options,
    {
      morale: options.morale,
      desertOn: "failure",
      calledShotPenalty: options.calledShotPenalty,
      formations,
      carryOver: false,
      mercy: false,
      rallied: formations[1] as Formation,
      footprints: [1, 1, 1, 1, 1, 2, 3, 4, 6],
      baseAttack: "base attack",
      leadership: "Cha",
    },
    false,
  );
}

function dials(battle: LayeredBattle, force: LayeredForce): Dial<LayeredKit>[] {
  const { formations } = battle.options;
  return [
    ...commonDials(battle, force),
    wordDial<LayeredKit>(
      "formation",
      "Formation",
      force.state.formation.name,
      formations.map(({ name }) => name),
      (one, index) => {
        one.state.formation = formations[index] as Formation;
      },
    ),
    ...force.figures.castings.map(({ name, recharge }, index) =>
      numberDial<LayeredKit>(
        name,
        recharge === null ? `${capitalised(name)}: casts left` : "Breath is back in round",
        force.state.casts[index] ?? 0,
        [0, LIMITS.figure],
        (one, casts) => {
          one.state.casts = one.state.casts.with(index, casts);
        },
      ),
    ),
  ];
}

const MOST_FITTING = 25_000;

export const mass: LayeredSystem = {
  ...COMMON,
  key: "mass",
  title: "Mass Combat",
  goodFor: "A tactical battle between forces of up to 2,500, with generals, formations and spells.",
  summary: [
    {
      heading: "The turn",
      text: "A move and a standard action, or one full-round action, in initiative order. A move is speed ÷ 5 squares of 100 ft; diagonals cost 1, 2, 1, 2.",
    },
    {
      heading: "Attack",
      text: "d20 + the general's base attack and Int against AC. Damage is the weapon's dice + Might. Shots take −2 for each range increment after the first.",
    },
    {
      heading: "Layers",
      text: "A force has one layer of hit points for each Size. When a layer falls the force drops a Size, and the rest of that hit is lost.",
    },
    {
      heading: "Drill checks",
      text: "d20 + Drill + the general's Cha. At the start, and on losing a Size: DC 15 + the Sizes by which the biggest enemy is bigger, or rout.",
    },
    {
      heading: "Routing",
      text: "Dex counts as −5, and melee attacks on it get +4. It flees one move a turn, and adjacent enemies strike. From its second turn it may rally, DC 15.",
    },
    {
      heading: "Formations",
      text: "A move action and DC 10 + Sizes above Medium. Loose: +2 AC against shots, −2 in melee. Defensive: +4 AC, or +2 and −4 to hit. Charge (DC +2): two moves, +2 to hit, −2 AC. New form: DC +2.",
    },
    {
      heading: "Leaving a melee",
      text: "Every adjacent enemy gets one attack, once a round, unless the force spends its whole turn withdrawing.",
    },
    { heading: "Spells", text: "One casting a turn, at the casters' average level. Every save is a Drill check." },
    {
      heading: "Called shots",
      text: "At −10. A hit knocks out a special unit and forces a rout check, at +1 for each one lost.",
    },
    {
      heading: "Defeat",
      text: "The characters of a destroyed force make a Fortitude save, DC 15 + the biggest enemy's Size (Fine is 0).",
    },
  ],
  fileKeys: { options: MASS_OPTIONS, definitions: MASS_DEFINITIONS, force: MASS_FORCE_KEYS, stats: MASS_STATS },
  settle: (given) => settle(given as MassOptions),
  scale: () => ({ round: "minute", days: 0, square: 100, unit: "ft" }),
  spellNames: (laws) => [...spellbook(musteringOf<MassOptions>(laws).spells).values()].map(([name]) => name),
  muster: (plan, laws, clerk) => {
    const parts = musterUnder(mass, plan, laws, clerk, "Split it, or use Grand Scale.");
    if (parts[0] !== undefined) checkSpecialUnits(plan, parts[0].figures.size, clerk);
    return parts;
  },
  workOut,
  readiedSpell: {
    reaches: (battle, force, casting, target) => castRefusal(battle, force, casting, target.id) === null,
    cast,
  },
  misfit: ({ forces }) => {
    const heads = forces.reduce((sum, { figures }) => sum + figures.count, 0);
    return heads > MOST_FITTING
      ? `With ${numeral(heads)} soldiers the count of forces decides a Mass Combat battle; Grand Scale suits it better.`
      : null;
  },
  surprises,
  offers,
  refuse,
  perform,
  command,
  card,
  dials,
};
