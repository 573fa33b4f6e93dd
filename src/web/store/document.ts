import type { KeptFile } from "../../saves/kept-file.ts";
import { Conflict } from "../../saves/shelf.ts";
import { Signal } from "./signal.ts";

export type SaveStatus =
  | { readonly kind: "saved" | "saving" }
  /** A failed save is tried again by itself. A conflict waits for the GM. */
  | { readonly kind: "failed" | "conflict"; readonly reason: string };

/** What Home shows of a document. */
export interface Summary {
  readonly title: string;
  /** `Mass Combat · 7 forces`. */
  readonly caption: string;
  /** `Round 3`. */
  readonly progress: string;
  readonly sides: readonly string[];
}

export interface Query {
  readonly title: string;
  readonly text: string;
  /** An answer resolves to the id of a new document, if it makes one. */
  readonly answers: readonly { readonly label: string; choose(): Promise<string | null> }[];
}

const RETRY_MS = [500, 1000, 2000, 4000];

/** The documents whose latest change is not stored yet. They stay open whichever screen is shown. */
export const unsaved = new Set<OpenDocument>();

/** Raised when any document's status changes. Apart from `changes`, so that a save does not redraw the screen. */
export const saving = new Signal();

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A battle or a campaign that is open in this tab, and is saved at every change. */
export abstract class OpenDocument {
  readonly changes = new Signal();
  status: SaveStatus = { kind: "saved" };
  /** In the order that they are written. The first gives the document its id. */
  readonly files: readonly [KeptFile, ...KeptFile[]];
  private flight: Promise<void> | null = null;
  private failures = 0;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(files: readonly [KeptFile, ...KeptFile[]]) {
    this.files = files;
  }

  get id(): string {
    return this.files[0].name;
  }

  /** As in its save's header. */
  abstract readonly kind: string;
  abstract get title(): string;
  abstract get history(): {
    readonly canUndo: boolean;
    readonly canRedo: boolean;
    undo(): boolean;
    redo(): boolean;
  };
  /** The key of the screen that it opens on. */
  abstract get screen(): string;
  /** Rejects with an InputError if it cannot. */
  abstract rename(title: string): Promise<void>;
  abstract summary(): Summary;
  /** An SVG document for its card on Home. */
  abstract picture(): Promise<string | null>;
  /** Hands its files whatever they lack. */
  protected abstract stage(): void;

  /** Its text as a battle file, if it has one. */
  get battleFile(): string | null {
    return null;
  }

  /** Something on disk that the GM should decide about. */
  get query(): Query | null {
    return null;
  }

  readonly undo = (): void => {
    if (this.history.undo()) this.changed();
  };

  readonly redo = (): void => {
    if (this.history.redo()) this.changed();
  };

  /** Call after every change. */
  changed(): void {
    this.stage();
    if (this.status.kind === "saved") void this.save();
    this.changes.raise();
  }

  /** Resolves once everything is stored or the attempt has failed: see `status`. */
  save(): Promise<void> {
    clearTimeout(this.retry);
    if (this.status.kind === "saved") this.show({ kind: "saving" });
    this.flight ??= this.flush().then((status) => {
      this.flight = null;
      // A change may have come between the last write and now.
      if (status.kind === "saved" && this.behind()) return this.save();
      this.failures = status.kind === "failed" ? this.failures + 1 : 0;
      if (status.kind === "failed") this.retry = setTimeout(() => this.save(), RETRY_MS[this.failures - 1] ?? 5000);
      return this.show(status);
    });
    return this.flight;
  }

  /** Gives up what is not stored. */
  abandon(): void {
    clearTimeout(this.retry);
    this.show({ kind: "saved" });
  }

  private behind(): KeptFile | undefined {
    return this.files.find((file) => file.unsaved);
  }

  private async flush(): Promise<SaveStatus> {
    try {
      for (let file = this.behind(); file !== undefined; file = this.behind()) await file.flush();
      return { kind: "saved" };
    } catch (error) {
      return { kind: error instanceof Conflict ? "conflict" : "failed", reason: messageOf(error) };
    }
  }

  private show(status: SaveStatus): void {
    this.status = status;
    if (status.kind === "saved") unsaved.delete(this);
    else unsaved.add(this);
    saving.raise();
  }
}
