// The two ends of a fighter in another thread.
import type { BattleState } from "../battle/battle.ts";
import { systems } from "../rules/index.ts";
import type { Fighter } from "./crew.ts";
import type { Tally } from "./tally.ts";
import { Arena, type Batch } from "./trials.ts";

/**
 * A batch on its way to a thread. Its state is left out when it is the same as the last one's. It goes as JSON, since
 * parsing interns the words that the rules compare, and cloning does not.
 */
export type Dispatch = Omit<Batch, "state"> & { readonly state: string | null };

/** What a worker says: first the systems that it has, which leave out any that the user registers, and then tallies. */
export type Answer = string[] | Tally;

/** The worker's end. `now` is a clock in milliseconds, and `stint` how long it fights before it answers. */
export function outpost(answer: (answer: Answer) => void, now: () => number, stint: number): (sent: Dispatch) => void {
  const arena = new Arena();
  let last: BattleState;
  answer(systems().map(({ key }) => key));
  return (dispatch) => {
    if (dispatch.state !== null) last = JSON.parse(dispatch.state);
    const until = now() + stint;
    answer(arena.fight({ ...dispatch, state: last }, () => now() >= until));
  };
}

/** The file's text and the map's picture may run to megabytes, and the rules read neither. */
function travelling(state: BattleState): string {
  const { setup } = state;
  return JSON.stringify({
    ...state,
    setup: { ...setup, source: "", map: setup.map && { ...setup.map, picture: null } },
  });
}

/** A worker as a member of a crew, once it has started. `heard` waits for its next answer. */
export async function fighterAt(send: (dispatch: Dispatch) => void, heard: () => Promise<Answer>): Promise<Fighter> {
  const known = (await heard()) as string[];
  let last: BattleState | null = null;
  return {
    knows: (rules) => known.includes(rules),
    fight: async (batch) => {
      send({ ...batch, state: batch.state === last ? null : travelling(batch.state) });
      last = batch.state;
      return (await heard()) as Tally;
    },
  };
}
