import { InputError, type Problem } from "../problems/problem.ts";

export type Path = readonly (string | number)[];

/** Past this many, more of a file's problems would help nobody. */
const MOST_PROBLEMS = 200;

function keyOf(path: Path): string {
  return path.join("\n");
}

/** Gathers all that is wrong with a file, and knows where each of its values was written. */
export class Faults {
  private readonly file: string | undefined;
  private readonly problems = new Map<string, Problem>();
  private readonly lines = new Map<string, number>();
  /** The values that could not be read. */
  private readonly faulty = new Set<string>();
  private readonly paths: Path[] = [];

  constructor(file?: string) {
    this.file = file;
  }

  get any(): boolean {
    return this.problems.size > 0;
  }

  locate(path: Path, line: number): void {
    this.lines.set(keyOf(path), line);
  }

  /** Takes down a problem, unless it lies within a value that is at fault already and so only follows from that. */
  add(path: Path, cause: string): void {
    if (!this.lost(path)) this.record(path, cause);
  }

  /** Takes down a value that could not be read. Nothing more is said of it, or of what is in it. */
  reject(path: Path, cause: string, line?: number): void {
    this.record(path, cause, line);
    this.faulty.add(keyOf(path));
  }

  /** Whether anything is wrong with this value, with one that it is part of, or with a key of it but those `excepted`. */
  touches(path: Path, excepted: readonly unknown[] = []): boolean {
    const inside = (at: Path): boolean =>
      path.every((step, index) => at[index] === step) && !excepted.includes(at[path.length]);
    return this.lost(path) || this.paths.some(inside);
  }

  /** The result of some work on the value at a path, or null once its complaints have been taken down. */
  attempt<T>(path: Path, work: () => T): T | null {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      for (const problem of error.problems) this.add([...path, ...(problem.path ?? [])], problem.cause);
      return null;
    }
  }

  /** The result of work that nothing can go on without. Its complaints get the file's name, and keep their lines if `lined`. */
  vital<T>(work: () => T, lined: boolean): T {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const { file } = this;
      throw new InputError(error.problems.map(({ cause, line }) => ({ cause, file, line: lined ? line : undefined })));
    }
  }

  /** Throws all the problems, in the order of the file, if there is one. */
  raise(): void {
    if (this.any) throw new InputError(this.sorted());
  }

  record(path: Path, cause: string, line = this.lineOf(path)): void {
    // A value that is used twice through an alias is wrong only once.
    const key = `${line ?? keyOf(path)}\n${cause}`;
    if (!this.problems.has(key)) this.problems.set(key, { cause, file: this.file, line, path });
    this.paths.push(path);
    if (this.problems.size < MOST_PROBLEMS) return;
    const last = { cause: `Reading stopped after ${MOST_PROBLEMS} problems.`, file: this.file };
    throw new InputError([...this.sorted(), last]);
  }

  private sorted(): Problem[] {
    return [...this.problems.values()].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  }

  /** Whether this value, or one that it is part of, could not be read. */
  lost(path: Path): boolean {
    return this.faulty.size > 0 && path.some((_, index) => this.faulty.has(keyOf(path.slice(0, index + 1))));
  }

  private lineOf(path: Path): number | undefined {
    return this.lines.get(keyOf(path)) ?? (path.length > 0 ? this.lineOf(path.slice(0, -1)) : undefined);
  }
}
