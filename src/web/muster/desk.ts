// What every part of the Muster screen reads from, and writes through.
import { createContext, useContext, useMemo } from "react";
import type { Battle } from "../../battle/battle.ts";
import type { Force } from "../../battle/force.ts";
import type { RuleSystem } from "../../battle/system.ts";
import { type Edit, editBattleFile, valueAt } from "../../muster/edit.ts";
import { asTyped, readDraft, salvaged } from "../../muster/edit-draft.ts";
import { renameStructure } from "../../muster/edit-names.ts";
import type { Path } from "../../muster/faults.ts";
import type { BattleFile } from "../../muster/keys.ts";
import { InputError, type Problem, sure } from "../../problems/problem.ts";
import { openBattle, systemNamed } from "../../rules/index.ts";
import { toast } from "../kit/index.ts";
import type { OpenBattle } from "../store/use-battle.ts";
import type { Page } from "./pages.ts";

export interface Draft {
  /** As much of the file as can be read. */
  readonly file: BattleFile;
  /** The same, with what could not be read as it was typed. */
  readonly typed: unknown;
  readonly system: RuleSystem;
  /** The battle before it begins, less whatever has a problem. */
  readonly battle: Battle | null;
  /** By the name of a force in the file: the units that it becomes. */
  readonly units: ReadonlyMap<string, readonly Force[]>;
  readonly notes: readonly string[];
}

export interface Desk extends Draft {
  readonly problems: readonly Problem[];
  readonly begun: boolean;
  change(edits: readonly Edit[]): void;
  /** Undefined clears the value, and with it a set of keys that is left empty. */
  set(path: Path, value: unknown): void;
  /** Shows a page, and puts the focus on the field at a path. */
  open(page: Page, path?: Path): void;
}

export const DeskContext = createContext<Desk | null>(null);

export function useDesk(): Desk {
  return sure(useContext(DeskContext));
}

/** The result of some work on the GM's input, or null if the input will not do. */
export function orNull<T>(work: () => T): T | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

function draftOf({ text, mustered, problems }: Pick<OpenBattle, "text" | "mustered" | "problems">): Draft {
  const file = mustered?.file ?? readDraft(text);
  const sound = mustered ?? salvaged(file);
  const battle = sound && openBattle(sound.state);
  const units = new Map<string, Force[]>();
  for (const force of battle?.forces ?? [])
    units.set(force.plan.origin, [...(units.get(force.plan.origin) ?? []), force]);
  const typed = mustered ? file : asTyped(file, text, problems);
  return { file, typed, system: systemNamed(file.rules), battle, units, notes: sound?.notes ?? [] };
}

/** Null while the text is not a battle file at all. */
export function useDraft({ text, mustered, problems }: OpenBattle): Draft | null {
  return useMemo(() => orNull(() => draftOf({ text, mustered, problems })), [text, mustered, problems]);
}

function emptied(typed: unknown, path: Path): Path {
  const holder = path.slice(0, -1);
  const named = holder.length === 2 && holder[0] !== "map";
  const lone = Object.keys(valueAt(typed, holder) ?? {}).join() === path.at(-1);
  return lone && typeof holder.at(-1) === "string" && !named ? holder : path;
}

export function deskOf(draft: Draft, { text, edit, problems, begun }: OpenBattle, open: Desk["open"]): Desk {
  const change = (edits: readonly Edit[]): void => {
    try {
      if (edits.length > 0) edit(editBattleFile(text, edits));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      toast(error.message, { problem: true });
    }
  };
  const set = (path: Path, to: unknown): void => {
    if (path.at(-3) === "structures" && path.at(-1) === "name" && typeof to === "string")
      change(renameStructure(draft.file, path.slice(0, -1), to));
    else change([{ set: to === undefined ? emptied(draft.typed, path) : path, to }]);
  };
  return { ...draft, problems, begun, change, set, open };
}

export function isWithin(path: Path | undefined, outer: Path): boolean {
  return path !== undefined && outer.every((step, depth) => path[depth] === step);
}

/** What is wrong at a path, or anywhere within it. */
export function problemAt({ problems }: Desk, path: Path, within = false): string | null {
  const found = problems.filter((one) => isWithin(one.path, path) && (within || one.path?.length === path.length));
  return found.map(({ cause }) => cause).join(" ") || null;
}
