import type { Battle } from "../battle/battle.ts";
import type { AttackEvent, BattleEvent, Modifier, Roll } from "../battle/events.ts";
import type { RuleSystem, Telling, Voice } from "../battle/system.ts";
import { capitalised, signed } from "../problems/words.ts";
import { forceInSentence, inSentence, isItsOwnGeneral, structureInSentence } from "./chronicle-names.ts";
import type { Game } from "./game.ts";
import { isCoreEvent, isNamelessSave, type SaveEvent, tellAttacks, tellCore, tellSaves } from "./telling.ts";

/** A line of the story. */
export interface Entry {
  /** The step that it tells of, as a place in `game.steps`. */
  readonly step: number;
  /** 0 for what comes before the first round. */
  readonly round: number;
  /** The event that it begins with. */
  readonly event: BattleEvent;
  /** Has no figures. */
  readonly story: string;
  /** The figures, or empty. */
  readonly result: string;
  readonly rolls: readonly Roll[];
  readonly weight: "minor" | "plain" | "major";
}

/** The names in a battle, and wordings that take turns. */
export function voiceOf(battle: Battle): Voice {
  const turns = new Map<number, number>();
  const lastUsed = new Map<string | undefined, number>();
  const force = (id: number): string => {
    const plan = battle.forces[id]?.plan;
    return plan === undefined ? "a force" : forceInSentence(plan);
  };
  return {
    force,
    general: (id) => battle.forces[id]?.plan.general.name ?? null,
    character: (id, index) => {
      const character = battle.forces[id]?.figures.characters[index];
      // A lone creature leads itself, under the name of its kind.
      if (character?.role === "general" && isItsOwnGeneral(battle.force(id).plan)) return force(id);
      return character?.name ?? `${character?.role === "general" ? "the general" : "a special unit"} of ${force(id)}`;
    },
    structure: (id) => structureInSentence(battle.field.structures[id]?.name ?? "a wall"),
    team: (team) => inSentence(battle.setup.teams[team] ?? "nobody"),
    vary: (...wordings) => {
      const { length, 0: sentence } = wordings;
      const due = turns.get(length) ?? 0;
      // Sentences that share a turn can fall into step, and each would then come round the same every time.
      const turn = due === lastUsed.get(sentence) ? (due + 1) % length : due;
      turns.set(length, (turn + 1) % length);
      lastUsed.set(sentence, turn);
      return wordings[turn] ?? "";
    },
  };
}

function sameExchange(first: BattleEvent, next: BattleEvent, voice: Voice): boolean {
  if (isNamelessSave(first, voice)) return isNamelessSave(next, voice) && first.force === next.force;
  if (first.type !== "attack" || next.type !== "attack") return false;
  const [one, other] = [first as AttackEvent, next as AttackEvent];
  return (
    one.force === other.force &&
    one.target === other.target &&
    one.occasion === other.occasion &&
    one.kind === other.kind
  );
}

/** Tells a battle step by step. It remembers the round and its wordings, so give it the steps in order. */
export class Chronicler {
  private readonly system: RuleSystem;
  private readonly voice: Voice;
  private round = 0;

  constructor(system: RuleSystem, voice: Voice) {
    this.system = system;
    this.voice = voice;
  }

  tell(events: readonly BattleEvent[], step: number): Entry[] {
    // The blows of a full attack make one line, with the figures that the last of them left.
    // So do the saves of a force's unnamed special units.
    const lines: { events: BattleEvent[]; telling: Telling | null; left: string; round: number }[] = [];
    for (const event of events) {
      if (isCoreEvent(event) && event.type === "round") this.round = event.round;
      const last = lines.at(-1);
      if (last?.events[0] !== undefined && sameExchange(last.events[0], event, this.voice)) {
        last.events.push(event);
        continue;
      }
      const telling = isCoreEvent(event) ? tellCore(event, this.voice) : this.system.tell(event, this.voice);
      if (telling?.story === "" && last !== undefined) last.left = telling.result ?? "";
      else if (telling?.story || event.type === "attack")
        lines.push({ events: [event], telling, left: "", round: this.round });
    }
    return lines.map(({ events: told, telling, left, round }) => {
      const whole = telling !== null && told.length > 1 ? tellSaves(told as SaveEvent[], this.voice) : telling;
      const { story, result = "", weight = "plain" } = whole ?? tellAttacks(told as AttackEvent[], this.voice);
      const rolls = told.flatMap((event) => event.rolls ?? []);
      const figures = capitalised([result, left].filter(Boolean).join("; "));
      return { step, round, event: told[0] as BattleEvent, story: capitalised(story), result: figures, rolls, weight };
    });
  }
}

/** The whole story so far. */
export function chronicle(game: Game): Entry[] {
  const chronicler = new Chronicler(game.battle.system, voiceOf(game.battle));
  return game.steps.flatMap(({ events }, step) => chronicler.tell(events, step));
}

function figure(value: number): string {
  return value < 0 ? signed(value) : String(value);
}

function terms(modifiers: readonly Modifier[]): string[] {
  return modifiers.map(({ value, reason }) => `${signed(value).replace(/^./, "$& ")} ${reason}`);
}

function goal(against: Roll["against"]): string[] {
  const why = against?.modifiers.map(({ value, reason }) => `${signed(value)} ${reason}`).join(", ");
  return against === null ? [] : [`vs ${against.label} ${figure(against.value)}${why ? ` (${why})` : ""}`];
}

/** What follows the dice in a roll's arithmetic: `+ 5 base attack − 4 range = 15 vs AC 10 (− 2 charged)`. */
export function arithmetic({ modifiers, total, against }: Roll): string {
  const sum = modifiers.length === 0 ? [] : [...terms(modifiers), `= ${figure(total)}`];
  return [...sum, ...goal(against)].join(" ");
}

/** The same before the dice are thrown, and so with no total. */
export function arithmeticToCome({ modifiers, against }: Pick<Roll, "modifiers" | "against">): string {
  return [...terms(modifiers), ...goal(against)].join(" ");
}

/** `Attack d20 [14] + 5 base attack = 19 vs AC 12`. */
export function describeRoll(roll: Roll): string {
  const dice = roll.dice === "0" ? "" : `${roll.dice.replace(/^1d/, "d")} [${roll.rolled}]`;
  return [roll.label, dice, arithmetic(roll)].filter(Boolean).join(" ");
}
