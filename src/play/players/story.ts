// The chronicle as the players may hear it. Secrets are taken out of the events before any is put into words.

import type { BattleEvent, CoreEvent, Roll } from "../../battle/events.ts";
import type { Voice } from "../../battle/system.ts";
import { NOBODY } from "../../dice/roller.ts";
import { Chronicler, voiceOf } from "../chronicle.ts";
import { inSentence } from "../chronicle-names.ts";
import { isCoreEvent } from "../telling.ts";
import type { Knowledge, Sighting } from "./knowledge.ts";
import type { SeenLine } from "./view.ts";

/** What bare counters show by standing where they do. */
const PLAIN_TO_SEE = ["move", "arrive", "reveal", "leave", "batter", "scale"];

function forcesIn({ force, target, others = [] }: BattleEvent): number[] {
  return [force, target, ...others].filter((id) => id !== undefined);
}

function structureIn(event: BattleEvent): number | null {
  return "structure" in event && typeof event.structure === "number" ? event.structure : null;
}

/** The reasons for a modifier may name anything, so only their sum is kept. */
function summed({ label, dice, rolled, total, against }: Roll, marked: boolean): Roll {
  return {
    ...{ label, dice, rolled, total },
    modifiers: total === rolled ? [] : [{ value: total - rolled, reason: "" }],
    against: marked && against !== null ? { label: against.label, value: against.value, modifiers: [] } : null,
  };
}

export class Story {
  readonly lines: SeenLine[] = [];
  private readonly known: Knowledge;
  /** How often each sentence has been said. */
  private readonly said = new Map<string, number>();
  /** The effects that were laid by someone unseen, as `FORCE NAME`. */
  private readonly unexplained = new Set<string>();
  private round = 0;

  constructor(known: Knowledge) {
    this.known = known;
  }

  explains(force: number, effect: string): boolean {
    return !this.unexplained.has(`${force} ${effect}`);
  }

  follow(events: readonly BattleEvent[], sees: Sighting): void {
    const { known } = this;
    const voice = {
      ...voiceOf(known.battle),
      team: (team: number) => inSentence(known.teamName(team)),
      vary: this.vary,
    };
    const heard = [{ type: "round", round: this.round }, ...this.overheard(events, sees)];
    const idOf = (force = NOBODY): number | null => known.forces.get(force) ?? null;
    const entries = new Chronicler(known.battle.system, voice).tell(heard, 0);
    for (const { round, event, story, result, rolls, weight } of entries) {
      const [force, target] = [idOf(event.force), event.type === "move" ? null : idOf(event.target)];
      this.lines.push({ round, force, target, story, result: this.readsResult(event) ? result : "", rolls, weight });
    }
    for (const event of events) if (isCoreEvent(event) && event.type === "round") this.round = event.round;
  }

  /** Each sentence takes its own turns, so no wording depends on what went unheard, or on where a step ended. */
  private readonly vary: Voice["vary"] = (first = "", ...others) => {
    const times = this.said.get(first) ?? first.length;
    this.said.set(first, times + 1);
    return [first, ...others][times % (others.length + 1)] ?? first;
  };

  private overheard(events: readonly BattleEvent[], sees: Sighting): BattleEvent[] {
    const { battle } = this.known;
    const aside = voiceOf(battle);
    const heard: BattleEvent[] = [];
    const touched = new Set<number | undefined>();
    let told = false;
    for (const [place, given] of events.entries()) {
      const event = withoutWay(given, (id) => sees(id, place));
      const inSight = forcesIn(event).every((id) => sees(id, place));
      if (!inSight) touched.add(event.target);
      if (!isCoreEvent(event) && battle.system.tell(event, aside)?.story === "") {
        // It has only figures, which would otherwise be added to whatever line came last.
        if (told && inSight && this.readsResult(event)) heard.push(this.withRolls(event));
        continue;
      }
      told = inSight && this.isPublic(event, touched);
      if (told) heard.push(this.withRolls(event));
    }
    return heard;
  }

  /** `touched` are those to whom someone unseen has just done something. */
  private isPublic(event: BattleEvent, touched: ReadonlySet<number | undefined>): boolean {
    const { known } = this;
    if (isCoreEvent(event)) {
      switch (event.type) {
        // A check that the GM calls for is named by the GM, and may be for something that nobody has noticed.
        case "check":
        case "ruling":
        case "initiative":
          return false;
        case "note":
          return !event.secret;
        case "effect": {
          const key = `${event.force} ${event.name}`;
          if (event.begins) this.unexplained[touched.has(event.force) ? "add" : "delete"](key);
          return known.isOwn(event.force) && !this.unexplained.has(key);
        }
        case "survival": {
          // To count the special units is to know the force's Size.
          const { team, figures } = known.battle.force(event.force);
          if (figures.characters[event.character]?.role === "special unit" && !known.reads(team)) return false;
        }
      }
    }
    const aboutItself = event.force !== undefined && forcesIn(event).length === 1 && !PLAIN_TO_SEE.includes(event.type);
    return !(aboutItself && known.enemy === "counters" && !known.isOwn(event.force ?? NOBODY));
  }

  /** A result belongs to the structure that is struck, or else to the target, or else to the force. */
  private readsResult(event: BattleEvent): boolean {
    const { forces, field } = this.known.battle;
    const structure = structureIn(event);
    const owner = structure === null ? forces[event.target ?? event.force ?? NOBODY] : field.structures[structure];
    return this.known.reads(owner?.team);
  }

  private withRolls(event: BattleEvent): BattleEvent {
    const { known } = this;
    if (event.rolls === undefined) return event;
    // Hardness is among the modifiers of a blow at a structure.
    const open =
      known.reads(known.battle.forces[event.force ?? NOBODY]?.team) &&
      (structureIn(event) === null || this.readsResult(event));
    // A DC may go by a force that is not named, so only the mark of a named target is ever shown.
    const marked = known.enemy === "exact" && event.target !== undefined;
    return { ...event, rolls: open ? event.rolls.map((roll) => summed(roll, marked)) : [] };
  }
}

/** A way may bend round something unseen, or lead toward it. */
function withoutWay(event: BattleEvent, sees: (force: number) => boolean): BattleEvent {
  if (!isCoreEvent(event) || event.type !== "move") return event;
  const { target, ...move } = event;
  const bare: CoreEvent = { ...move, path: [], ...(target !== undefined && sees(target) && { target }) };
  return bare;
}
