import { Conflict, type Shelf } from "../../saves/shelf.ts";

/** Long enough for the largest save, and short enough that a server that has hung shows as a failure. */
const PATIENCE_MS = 30_000;

async function ask<T>(server: string, action: string, query: Record<string, string> = {}, body?: string): Promise<T> {
  const response = await fetch(new URL(`api/files/${action}?${new URLSearchParams(query)}`, server), {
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
export function shelfAt(server: string): Shelf {
  return {
    list: () => ask(server, "list"),
    read: (name) => ask(server, "read", { name }),
    write: (name, text, revision) => ask(server, "write", { name, revision: revision ?? "" }, text),
    append: (name, text, revision) => ask(server, "append", { name, revision }, text),
    move: (name, to) => ask(server, "move", { name, to }, ""),
    purge: (name) => ask(server, "purge", { name }, ""),
  };
}

export function folderAt(server: string): Promise<string> {
  return ask(server, "place");
}
