import { NOBODY } from "../dice/roller.ts";
import type { Battle } from "./battle.ts";
import { expireEffects } from "./effects.ts";
import { because, rollOf } from "./events.ts";
import type { Force } from "./force.ts";
import { nearestFoe } from "./neighbours.ts";
import type { Party, Side } from "./plan.ts";
import { decide, enter, finish, meet, reveal } from "./presence.ts";
import type { ForceOf, Kit } from "./system.ts";

type Arrived<K extends Kit> = (battle: Battle<K>, force: ForceOf<K>) => void;

/** Starts the next round and brings in the forces that are due. `arrived` is told of each once all are in. */
export function beginRound<K extends Kit>(battle: Battle<K>, arrived: Arrived<K> | null): void {
  battle.round++;
  battle.events?.push({ type: "round", round: battle.round });
  if (!battle.isRoutine()) bringIn(battle, arrived);
}

function bringIn<K extends Kit>(battle: Battle<K>, arrived: Arrived<K> | null): void {
  const { round } = battle;
  if (round > LONGEST_WAIT && !battle.field.mapped) endStandOff(battle);
  let entered: ForceOf<K>[] | null = null;
  for (const force of battle.forces) {
    if (force.present) {
      if (round === 1 && force.hidden) meet(battle, force);
    } else if (force.gone === null && force.plan.arrives <= round && enter(battle, force)) {
      battle.events?.push({ type: "arrive", force: force.id });
      meet(battle, force);
      entered ??= [];
      entered.push(force);
    }
  }
  if (entered !== null && arrived !== null) for (const force of entered) arrived(battle, force);
}

const LONGEST_WAIT = 5;

/** Without a map, armies that are all in hiding could never find each other, so after a time they come out. */
function endStandOff(battle: Battle): void {
  const lurkers = battle.lurkers();
  if (lurkers.length < 2 || battle.forces.some((force) => force.present && !force.hidden)) return;
  const { team } = battle.force(lurkers[0] as number);
  if (lurkers.some((id) => battle.force(id).team !== team)) for (const id of lurkers) reveal(battle, battle.force(id));
}

/** Ends a round: modifiers run out, and the battle ends if it is decided, a side has held out, or time is up. */
export function endRound(battle: Battle): void {
  const { forces } = battle;
  for (let id = 0; id < forces.length; id++) {
    if ((forces[id] as Force).effects.length > 0) expireEffects(battle, forces[id] as Force, false);
  }
  if (!battle.isRoutine()) judge(battle);
  if (battle.round >= battle.options.roundLimit && battle.outcome === null) finish(battle, NOBODY, "limit");
}

function judge(battle: Battle): void {
  const { round, forces } = battle;
  decide(battle);
  if (battle.outcome !== null) return;
  let holder = NOBODY;
  let rivals = false;
  const { sides } = battle.setup;
  for (let side = 0; side < sides.length; side++) {
    const { holdUntil, team } = sides[side] as Side;
    if (holdUntil !== round || !isOnField(forces, side)) continue;
    rivals ||= holder !== NOBODY && holder !== team;
    holder = team;
  }
  if (holder !== NOBODY) finish(battle, rivals ? NOBODY : holder, "held");
}

function isOnField(forces: readonly Force[], side: number): boolean {
  return forces.some((force) => force.present && force.side === side);
}

/** The enemy that the party goes for when its file names none, given the force that it is with. */
type Aim<K extends Kit> = (battle: Battle<K>, host: ForceOf<K>) => ForceOf<K> | null;

/** The party's usual toll falls late in each round, unless the GM has entered its deeds for that round. */
export function takeToll<K extends Kit>(battle: Battle<K>, aim: Aim<K> = nearestFoe): void {
  if (!battle.isRoutine()) takeTolls(battle, aim);
}

function takeTolls<K extends Kit>(battle: Battle<K>, aim: Aim<K>): void {
  const { sides } = battle.setup;
  for (let side = 0; side < sides.length; side++) {
    const party = sides[side]?.party ?? null;
    if (party !== null && battle.partyRound !== battle.round && battle.outcome === null)
      tollOf(battle, side, party, aim);
  }
}

function tollOf<K extends Kit>(
  battle: Battle<K>,
  side: number,
  { toll, deed, target: named }: Party,
  aim: Aim<K>,
): void {
  // The party is with the force that its heroes joined, or else with the side's first.
  const own = battle.forces.filter((force) => force.present && force.side === side);
  const host = own.find((force) => force.plan.heroes.length > 0) ?? own[0];
  if (host === undefined) return;
  const target = battle.foes(host).includes(named) ? battle.force(named) : aim(battle, host);
  if (target === null) return;
  const reasons = battle.reasons();
  const rolled = battle.dice.roll(toll.count, toll.faces, "the party's toll", host.id);
  const amount = Math.max(0, rolled + because(reasons, toll.bonus, "bonus"));
  battle.events?.push({
    type: "deed",
    target: target.id,
    deed,
    amount,
    party: true,
    rolls: [rollOf("Toll", toll, rolled, reasons)],
  });
  if (amount > 0) battle.system.suffer(battle, target, deed, amount);
}
