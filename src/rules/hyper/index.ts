import type { RuleSystem } from "../../battle/system.ts";
import { counted, numeral } from "../../problems/words.ts";
import { card, standing } from "./card.ts";
import { command } from "./commander/index.ts";
import { canHarm } from "./commander/orders.ts";
import { CHECKS, dials } from "./dials.ts";
import { musterUnit } from "./figures.ts";
import { FILE_KEYS } from "./keys.ts";
import {
  copyState,
  FEET_IN_SQUARE,
  type HyperBattle,
  type HyperKit,
  type HyperOptions,
  mixOf,
  type Unit,
} from "./kit.ts";
import { refit, suffer, survivors } from "./losses.ts";
import { declared, offers } from "./offers/index.ts";
import { refuse } from "./orders.ts";
import { awaiting, declare, proceed, resume } from "./round.ts";
import { tell } from "./words.ts";

function misfit({ forces, options }: HyperBattle): string | null {
  const least = 2 * options.individualScale;
  return forces.every(({ figures }) => figures.count < least)
    ? `No unit has ${least} soldiers, and Hyper-Simplified hands a unit to the GM at ${options.individualScale}; squads, platoons and companies suit so small a battle better.`
    : null;
}

function isArmed(unit: Unit): boolean {
  return mixOf(unit).melee !== null || mixOf(unit).ranged !== null;
}

function surprises(battle: HyperBattle): string[] {
  const left = battle.forces.filter(({ gone }) => gone === null);
  const armies = battle.setup.teams.map((_, team) => {
    const own = left.filter((unit) => unit.team === team);
    return { units: own.length, heads: own.reduce((sum, { state }) => sum + state.heads, 0) };
  });
  const biggest = armies.reduce((best, army) => (army.heads > best.heads ? army : best));
  // Twice the soldiers to a unit, and no use made of them.
  const rival = armies.find(
    ({ units, heads }) =>
      units > 0 && heads * 1.5 <= biggest.heads && 2 * heads * biggest.units <= biggest.heads * units,
  );
  const proof = left.find((unit) => {
    const foes = left.filter((foe) => foe.team !== unit.team && isArmed(foe));
    return foes.length > 0 && !foes.some((foe) => canHarm(battle, foe, unit));
  });
  return [
    rival &&
      `Numbers add nothing to the attack: ${numeral(biggest.heads)} soldiers make ${counted(biggest.units, "roll")} a round, and the ${numeral(rival.heads)} against them make ${rival.units}.`,
    proof &&
      `An AC 20 above the attack bonus is never hurt, and no enemy's roll can harm ${proof.plan.name} (AC ${mixOf(proof).ac}).`,
  ].filter((line) => typeof line === "string");
}

export const hyper: RuleSystem<HyperKit> = {
  key: "hyper",
  title: "Hyper-Simplified",
  goodFor: "A battle of any size behind the party's own fight: one roll a unit, and everyone acts at once.",
  summary: [
    {
      heading: "The round",
      text: "One minute. Every unit declares, all move, all roll, and the losses land together. A move is speed ÷ 5 squares of 50 ft.",
    },
    {
      heading: "The roll",
      text: "d20 + the highest attack bonus, + 5 for each further attack. Each point above the AC is 1% of the target. A natural 20 multiplies that by the weapon's multiplier.",
    },
    {
      heading: "Losses",
      text: "All percentages add, with the party's kills and healing. Those who are left are the next round's 100%. The weakest creatures fall first.",
    },
    {
      heading: "Fear",
      text: `For the next round only. 30%: Shaken, −2. 50%: Frightened, and it flees. 70%: Panicked, and it flees or surrenders.`,
    },
    {
      heading: "Manoeuvres",
      text: "Charge: +2, and −2 AC. Fight defensively: −4, and +2 AC. Total defence: +4 AC. Aid another: +2. Cover: +4 AC. Concealment: +2 AC.",
    },
    {
      heading: "Surprise",
      text: "One Hide against one Spot a unit. A unit that has not spotted its attacker is flat-footed, and does not act.",
    },
    {
      heading: "Small units",
      text: "A unit that falls to 15 or fewer goes to the individual scale. One that starts so small takes percentages off its hit points.",
    },
    { heading: "Structures", text: "They defend at Hardness + 10, and fall when their percentages add up to 100." },
    {
      heading: "Overflow",
      text: "Casualties past 100% are shared equally among the factions within 2 squares, the attacker's included.",
    },
  ],
  fileKeys: FILE_KEYS,
  settle: (given) => given as HyperOptions,
  scale: () => ({ round: "minute", days: 0, square: FEET_IN_SQUARE, unit: "ft" }),
  spellNames: () => [],
  muster: musterUnit,
  mentions: ({ figures }) => ({ near: figures.near }),
  misfit,
  surprises,
  copyState,
  proceed,
  proceedLabel: ({ round }) => (round === 0 ? "Begin the battle" : "Resolve the round"),
  awaiting,
  offers,
  declared,
  refuse,
  perform: declare,
  command,
  suffer,
  dials,
  checks: () => CHECKS,
  refit,
  resume,
  headCount: ({ state }) => state.heads,
  survivors,
  card,
  standing,
  tell,
};
