import { isMap, isScalar, parseDocument, stringify } from "yaml";
import type { BattleState } from "../../battle/battle.ts";
import { InputError } from "../../problems/problem.ts";
import { counted } from "../../problems/words.ts";
import { systemNamed } from "../../rules/index.ts";
import type { Summary } from "./document.ts";

/** The name in a battle file that may not muster. */
export function titleIn(text: string): string | null {
  const name = parseDocument(text).get("name");
  return typeof name === "string" ? name : null;
}

export function retitled(text: string, title: string): string {
  const document = parseDocument(text);
  if (document.errors.length > 0 || !isMap(document.contents))
    throw new InputError("Its battle file cannot be read, so mend that first.");
  const old = document.get("name", true);
  const [from, to] = (isScalar(old) && old.value !== null && old.range) || [];
  if (from === undefined || /\n/.test(text.slice(from, to))) {
    document.set("name", title);
    return document.toString({ lineWidth: 0 });
  }
  // Only the name is replaced, so that a hand-written file keeps its layout. In JSON, it must be quoted.
  const written = document.contents.flow ? JSON.stringify(title) : stringify(title, { lineWidth: 0 }).trimEnd();
  return text.slice(0, from) + written + text.slice(to);
}

function progressOf({ outcome, round, setup }: BattleState): string {
  if (outcome === null) return round === 0 ? "Ready" : `Round ${round}`;
  const winner = setup.teams[outcome.team];
  return winner === undefined ? "A draw" : `${winner} won`;
}

export function battleSummary(title: string, state: BattleState | undefined): Summary {
  if (state === undefined) return { title, caption: "Not ready to fight", progress: "Mustering", sides: [] };
  const { setup, forces } = state;
  return {
    title,
    caption: `${systemNamed(setup.rules).title} · ${counted(forces.length, "force")}`,
    progress: progressOf(state),
    sides: setup.sides.map(({ name }) => name),
  };
}
