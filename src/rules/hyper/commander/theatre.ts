// The commander without a map, where everyone is adjacent and the only choices are whom to attack, and with what.
import { MOST_WEIGHED } from "../../../command/odds.ts";
import { CHARGE } from "../attack.ts";
import { councilOf } from "../council.ts";
import { type Declaration, type HyperBattle, mixOf, type Unit } from "../kit.ts";
import { attackOrder, canHarm, defendOrder, expected, helplessOrder, orderFor } from "./orders.ts";

function bestPercent(battle: HyperBattle, unit: Unit, foe: Unit): number {
  const { melee, ranged } = mixOf(unit);
  return Math.max(
    melee === null ? 0 : expected(battle, unit, melee, true, foe, 1),
    ranged === null ? 0 : expected(battle, unit, ranged, true, foe, 1),
  );
}

function chooseFoe(battle: HyperBattle, unit: Unit): Unit | null {
  const council = councilOf(battle);
  const ranking = council.ranking(battle, unit);
  let best: Unit | null = null;
  let most = 0;
  for (let place = ranking.length - 1; place >= Math.max(0, ranking.length - MOST_WEIGHED); place--) {
    const foe = battle.force(ranking[place] as number);
    const value = council.worthOf(battle, unit, foe) * bestPercent(battle, unit, foe);
    if (value <= most) continue;
    best = foe;
    most = value;
  }
  if (best !== null) return best;
  for (const id of battle.turnOrder) {
    const foe = battle.force(id);
    if (foe.present && !foe.hidden && foe.team !== unit.team && canHarm(battle, unit, foe)) return foe;
  }
  return null;
}

/** Below this mean per cent, a charge's +2 is worth its loss of AC to any commander. */
const FEEBLE = 0.35;

export function theatreOrder(battle: HyperBattle, unit: Unit): Declaration {
  const foes = battle.foes(unit);
  if (foes.length === 0) return defendOrder(unit);
  const foe = foes.length === 1 ? battle.force(foes[0] as number) : chooseFoe(battle, unit);
  if (foe === null) return helplessOrder(battle, unit);
  const { melee, ranged } = mixOf(unit);
  const { tactic } = unit.plan;
  const blow = melee === null ? 0 : expected(battle, unit, melee, true, foe, 1);
  const shot = ranged === null ? 0 : expected(battle, unit, ranged, true, foe, 1);
  const best = Math.max(blow, shot);
  const bold = tactic === "attack" || (best < FEEBLE && (tactic === "auto" || best === 0));
  if (melee !== null && bold && expected(battle, unit, melee, false, foe, 1, CHARGE) > best)
    return orderFor(unit, "charge", foe.id);
  if (ranged !== null && shot > 0 && (shot > blow || tactic === "skirmish"))
    return attackOrder(unit, ranged, foe, true);
  return melee !== null && blow > 0 ? attackOrder(unit, melee, foe, true) : helplessOrder(battle, unit);
}
