import { useEffect, useEffectEvent } from "react";
import type { BattleActions } from "../store/use-battle.ts";

/**
 * A field keeps the focus once its value is entered, and there Ctrl+Z would undo only letters. So while nothing is half
 * typed it undoes the edit; and what is half typed is entered before the page can be left.
 */
export function useTyping({ undo, redo }: Pick<BattleActions, "undo" | "redo">): void {
  const travel = useEffectEvent((back: boolean): void => (back ? undo() : redo()));
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    let typing: HTMLElement | null = null;
    const settle = (): void => {
      typing = null;
    };
    const onInput = ({ target }: Event): void => {
      const text = target instanceof HTMLElement && target.matches("textarea, input:not([type])");
      typing = text ? target : null;
    };
    const onKeyDown = (event: KeyboardEvent): void => {
      const { key, target, shiftKey } = event;
      if (!(target instanceof HTMLElement) || !target.matches("main :is(input:not([type]), select)")) return;
      if (key === "Enter" || key === "Escape") settle();
      if (typing !== null || !(event.ctrlKey || event.metaKey) || !/^[zy]$/i.test(key)) return;
      event.preventDefault();
      travel(key.toLowerCase() === "z" && !shiftKey);
    };
    const onLeaving = (event: Event): void => {
      if (typing === null || !typing.isConnected || typing.role === "combobox") return;
      typing.blur();
      event.preventDefault();
    };
    addEventListener("input", onInput, options);
    addEventListener("focusout", settle, options);
    addEventListener("keydown", onKeyDown, options);
    addEventListener("beforeunload", onLeaving, options);
    return () => listening.abort();
  }, []);
}
