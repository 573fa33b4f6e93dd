import { effectsOn, squaresInMove } from "../../battle/effects.ts";
import { ignoredAbilities, speedRow } from "../../battle/mustering.ts";
import type { Card, CardRow, Standing } from "../../battle/system.ts";
import { type Dice, formatDice } from "../../dice/notation.ts";
import { capitalised, counted, listed, signed } from "../../problems/words.ts";
import type { AttackKind } from "../../troops/creature.ts";
import { descending } from "./figures.ts";
import { weightOf } from "./forming.ts";
import { ORDERED } from "./initiative.ts";
import { type Casting, damageOf, isAsleep, MISSILE_REACH, MOTIVATIONS, type SquadBattle, type Unit } from "./kit.ts";
import { individualsIn, kindOf, type Organisation, partsInWords } from "./organisation.ts";
import { savingThrow, spellNamed } from "./spellbook.ts";

/** `7 [12]`. */
function bothAcs(ac: number): string {
  return `${String(descending(ac)).replace("-", "−")} [${ac}]`;
}

/** With what a hero adds. */
function damageText(unit: Unit, kind: AttackKind): string | null {
  const dice = damageOf(unit, kind);
  return dice && formatDice({ ...dice, bonus: dice.bonus + unit.figures.motivation.damage });
}

function multiplied(dice: Dice, times: number): string {
  return times === 1 ? formatDice(dice) : `(${formatDice(dice)}) × ${times}`;
}

function effectInWords({ does, save, reach }: Casting): string {
  const what = does === "sleep" ? "hit dice put to sleep" : does;
  const range = reach === 1 ? "adjacent" : `${reach} squares`;
  return `${what}${save ? ", half on a save" : ""}; ${range}`;
}

export function describeCasting(casting: Casting): string {
  return `${multiplied(casting.dice, casting.times)} ${effectInWords(casting)}`;
}

function asWritten(organisation: Organisation): string {
  return typeof organisation === "number" ? String(organisation) : `[${organisation.map(asWritten).join(", ")}]`;
}

function organisationRow({ figures: { organisation, count } }: Unit): CardRow {
  const figure = capitalised(kindOf(organisation));
  if (organisation === 1) return { label: "Unit", figure, reason: "It stands alone" };
  const individuals = individualsIn(organisation);
  const parts = `${partsInWords(organisation)}${typeof organisation === "number" ? "" : `: ${asWritten(organisation)}`}`;
  const heads = count === individuals ? "" : `; ${counted(count, "creature")}, counted by their hit dice`;
  return { label: "Unit", figure: `${figure} of ${individuals}`, reason: parts + heads };
}

function castingRows({ figures, state }: Unit): CardRow[] {
  return figures.castings.map((casting, index) => ({
    label: capitalised(casting.name),
    figure: multiplied(casting.dice, casting.times),
    reason: [
      capitalised(effectInWords(casting)),
      casting.recharge
        ? `back in ${formatDice(casting.recharge)} rounds`
        : `${counted(state.casts[index] ?? 0, "cast")} left`,
      ...(casting.times > 1
        ? [`multiplied by half of ${casting.recharge ? "those that breathe" : "its individuals"}`]
        : []),
    ].join("; "),
  }));
}

function ignoredOf({ plan, figures }: Unit, { options }: SquadBattle): string[] {
  const { troops, spells } = plan;
  const alone = figures.organisation === 1 && troops.some((troop) => weightOf(troop) > 1);
  const uses = ["breath", "spells"];
  if (troops.every(({ immune }) => immune.every((energy) => figures.immune.includes(energy)))) uses.push("immune");
  if (figures.fearless) uses.push("fearless");
  const blows = troops.some(({ melee }) => melee.length > 1 || melee.some((one) => one.count * one.bonuses.length > 1));
  return [
    !plan.general.player && "generals",
    "Drill",
    troops.length > 0 && (alone ? "its own hit points" : "the troops' own hit points, AC and weapons"),
    alone && blows && "all but its first attack",
    ...ignoredAbilities(plan, uses),
    ...spells.map(({ name }) => spellNamed(name) === undefined && `the spell ${name}`),
    spells.some(({ dc }) => dc !== null) && "the DCs of its spells",
    plan.heroes.length > 0 && options.motivation.length === 0 && "its heroes",
  ].filter((line) => typeof line === "string");
}

