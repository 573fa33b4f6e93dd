import { useEffect, useEffectEvent } from "react";

/** By key: `m`, `shift+n`, `mod+z` (Ctrl or ⌘), `space`, `enter`, `escape`, `?`. */
export type Hotkeys = Readonly<Record<string, (() => void) | false | null | undefined>>;

const TYPING = "input:not([type=checkbox], [type=range]), textarea, select, [contenteditable]";
/** What a key presses by itself. Space does nothing to a link. */
const PRESSED: Readonly<Record<string, string>> = {
  space: "button, input, summary",
  enter: "button, input, summary, a",
};

function nameOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  const name = key === " " ? "space" : key.toLowerCase();
  // Shift is part of a sign such as "?", which keyboards put in different places.
  return `${ctrlKey || metaKey ? "mod+" : ""}${shiftKey && /^[a-z]/.test(name) ? "shift+" : ""}${name}`;
}

/** Keys for a whole screen. They rest while someone types, or while a dialog or a menu is open. */
export function useHotkeys(keys: Hotkeys): void {
  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    const name = nameOf(event);
    const run = keys[name];
    if (!run || event.defaultPrevented || event.altKey) return;
    const target = event.target instanceof Element ? event.target : document.body;
    if (target.matches(TYPING) || document.querySelector("[role=dialog], [role=menu]") !== null) return;
    const pressed = PRESSED[name];
    if (pressed !== undefined && target.matches(pressed)) return;
    event.preventDefault();
    // A held Space would end one turn after another.
    if (!(event.repeat && name === "space")) run();
  });
  useEffect(() => {
    window.addEventListener("keydown", onKey);
    return () => window.removeEventListener("keydown", onKey);
  }, []);
}
