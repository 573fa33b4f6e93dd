import type { Voice } from "../../../battle/system.ts";
import { Chronicler, type Entry, voiceOf } from "../../../play/chronicle.ts";
import type { Game, Step } from "../../../play/game.ts";

/** Keeps the chronicle of a game in play, telling each step once. Its words are those of `chronicle(game)`. */
export class Scribe {
  private told: { readonly step: Step; readonly end: number }[] = [];
  private entries: Entry[] = [];
  private teller: { readonly voice: Voice; readonly chronicler: Chronicler } | null = null;

  /** The last so many lines, and how many come before them. */
  latest({ steps, battle }: Game, most: number): { readonly entries: Entry[]; readonly earlier: number } {
    // Steps that were undone stay told, in case they are redone. A new one in their place starts the story afresh.
    const shared = Math.min(steps.length, this.told.length) - 1;
    if (this.teller === null || shared < 0 || steps[shared] !== this.told[shared]?.step) {
      const voice = voiceOf(battle);
      this.teller = { voice, chronicler: new Chronicler(battle.system, voice) };
      this.told = [];
      this.entries = [];
    }
    const { voice, chronicler } = this.teller;
    Object.assign(voice, { ...voiceOf(battle), vary: voice.vary });
    for (const step of steps.slice(this.told.length)) {
      this.entries.push(...chronicler.tell(step.events, this.told.length));
      this.told.push({ step, end: this.entries.length });
    }
    const end = this.told[steps.length - 1]?.end ?? 0;
    const earlier = Math.max(0, end - most);
    return { entries: this.entries.slice(earlier, end), earlier };
  }
}
