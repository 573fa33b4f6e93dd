import { applyChanges, type Change, changesBetween } from "./changes.ts";

/** What a step did to the state, with whatever its owner records beside it. */
export type Recorded<R> = R & { readonly changes: readonly Change[] };

/** A line of the journal. Lines are only ever added. */
export type JournalLine<R> = Recorded<R> | { readonly undo: true } | { readonly redo: true };

/** The history of a battle or a campaign. It goes back and forth by recorded changes, and never runs a rule. */
export class Journal<S, R extends object> {
  readonly first: S;
  private now: S;
  private readonly done: Recorded<R>[] = [];
  private undone: Recorded<R>[] = [];
  private readonly written: JournalLine<R>[] = [];

  constructor(first: S, lines: Iterable<JournalLine<R>> = []) {
    this.first = first;
    this.now = first;
    for (const line of lines) this.replay(line);
  }

  /** Never changed in place: a step gives a new state that shares what it did not touch. */
  get state(): S {
    return this.now;
  }

  /** The steps that lead to the present state. */
  get steps(): readonly Recorded<R>[] {
    return this.done;
  }

  /** Everything that has happened, undo and redo included: what a save holds. */
  get lines(): readonly JournalLine<R>[] {
    return this.written;
  }

  get canUndo(): boolean {
    return this.done.length > 0;
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  /** Adds the step that leads to this state. */
  record(record: R, state: S): Recorded<R> {
    const step = { ...record, changes: changesBetween(this.now, state) };
    this.replay(step);
    return step;
  }

  undo(): boolean {
    return this.replay({ undo: true });
  }

  redo(): boolean {
    return this.replay({ redo: true });
  }

  /** Takes in a line. False if there was nothing to undo or redo. */
  replay(line: JournalLine<R>): boolean {
    const step = "changes" in line ? line : "undo" in line ? this.done.pop() : this.undone.pop();
    if (step === undefined) return false;
    const back = !("changes" in line) && "undo" in line;
    this.now = applyChanges(this.now, step.changes, back ? "before" : "after");
    (back ? this.undone : this.done).push(step);
    if (step === line) this.undone = [];
    this.written.push(line);
    return true;
  }

  /** Each step with the state that it led to. */
  *history(): Generator<{ readonly step: Recorded<R>; readonly state: S }> {
    let state = this.first;
    for (const step of this.done) {
      state = applyChanges(state, step.changes, "after");
      yield { step, state };
    }
  }
}
