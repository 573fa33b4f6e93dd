import { because, type Reasons, rollOf } from "../../battle/events.ts";
import { changeSide, leave } from "../../battle/presence.ts";
import { dice } from "../../dice/notation.ts";
import { drillCheck, FUMBLED, PASSED } from "./drill.ts";
import { CLOSE, type LayeredBattle, type LayeredForce, OPEN } from "./kit.ts";

export const ROUT_DC = 15;

/** The biggest enemy force that is on the field and in sight; the first listed among equals. */
export function biggestFoe(battle: LayeredBattle, force: LayeredForce): LayeredForce | null {
  let biggest: LayeredForce | null = null;
  for (const foe of battle.forces) {
    if (foe.team === force.team || !foe.present || foe.hidden) continue;
    if (biggest === null || foe.state.size > biggest.state.size) biggest = foe;
  }
  return biggest;
}

/** 15, and 1 more for each Size by which the biggest enemy is bigger. */
export function routDc(battle: LayeredBattle, force: LayeredForce, reasons: Reasons): number {
  const bigger = (biggestFoe(battle, force)?.state.size ?? 0) - force.state.size;
  return ROUT_DC + because(reasons, Math.max(0, bigger), "bigger enemy");
}

function canBreak(battle: LayeredBattle, force: LayeredForce): boolean {
  return battle.options.morale !== "off" && !force.state.routing && !force.figures.fearless;
}

/** The check that losses call for. `harder` is what fallen special units add to its DC. */
export function checkMorale(battle: LayeredBattle, force: LayeredForce, harder = 0): void {
  if (!canBreak(battle, force)) return;
  const reasons = battle.reasons();
  const dc = routDc(battle, force, reasons) + because(reasons, harder, "special units down");
  suffer(battle, force, moraleRoll(battle, force, dc, reasons));
}

export function moraleRoll(
  battle: LayeredBattle,
  force: LayeredForce,
  dc: number,
  reasons: Reasons,
  modifier = 0,
): number {
  const { morale, desertOn } = battle.options;
  const about = morale === "loyalty" ? desertOn : "";
  return drillCheck(battle, force, morale === "loyalty" ? "loyalty" : "rout", dc, reasons, about, modifier);
}

/** On first facing the enemy, each force that is no bigger than the biggest of them checks. All roll before any breaks. */
export function faceTheEnemy(battle: LayeredBattle, forces: readonly LayeredForce[]): void {
  if (battle.options.morale === "off") return;
  const failures: [LayeredForce, number][] = [];
  const biggestAgainst: number[] = [];
  for (const force of forces) {
    if (!force.present || !canBreak(battle, force)) continue;
    biggestAgainst[force.team] ??= biggestFoe(battle, force)?.state.size ?? -1;
    if ((biggestAgainst[force.team] as number) < force.state.size) continue;
    const reasons = battle.reasons();
    const verdict = moraleRoll(battle, force, routDc(battle, force, reasons), reasons);
    if (verdict !== PASSED) failures.push([force, verdict]);
  }
  for (const [force, verdict] of failures) suffer(battle, force, verdict);
}

/** What the verdict of a rout or loyalty check does. */
export function suffer(battle: LayeredBattle, force: LayeredForce, verdict: number): void {
  if (verdict === PASSED) return;
  if (battle.options.morale === "loyalty") {
    desert(battle, force, verdict);
    return;
  }
  rout(battle, force);
  if (verdict === FUMBLED) barRallying(battle, force);
}

function desert(battle: LayeredBattle, force: LayeredForce, verdict: number): void {
  const lenient = battle.options.desertOn === "fumble";
  if (lenient && verdict !== FUMBLED) return;
  force.broke = true;
  const enemy = !lenient && verdict === FUMBLED ? biggestFoe(battle, force) : null;
  if (enemy === null) {
    leave(battle, force, "deserted");
    return;
  }
  changeSide(battle, force, enemy.side);
  force.state.actions = 0;
  battle.events?.push({ type: "defected", force: force.id, team: force.team });
}

/** Routing starts at once: the force is helpless, has no formation, and loses whatever it was doing. */
export function rout(battle: LayeredBattle, force: LayeredForce): void {
  const { state } = force;
  state.routing = true;
  state.rallyFrom = 0;
  state.formation = CLOSE;
  state.stance = OPEN;
  state.resting = false;
  state.readied = null;
  state.actions = 0;
  force.broke = true;
  force.flight = 0;
  battle.events?.push({ type: "routed", force: force.id });
}

const BARRED_ROUNDS = dice(1, 4);

function barRallying(battle: LayeredBattle, force: LayeredForce): void {
  if (!battle.options.fumbles) return;
  const rounds = battle.dice.roll(1, BARRED_ROUNDS.faces, "rounds with no rally", force.id);
  force.state.rallyFrom = battle.round + rounds + 1;
  battle.events?.push({ type: "barred", force: force.id, rolls: [rollOf("Rounds", BARRED_ROUNDS, rounds, null)] });
}

/** A broken force flees for one turn before it may try to rally. */
export function mayRally(battle: LayeredBattle, force: LayeredForce): boolean {
  return force.flight > 0 && battle.round >= force.state.rallyFrom;
}

export function tryRally(
  battle: LayeredBattle,
  force: LayeredForce,
  givenDc: number | null = null,
  modifier = 0,
): boolean {
  const reasons = battle.reasons();
  const dc = givenDc ?? (battle.options.rallyDc === "size" ? routDc(battle, force, reasons) : ROUT_DC);
  const verdict = drillCheck(battle, force, "rally", dc, reasons, "", modifier);
  if (verdict === FUMBLED) barRallying(battle, force);
  if (verdict === PASSED) steady(battle, force);
  return verdict === PASSED;
}

export function steady(battle: LayeredBattle, force: LayeredForce): void {
  force.state.routing = false;
  force.state.formation = battle.options.rallied;
  force.flight = 0;
}
