import { useEffect, useRef, useState, useSyncExternalStore } from "react";
import type { BattleState } from "../../battle/battle.ts";
import { witness } from "../../render/players-view.ts";
import { useRoute } from "../app/route.ts";
import { Signal } from "../store/signal.ts";
import type { OpenBattle } from "../store/use-battle.ts";
import { chosenAudience } from "./audience.ts";
import { broadcast } from "./broadcast.ts";

const LINES = 150;
const KEY = `warmuster-shown ${location.pathname}`;

/** Only the battle that the GM has chosen is shown, so another can be opened or prepared in safety. */
let shown: string | null = null;
const choice = new Signal();

function recall(): void {
  try {
    shown = localStorage.getItem(KEY);
  } catch {
    // A browser that keeps nothing forgets the choice when the page is loaded again.
  }
  choice.raise();
}

// Another tab's choice can end this one's showing, but never begin it: the battle here may be stale.
addEventListener("storage", ({ key, newValue }) => {
  if (key !== KEY || newValue === shown) return;
  shown = null;
  choice.raise();
});

/** Null blanks the screens. */
export function showBattle(id: string | null): void {
  shown = id;
  if (id === null) broadcast.show(null);
  choice.raise();
  try {
    if (id === null) localStorage.removeItem(KEY);
    else localStorage.setItem(KEY, id);
  } catch {
    // As above.
  }
}

function namesInSight(state: BattleState | null): Set<string> {
  const inSight = state?.forces.filter(({ hidden, present, gone }) => !hidden && (present || gone !== null));
  return new Set(inSight?.map(({ plan }) => plan.name));
}

/** Keeps the players' screens up with this battle, if it is the chosen one, and says whether they show it. */
export function useShowing({ id, game, state, settings }: OpenBattle): boolean {
  const chosen = useSyncExternalStore(choice.subscribe, () => shown === id);
  useEffect(recall, []);
  const atTable = useRoute().screen === "table";
  const [watcher] = useState(witness);
  const allowed = useRef<Set<string> | null>(null);
  useEffect(() => {
    if (game === null || state === null) return;
    // A force that is added in Muster is not yet marked as hidden, so it waits until the GM is back at the table.
    if (atTable || !chosen || allowed.current === null) allowed.current = namesInSight(state);
    if (!chosen) return;
    const veiled = state.forces.filter(({ plan }) => !allowed.current?.has(plan.name)).map((force) => force.id);
    const audience = chosenAudience(settings, state);
    broadcast.show(audience && watcher.view(game, { ...audience, veiled }, LINES));
  }, [chosen, atTable, game, state, settings, watcher]);
  return chosen && (state === null || chosenAudience(settings, state) !== null);
}
