import type { News } from "../../play/players/news.ts";

/** A screen that has just opened asks for the whole view. */
export const HELLO = "hello";

export type Message = News | typeof HELLO;

/** The line between the GM's page and the players' windows in the same browser. One host may hold several sites. */
export function openChannel(): BroadcastChannel {
  return new BroadcastChannel(`warmuster-players ${new URL(".", location.href).pathname}`);
}
