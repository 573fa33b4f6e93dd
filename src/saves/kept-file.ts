import { headerLine, sealedLines, withoutTornLine } from "./lines.ts";
import { Conflict, type Shelf, type ShelfFile } from "./shelf.ts";

/** One file on a shelf, and what it ought to hold. A flush may fail at any point and be tried again. */
export class KeptFile {
  readonly name: string;
  protected wanted: string;
  /** What the shelf is known to hold. */
  protected stored: ShelfFile | null;
  /** What is wanted beyond the stored text; null when the file must be written whole. */
  protected added: string | null = "";
  private readonly shelf: Shelf;
  /** Texts that were sent and never acknowledged, any of which the shelf may hold. */
  private unsure: string[] = [];
  private foreign = false;

  constructor(shelf: Shelf, name: string, stored: ShelfFile | null) {
    this.shelf = shelf;
    this.name = name;
    this.stored = stored;
    this.wanted = stored?.text ?? "";
  }

  get text(): string {
    return this.wanted;
  }

  get unsaved(): boolean {
    return this.added !== "";
  }

  replace(text: string): void {
    if (text === this.wanted) return;
    this.wanted = text;
    this.added = null;
  }

  /** The stored text is someone else's edit of `own`, which has not been taken in and must not be written over. */
  disown(own: string): void {
    this.wanted = own;
    this.foreign = true;
  }

  /** Whether the shelf holds something else than it did, going by its listing. */
  async changedElsewhere(revision: string | null): Promise<boolean> {
    if (revision === (this.stored?.revision ?? null)) return false;
    return (await this.shelf.read(this.name))?.text !== this.stored?.text;
  }

  /** Stores what is wanted now. Throws Conflict if that would overwrite someone else's work. */
  async flush(): Promise<void> {
    if (!this.unsaved) return;
    if (this.foreign) throw new Conflict(`${this.name} has been changed elsewhere.`);
    const { shelf, name, stored, added, wanted: text } = this;
    this.added = "";
    try {
      const revision = await (stored !== null && added !== null
        ? shelf.append(name, added, stored.revision)
        : shelf.write(name, text, stored?.revision ?? null));
      this.stored = { text, revision };
      this.unsure = [];
    } catch (error) {
      this.added = null;
      if (!(error instanceof Conflict)) {
        if (this.unsure.at(-1) !== text) this.unsure.push(text);
        throw error;
      }
      const found = await shelf.read(name);
      if (found === null || found.revision === stored?.revision || !this.isOwn(found.text)) throw error;
      this.stored = found;
      await this.flush();
    }
  }

  protected isOwn(text: string): boolean {
    return text === this.stored?.text || text === this.wanted || this.unsure.includes(text);
  }
}

/** A save, which grows by a line a step. */
export class KeptSave extends KeptFile {
  private ending: string;
  /** The stored text is not the start of the wanted one, so adding to it will not do. */
  private mended: boolean;

  constructor(shelf: Shelf, name: string, stored: ShelfFile | null, kind: string) {
    super(shelf, name, stored);
    this.wanted = this.ending = stored === null ? headerLine(kind) : withoutTornLine(stored.text);
    this.mended = this.wanted !== stored?.text;
  }

  add(lines: readonly object[]): void {
    if (lines.length === 0) return;
    this.ending = sealedLines(this.ending, lines);
    this.wanted += this.ending;
    this.added = this.added === null || this.mended ? null : this.added + this.ending;
    this.mended = false;
  }

  /** An append that was cut short leaves more than was stored and less than is wanted. */
  protected override isOwn(text: string): boolean {
    const whole = withoutTornLine(text);
    return this.wanted.startsWith(whole) && whole.length >= withoutTornLine(this.stored?.text ?? "").length;
  }
}
