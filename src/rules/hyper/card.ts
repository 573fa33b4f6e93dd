import { effectsOn } from "../../battle/effects.ts";
import { ignoredAbilities, speedRow } from "../../battle/mustering.ts";
import type { Card, CardRow, Standing } from "../../battle/system.ts";
import { capitalised, counted, listed, numeral, signed } from "../../problems/words.ts";
import { EACH_FURTHER, ownBonus } from "./attack.ts";
import { fullBonus } from "./council.ts";
import { FEARS, FEET_IN_SQUARE, type HyperBattle, mixOf, STEADY, type Strike, strengthOf, type Unit } from "./kit.ts";
import { percentOf, survivorsInWords } from "./losses.ts";
import { describeOrder, percentWords } from "./words.ts";

function strikesOf(unit: Unit): Strike[] {
  const { melee, ranged } = mixOf(unit);
  return [melee, ranged].filter((strike) => strike !== null);
}

function strikeRow({ figures }: Unit, strike: Strike): CardRow {
  const { kind, name, bonus, further, partners, multiplier, increment, reach, harmsStone } = strike;
  const reasons = [
    figures.reasons[kind],
    `${name} ${signed(bonus)}${further > 0 ? `, and +${EACH_FURTHER} for each of ${counted(further, "further attack")}` : ""}`,
    `×${multiplier} on a natural 20`,
    further > partners && `${signed(bonus + EACH_FURTHER * partners)} in a single attack or a charge`,
    kind === "ranged" && `${increment} ft increment, up to ${numeral(reach * FEET_IN_SQUARE)} ft`,
    harmsStone && "harms stone",
  ];
  return {
    label: capitalised(kind),
    figure: `${signed(fullBonus(strike))} ×${multiplier}`,
    reason: capitalised(reasons.filter(Boolean).join("; ")),
  };
}

function countRow({ options }: HyperBattle, unit: Unit): CardRow {
  const { small, count, mixes, hp } = unit.figures;
  const reasons = [
    small
      ? `A small unit: percentages come off its ${numeral(hp)} hit points`
      : `Handed to the GM at ${options.individualScale} or fewer`,
    mixes.length > 1 && !small && `lost in this order: ${mixes.map(({ weakest }) => weakest).join(", then ")}`,
    unit.state.heads < count && unit.state.heads > 0 && `left: ${survivorsInWords(unit)}`,
  ];
  return { label: "Count", figure: numeral(count), reason: reasons.filter(Boolean).join("; ") };
}

function nerveRow({ figures: { fearless, breakAt, small, count }, plan }: Unit): CardRow {
  const at = small ? `${percentWords(100 * breakAt)} of its hit points` : numeral(Math.floor(breakAt * count + 1e-9));
  const quits = breakAt === 0 || plan.tactic === "stand" ? "never quits the field" : `quits the field at ${at}`;
  return {
    label: "Nerve",
    figure: fearless ? "Fearless" : "30/50/70%",
    reason: `${fearless ? "No loss shakes it" : "Shaken, Frightened and Panicked by a round's losses"}; the automatic commander ${quits}`,
  };
}

export function card(battle: HyperBattle, unit: Unit): Card {
  const { plan, figures, state } = unit;
  const { ac, dodge, acReason, melee, ranged, skills } = mixOf(unit);
  const stats = (strike: Strike | null): object | null =>
    strike && { bonus: fullBonus(strike), multiplier: strike.multiplier };
  const best = Math.max(...strikesOf(unit).map(fullBonus));
  return {
    summary: [counted(figures.count, "soldier"), Number.isFinite(best) && signed(best), `AC ${ac}`]
      .filter(Boolean)
      .join(" · "),
    rows: [
      countRow(battle, unit),
      {
        label: "AC",
        figure: String(ac),
        reason: `${figures.reasons.ac ?? acReason}${dodge > 0 ? `; ${ac - dodge} flat-footed` : ""}`,
      },
      ...strikesOf(unit).map((strike) => strikeRow(unit, strike)),
      {
        label: "Hide · Spot",
        figure: `${signed(skills.hide)} · ${signed(skills.spot)}`,
        reason: figures.reasons.skills ?? "Its soldiers' average",
      },
      nerveRow(unit),
      speedRow(unit.speed, unit.flies, figures.reasons.speed ?? ""),
      ...(figures.potions > 0
        ? [{ label: "Potions", figure: numeral(state.potions), reason: `Of ${numeral(figures.potions)}` }]
        : []),
      ...(figures.near.length > 0
        ? [
            {
              label: "Near",
              figure: String(figures.near.length),
              reason: `Shares overflow with ${listed(figures.near)}`,
            },
          ]
        : []),
    ],
    ignored: [
      "generals",
      "Drill",
      ...(strikesOf(unit).length > 0 ? ["damage dice", "threat ranges"] : []),
      ...ignoredAbilities(plan, figures.fearless ? ["fearless", "mount"] : ["mount"]),
    ],
    stats: {
      count: figures.count,
      ac,
      flatFooted: ac - dodge,
      speed: unit.speed,
      melee: stats(melee),
      ranged: stats(ranged),
      small: figures.small,
    },
  };
}

export function standing(battle: HyperBattle, unit: Unit): Standing {
  const { figures, state } = unit;
  const health = strengthOf(unit);
  const conditions = [
    state.fear !== STEADY && capitalised(FEARS[state.fear] as string),
    unit.flight > 0 && "Retreating",
  ];
  const deeds = state.heads > 0 ? percentOf(unit) : 0;
  // Losses land as the round ends, so until then nothing else shows that a deed has counted.
  const due = deeds === 0 ? [] : [`${deeds > 0 ? "Losing" : "Regaining"} ${percentWords(Math.abs(deeds))}`];
  return {
    headline: counted(state.heads, "soldier"),
    health,
    bar: figures.small
      ? { now: Math.ceil(health * figures.hp - 1e-9) + 0, most: Math.ceil(figures.hp), unit: "hp" }
      : { now: state.heads, most: figures.count, unit: "soldiers" },
    pips: null,
    conditions: unit.gone === null ? conditions.filter((condition) => typeof condition === "string") : [],
    turn: unit.present ? [...(state.order === null ? [] : [describeOrder(battle, state.order)]), ...due] : [],
    facts: [
      ...strikesOf(unit).map((strike) => ({
        label: capitalised(strike.name),
        value: `${signed(ownBonus(unit, strike, true, null))} ×${strike.multiplier}`,
      })),
      { label: "AC", value: String(mixOf(unit).ac + effectsOn(unit, "ac", null, null)) },
      ...(deeds === 0
        ? []
        : [{ label: deeds > 0 ? "Lost this round" : "Restored this round", value: percentWords(Math.abs(deeds)) }]),
      ...(unit.gone === "handed over" ? [{ label: "For the GM to play", value: survivorsInWords(unit) }] : []),
    ],
  };
}
