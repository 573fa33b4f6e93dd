import { useSyncExternalStore } from "react";

/** Something outside React that components draw. */
export class Signal {
  private count = 0;
  private readonly listeners = new Set<() => void>();

  readonly version = (): number => this.count;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  raise(): void {
    this.count++;
    for (const listener of this.listeners) listener();
  }
}

/** Draws the component again whenever the signal is raised. */
export function useSignal(signal: Signal): number {
  return useSyncExternalStore(signal.subscribe, signal.version);
}
