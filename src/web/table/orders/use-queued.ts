import { useEffect, useState } from "react";
import type { Game } from "../../../play/game.ts";
import type { Intent } from "./runs.ts";

export type Queued = ReadonlyMap<number, Intent>;

export const NO_ORDERS: Queued = new Map();

/** Tells this moment of this battle from any other, so that orders are never taken up where they were not given. */
function momentOf({ lines, state }: Game): string {
  return `${lines.length} ${state.dice}`;
}

function recall(key: string, moment: string): Queued {
  try {
    const kept = JSON.parse(sessionStorage.getItem(key) ?? "{}") as Record<string, [number, Intent][]>;
    return new Map(kept[moment]);
  } catch {
    // A browser that keeps nothing asks the GM again as each force's turn comes.
    return NO_ORDERS;
  }
}

/** Orders for forces whose turn has not come. The tab keeps them through a reload, or a look at another screen. */
export function useQueued(id: string, game: Game): [Queued, (queued: Queued) => void] {
  const [key, moment] = [`warmuster-queued ${id}`, momentOf(game)];
  const [queued, setQueued] = useState(() => recall(key, moment));
  useEffect(() => {
    try {
      if (queued.size === 0) sessionStorage.removeItem(key);
      else sessionStorage.setItem(key, JSON.stringify({ [moment]: [...queued] }));
    } catch {
      // As above.
    }
  }, [key, moment, queued]);
  return [queued, setQueued];
}
