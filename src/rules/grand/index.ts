import { ignoredAbilities, speedRow } from "../../battle/mustering.ts";
import type { Card } from "../../battle/system.ts";
import { formatDice } from "../../dice/notation.ts";
import { numeral, signed } from "../../problems/words.ts";
import { diceOf } from "../layered/attack.ts";
import { commonStats, damageOf, drillRow, leadingRows, row, sizeTitle, summaryOf } from "../layered/card.ts";
import { isOnChecklist } from "../layered/checklist.ts";
import { COMMON } from "../layered/common.ts";
import { musterUnder } from "../layered/figures.ts";
import { CHECKLIST_KEYS, lawsOf, musteringOf } from "../layered/keys.ts";
import {
  CLOSE,
  type CommonOrder,
  type LayeredBattle,
  type LayeredForce,
  type LayeredOrder,
  type LayeredSystem,
  type Weapon,
} from "../layered/kit.ts";
import { commonOffers, plainOffer, routOffers } from "../layered/offers.ts";
import { attack, defend, performCommon, refuseCommon, routRefusal } from "../layered/orders.ts";
import { SPELL_DEFINITIONS, spellbook } from "../layered/spellbook.ts";
import { afterOrder, spend } from "../layered/turns.ts";
import { command } from "./commander.ts";
import { GRAND_OPTIONS, GRAND_STATS, type GrandOptions, workOut } from "./figures.ts";
import { surprises } from "./surprises.ts";

const LEAST_ARMY = 1000;

function perform(battle: LayeredBattle, order: LayeredOrder): void {
  const force = battle.force(battle.active);
  if (order.type === "attack") attack(battle, force, order);
  else if (order.type === "defend") takeDefence(battle, force, order.whole ?? false);
  else {
    performCommon(battle, force, order as CommonOrder);
    return;
  }
  afterOrder(battle, force);
}

/** Defending needs no check here, and a whole turn of it may win back a Size. */
function takeDefence(battle: LayeredBattle, force: LayeredForce, whole: boolean): void {
  const fresh = force.state.actions === 2;
  spend(force, whole ? 2 : 1, false);
  defend(force);
  force.state.resting = fresh;
  battle.events?.push({ type: "defend", force: force.id });
}

function card(battle: LayeredBattle, force: LayeredForce): Card {
  const weapon = force.figures.melee as Weapon;
  const { troops } = force.plan;
  return {
    summary: summaryOf(force),
    rows: [
      ...leadingRows(battle, force),
      row(force, "melee", "Might", signed(weapon.might)),
      {
        label: "Damage",
        figure: damageOf(force, weapon),
        reason: `The dice of a ${sizeTitle(force.state.size)} force; they shrink with its Size`,
      },
      drillRow(battle, force),
      speedRow(force.speed, force.flies, force.figures.reasons.speed ?? ""),
    ],
    ignored: [
      ...(troops.some(({ ranged }) => ranged.length > 0) ? ["ranged attacks"] : []),
      ...ignoredAbilities(force.plan, ["breath", "immune", "fearless", "spells"], isOnChecklist),
    ],
    stats: { ...commonStats(force), dice: formatDice(diceOf(force, weapon)), might: weapon.might },
  };
}

export const grand: LayeredSystem = {
  ...COMMON,
  key: "grand",
  title: "Grand Scale",
  goodFor: "A whole war between legions of thousands, a month or a week at a turn.",
  summary: [
    {
      heading: "The turn",
      text: "A move and an attack, two moves, or a full attack, in initiative order. A move is speed ÷ 5 squares. Only adjacent forces fight.",
    },
    {
      heading: "Attack",
      text: "d20 + Drill + the general's Int against AC, with another attack at Drill 6, 11 and 16. A confirmed natural 20 doubles dice and Might.",
    },
    {
      heading: "Damage",
      text: "The dice of the attacker's present Size + Might: 1d3, 1d4, 1d6, 1d8, 1d10, 2d6, 2d8, 3d6, 3d8. Each layer that falls is a Size, and damage carries over.",
    },
    {
      heading: "Drill checks",
      text: "d20 + Drill + the general's Int. At the start, and on losing a Size: DC 15 + the Sizes by which the biggest enemy is bigger, or rout (or desert, under loyalty).",
    },
    {
      heading: "Routing",
      text: "−5 AC, and +4 to hit it. It flees one move a turn, and adjacent enemies strike. From its second turn it may rally, DC 15.",
    },
    {
      heading: "Defend",
      text: "+4 AC, or +2 AC and −4 to attack. A whole turn of it, with no damage taken, wins back one Size.",
    },
    { heading: "Retreat", text: "Flight by choice. Adjacent enemies strike, and may then let it go." },
    {
      heading: "Defeat",
      text: "The characters of a destroyed force make a Fortitude save, DC 15 + the biggest enemy's Size (Fine is 0).",
    },
  ],
  fileKeys: { options: GRAND_OPTIONS, definitions: SPELL_DEFINITIONS, force: CHECKLIST_KEYS, stats: GRAND_STATS },
  settle: (given) => {
    const options = given as GrandOptions;
    const { morale, desertOn } = options;
    const footprints = new Array<number>(9).fill(1);
    return lawsOf(
      options,
      {
        morale,
        desertOn,
        calledShotPenalty: 0,
        formations: [],
        carryOver: true,
        mercy: true,
        rallied: CLOSE,
        footprints,
        baseAttack: "Drill",
        leadership: "Int",
      },
      true,
    );
  },
  scale: (laws) =>
    musteringOf<GrandOptions>(laws).turn === "month"
      ? { round: "month", days: 28, square: 112, unit: "miles" }
      : { round: "week", days: 7, square: 28, unit: "miles" },
  spellNames: (laws) => [...spellbook(musteringOf<GrandOptions>(laws).spells).values()].map(([name]) => name),
  muster: (plan, laws, clerk) => musterUnder(grand, plan, laws, clerk, "Split it."),
  workOut,
  readiedSpell: null,
  misfit: ({ setup, forces }) => {
    const armies = setup.teams.map((_, team) =>
      forces.reduce((sum, force) => sum + (force.team === team ? force.figures.count : 0), 0),
    );
    if (Math.min(...armies) >= LEAST_ARMY) return null;
    return `Grand Scale counts soldiers in hundreds, and is the wrong system below about ${numeral(LEAST_ARMY)} a side; one side here has ${numeral(Math.min(...armies))}.`;
  },
  surprises,
  offers: (battle, force) =>
    force.state.routing
      ? routOffers(battle, force)
      : commonOffers(battle, force, [
          plainOffer(
            battle,
            "Defend and recover",
            "defend",
            "The whole turn: +4 AC, and a Size back if it is not hurt.",
            { type: "defend", force: force.id, whole: true },
          ),
          plainOffer(battle, "Defend", "defend", "A move action: +4 AC, or +2 AC and −4 to hit if it attacks.", {
            type: "defend",
            force: force.id,
          }),
        ]),
  refuse: (battle, order) => {
    const force = battle.force(order.force);
    return routRefusal(battle, force, order.type) ?? refuseCommon(battle, force, order as CommonOrder);
  },
  perform,
  command,
  card,
};
