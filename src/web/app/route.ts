import { useSyncExternalStore } from "react";

/** `#/table/ford.yaml`. Home has neither a screen nor a document. */
export interface Route {
  readonly screen: string;
  readonly id: string | null;
}

export const HOME = "#/";

export function addressOf(screen: string, id: string | null = null): string {
  return id === null ? `#/${screen}` : `#/${screen}/${encodeURIComponent(id)}`;
}

export function routeOf(hash: string): Route {
  const [, screen = "", id = ""] = hash.split("/");
  try {
    return { screen, id: decodeURIComponent(id) || null };
  } catch {
    return { screen, id };
  }
}

/** Shows a screen, of the open document unless another is named. */
export function go(screen: string, id: string | null = routeOf(location.hash).id): void {
  location.hash = addressOf(screen, id);
}

function subscribe(listener: () => void): () => void {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

export function useRoute(): Route {
  return routeOf(useSyncExternalStore(subscribe, () => location.hash));
}
