import { type Splice, spliced, unspliced } from "./splice.ts";

/** A text with undo and redo. */
export class Draft {
  readonly first: string;
  text: string;
  private readonly done: Splice[] = [];
  private undone: Splice[] = [];

  constructor(first: string) {
    this.first = this.text = first;
  }

  get canUndo(): boolean {
    return this.done.length > 0;
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  edit(edit: Splice): void {
    this.text = spliced(this.text, edit);
    this.done.push(edit);
    this.settle();
  }

  /** Forgets what could be redone. */
  settle(): void {
    this.undone = [];
  }

  undo(): boolean {
    return this.shift(this.done, this.undone, unspliced);
  }

  redo(): boolean {
    return this.shift(this.undone, this.done, spliced);
  }

  private shift(from: Splice[], to: Splice[], apply: typeof spliced): boolean {
    const edit = from.pop();
    if (edit === undefined) return false;
    this.text = apply(this.text, edit);
    to.push(edit);
    return true;
  }
}
