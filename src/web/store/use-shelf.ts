import { useEffect, useState } from "react";
import { shelved } from "./library.ts";

/**
 * What `look` finds on the shelf; null until it has answered. It looks again when this tab changes the shelf, and when
 * the GM comes back to the tab. `look` must be the same function each time.
 */
export function useShelf<T>(look: (found: (value: T) => void) => void): T | null {
  const [value, setValue] = useState<T | null>(null);
  useEffect(() => {
    const again = (): void => look(setValue);
    again();
    addEventListener("focus", again);
    const stop = shelved.subscribe(again);
    return () => {
      removeEventListener("focus", again);
      stop();
    };
  }, [look]);
  return value;
}
