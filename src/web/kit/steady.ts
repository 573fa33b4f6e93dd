import { useCallback, useLayoutEffect, useRef } from "react";

/** A handler that keeps its identity and always runs the latest code, for children that are memoised. */
export function useSteady<A extends unknown[]>(handler: (...given: A) => void): (...given: A) => void {
  const latest = useRef(handler);
  useLayoutEffect(() => {
    latest.current = handler;
  });
  return useCallback((...given) => latest.current(...given), []);
}

/** For `memo`, where props are made afresh but are plain data. Handlers are not compared, so they must be steady. */
export function sameData<P>(was: P, now: P): boolean {
  return JSON.stringify(was) === JSON.stringify(now);
}