function hitPointsText({ options }: SquadBattle, { figures, state }: Unit): string {
  return state.rolled ? String(state.most) : `${figures.hd}d${options.hitDie}`;
}

export function card(battle: SquadBattle, unit: Unit): Card {
  const { figures, state, speed, flies } = unit;
  const { organisation, hd, ac, motivation, reasons } = figures;
  const [melee, ranged] = [damageText(unit, "melee"), damageText(unit, "ranged")];
  const [attack, initiative] = [hd + motivation.attack, figures.initiative + motivation.initiative];
  const hp = hitPointsText(battle, unit);
  const motivated = MOTIVATIONS.filter((roll) => motivation[roll] !== 0);
  const row = (label: string, figure: string | null, reason = "", hero = 0): CardRow[] =>
    figure === null ? [] : [{ label, figure, reason: hero === 0 ? reason : `${reason}, ${signed(hero)} for its hero` }];
  const rolling = state.rolled ? `Rolled on ${hd}d${battle.options.hitDie}` : "Rolled when the battle begins";
  const inspiration = listed(motivated.map((roll) => `${signed(motivation[roll])} to ${roll}`));
  return {
    summary: `${organisationRow(unit).figure} · HD ${hd} · ${hp} hp · AC ${bothAcs(ac)}`,
    rows: [
      organisationRow(unit),
      ...row("Hit dice", String(hd), reasons.hd),
      ...row("Hit points", hp, reasons.most ?? rolling),
      ...row("AC", bothAcs(ac), reasons.ac),
      ...row("Attack", signed(attack), "Its hit dice", motivation.attack),
      ...row("Melee", melee, reasons.melee, motivation.damage),
      ...row("Missiles", ranged, `Up to ${MISSILE_REACH} squares; ${reasons.ranged}`, motivation.damage),
      ...row("Initiative", signed(initiative), reasons.initiative, motivation.initiative),
      ...row("Hero", inspiration || null, reasons.hero),
      ...row("Saving throw", String(savingThrow(hd)), "By its hit dice"),
      speedRow(speed, flies, reasons.speed ?? ""),
      ...castingRows(unit),
      ...row("Immune", listed(figures.immune) || null, "All its soldiers are"),
      ...row(
        "Fearless",
        figures.fearless ? "No morale roll, and no sleep" : null,
        reasons.fearless ?? "All its soldiers are",
      ),
    ],
    ignored: ignoredOf(unit, battle),
    stats: {
      kind: kindOf(organisation),
      organisation,
      count: individualsIn(organisation),
      soldiers: figures.count,
      hd,
      hp: state.rolled ? state.most : null,
      ac: descending(ac),
      aac: ac,
      attack,
      melee,
      ranged,
      initiative,
      speed,
      spellMultiplier: figures.castings.find(({ recharge }) => recharge === null)?.times ?? null,
    },
  };
}

export function standing(battle: SquadBattle, unit: Unit): Standing {
  const { figures, state } = unit;
  const acting = battle.active === unit.id && !state.fleeing;
  const rolled = battle.turnOrder.includes(unit.id) && state.initiative < ORDERED;
  const words = (...all: (string | false)[]): string[] => all.filter((word) => word !== false);
  return {
    headline: capitalised(kindOf(figures.organisation)),
    health: state.hp / state.most,
    bar: { now: state.hp, most: state.most, unit: "hp" },
    pips: null,
    conditions: unit.present
      ? words(state.hp === 0 && "Falling", state.fleeing && "Fleeing", isAsleep(battle, unit) && "Asleep")
      : [],
    turn: words(
      rolled && unit.present && `Initiative ${state.initiative}`,
      acting && battle.field.mapped && !state.moved && `Move ${squaresInMove(unit)} sq`,
      acting && "1 attack",
    ),
    facts: [
      { label: "AC", value: bothAcs(figures.ac + effectsOn(unit, "ac", "melee", null)) },
      {
        label: "Attack",
        value: signed(figures.hd + figures.motivation.attack + effectsOn(unit, "attack", "melee", null)),
      },
      { label: "Damage", value: damageText(unit, "melee") ?? damageText(unit, "ranged") ?? "" },
    ],
  };
}
