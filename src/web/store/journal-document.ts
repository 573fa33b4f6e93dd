import { type AnyJournal, journalLines, readJournal, type SaveKind } from "../../saves/journal.ts";
import { KeptSave } from "../../saves/kept-file.ts";
import { OpenDocument } from "./document.ts";
import type { Stored } from "./library.ts";
import { shelf } from "./shelf.ts";

/** A document that is one journal in one save. Record a step on `history`, then call `changed`. */
export abstract class JournalDocument<J extends AnyJournal> extends OpenDocument {
  readonly kind: string;
  private readonly journal: J;
  private readonly kept: KeptSave;
  /** How many of the journal's lines the save has. */
  private staged: number;

  constructor(kind: SaveKind<J>, { id, save }: Stored) {
    const kept = new KeptSave(shelf, id, save, kind.name);
    super([kept]);
    this.kind = kind.name;
    this.kept = kept;
    this.journal = readJournal(kind, kept.text, id);
    this.staged = this.journal.lines.length;
  }

  get history(): J {
    return this.journal;
  }

  protected stage(): void {
    this.kept.add(journalLines(this.journal, this.staged + 1));
    this.staged = this.journal.lines.length;
  }
}
