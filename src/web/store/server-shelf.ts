import { Conflict, type Shelf } from "../../saves/shelf.ts";

/** Long enough for the largest save, and short enough that a server that has hung shows as a failure. */
const PATIENCE_MS = 30_000;

async function ask<T>(action: string, query: Record<string, string> = {}, body?: string): Promise<T> {
  const response = await fetch(`api/files/${action}?${new URLSearchParams(query)}`, {
    signal: AbortSignal.timeout(PATIENCE_MS),
    ...(body !== undefined && { method: "POST", body }),
  }).catch(() => {
    throw new Error("The Warmuster server is not answering. Start it again with “warmuster serve” or “npm start”.");
  });
  const answer = await response.json();
  if (response.ok) return answer;
  throw response.status === 409 ? new Conflict(answer.error) : new Error(answer.error);
}

/** The folder that `warmuster serve` names. */
export const serverShelf: Shelf = {
  list: () => ask("list"),
  read: (name) => ask("read", { name }),
  write: (name, text, revision) => ask("write", { name, revision: revision ?? "" }, text),
  append: (name, text, revision) => ask("append", { name, revision }, text),
  move: (name, to) => ask("move", { name, to }, ""),
  purge: (name) => ask("purge", { name }, ""),
};

export function serverFolder(): Promise<string> {
  return ask("place");
}
