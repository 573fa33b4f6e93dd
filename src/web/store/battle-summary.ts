import { parseDocument } from "yaml";
import type { BattleState } from "../../battle/battle.ts";
import { counted } from "../../problems/words.ts";
import { systemNamed } from "../../rules/index.ts";
import type { Summary } from "./document.ts";

/** The name in a battle file that may not muster. */
export function titleIn(text: string): string | null {
  const name = parseDocument(text).get("name");
  return typeof name === "string" ? name : null;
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
