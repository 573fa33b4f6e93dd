// What hangs on a roll that the table is asked for. It is read from rehearsals of the order, so no rule is told twice.
import type { BattleState } from "../battle/battle.ts";
import { carryOut } from "../battle/conduct.ts";
import type { BattleEvent, Roll } from "../battle/events.ts";
import type { Order } from "../battle/orders.ts";
import type { Hand, RollRequest } from "../dice/roller.ts";
import { openBattle } from "../rules/index.ts";
import { seat, type Table } from "./game.ts";
import { isCoreEvent } from "./telling.ts";

export interface Stakes {
  /** The name of the force or the structure that the roll is against. */
  readonly target: string | null;
  /** Its modifiers, and its mark unless that is still to be rolled. */
  readonly roll: Pick<Roll, "modifiers" | "against">;
  /** What the dice must show, or whether they matter; null for a roll that does not pass or fail. */
  readonly needs: { readonly least: number } | { readonly most: number } | "anything" | "impossible" | null;
}

interface Thrown {
  readonly event: BattleEvent;
  readonly roll: Roll;
}

const LOWEST: Hand = ({ count }) => count;
const HIGHEST: Hand = ({ count, faces }) => count * faces;

/** A roll is on record well within this many more. Dice that always fall the same would break a tie for ever. */
const MOST_LATER = 100;
const ENOUGH = Symbol("enough");

/** Every roll of the order, if the open question is answered with `shown`. The battle's own dice stop at the question. */
function rehearse(state: BattleState, order: Order, table: Table, shown: number, later: Hand): Thrown[] {
  const battle = openBattle(state);
  const events: BattleEvent[] = [];
  battle.events = events;
  seat(battle, table, () => {
    battle.dice.seed(0, 0);
    let thrown = 0;
    battle.dice.hand = (request) => {
      if (++thrown > MOST_LATER) throw ENOUGH;
      return later(request);
    };
    battle.ask = () => null;
    return shown;
  });
  try {
    carryOut(battle, order);
  } catch (stop) {
    if (stop !== ENOUGH) throw stop;
  }
  return events.flatMap((event) => (event.rolls ?? []).map((roll) => ({ event, roll })));
}

function succeeds({ event, roll }: Thrown): boolean | null {
  if ("passed" in event) return event.passed === null ? null : event.passed === true;
  if (!isCoreEvent(event)) return null;
  if (event.type === "attack") return roll === event.rolls[0] ? event.hit : event.critical;
  if (event.type === "batter") return event.damage > 0;
  return event.type === "survival" ? event.fate === "survived" : null;
}

/** Found by halving, so natural 1s and 20s, ties and rolls under a score are all as the rules have them. */
function needed(least: number, most: number, passes: (shown: number) => boolean | null): Stakes["needs"] {
  const lowPasses = passes(least);
  if (lowPasses === null) return null;
  if (lowPasses === passes(most)) return lowPasses ? "anything" : "impossible";
  let [low, high] = [least, most];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (passes(middle) === lowPasses) low = middle;
    else high = middle;
  }
  return lowPasses ? { most: low } : { least: high };
}

/** For an order that has stopped to ask for `request`. Null if the roll leaves no record, as when it breaks a tie. */
export function stakesOf(state: BattleState, order: Order, table: Table, request: RollRequest): Stakes | null {
  const [least, most] = [request.count, request.count * request.faces];
  const rolls = (shown: number, later = LOWEST): Thrown[] => rehearse(state, order, table, shown, later);
  const [low, high] = [rolls(least), rolls(most)];
  const place = high.findIndex(({ roll }, index) => roll.rolled === most && low[index]?.roll.rolled === least);
  const thrown = high[place];
  if (thrown === undefined) return null;

  const { event, roll } = thrown;
  const settled = rolls(most, HIGHEST)[place]?.roll.against?.value === roll.against?.value;
  const against = settled ? roll.against : null;
  const passes = (shown: number): boolean | null => {
    const tried = (shown === least ? low : shown === most ? high : rolls(shown))[place];
    return tried === undefined ? null : succeeds(tried);
  };
  const battle = openBattle(state);
  const structure = "structure" in event ? battle.field.structures[Number(event.structure)] : undefined;
  const foe = event.target === request.force ? undefined : battle.forces[event.target ?? -1];
  return {
    target: foe?.plan.name ?? structure?.name ?? null,
    roll: { modifiers: roll.modifiers, against },
    needs: against && needed(least, most, passes),
  };
}
