// How a view travels to the screens. A step that changes nothing for the players makes no news.
import type { PlayersView } from "./view.ts";

/** How often a shared screen hears that its line is still open. */
export const PULSE_MS = 10_000;

/** What `serve --share` tells the GM's page. */
export interface Sharing {
  readonly urls: readonly string[];
  readonly watching: number;
  /** Names the view that the server holds; null if it has been sent none. */
  readonly edition: string | null;
}

/** What a screen is sent: the parts of its view that have changed, or null to go blank. */
export type News = Partial<PlayersView> | null;

/** What brings a screen from one view to another; undefined if there is nothing to send. */
export function newsBetween(was: PlayersView | null, now: PlayersView | null): News | undefined {
  if (was === null || now === null) return was === now ? undefined : now;
  const changed = (Object.keys(now) as (keyof PlayersView)[]).filter(
    (part) => was[part] !== now[part] && JSON.stringify(was[part]) !== JSON.stringify(now[part]),
  );
  return changed.length === 0 ? undefined : Object.fromEntries(changed.map((part) => [part, now[part]]));
}

/** A screen's view after some news. News of a part alone cannot fill a blank screen. */
export function withNews(was: PlayersView | null, news: News): PlayersView | null {
  return news === null || (was === null && !isWhole(news)) ? null : ({ ...was, ...news } as PlayersView);
}

// biome-ignore format: one line
const PARTS: readonly (keyof PlayersView)[] = ["name", "rules", "scale", "map", "sides", "forces", "structures", "round", "active", "verdict", "lines"];

export function isWhole(news: News): boolean {
  return news === null || PARTS.every((part) => part in news);
}
