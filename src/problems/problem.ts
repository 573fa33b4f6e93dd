/** One thing wrong with a user's input, and where it is. */
export interface Problem {
  readonly cause: string;
  readonly file?: string | undefined;
  /** Counted from 1. */
  readonly line?: number | undefined;
  /** The keys that lead to the value, so that a form can point at its field. */
  readonly path?: readonly (string | number)[] | undefined;
}

export function describeProblem({ file, line, cause }: Problem): string {
  const place = file && line ? `${file}:${line}` : line ? `line ${line}` : file;
  return place ? `${place}: ${cause}` : cause;
}

/** The input or the call is wrong. Any other error is a fault in Warmuster. */
export class InputError extends Error {
  override readonly name: string = "InputError";
  readonly problems: readonly Problem[];

  constructor(problems: string | readonly Problem[]) {
    const all = typeof problems === "string" ? [{ cause: problems }] : problems;
    super(all.map(describeProblem).join("\n"));
    this.problems = all;
  }
}

/** For a value that the code has already made sure of. */
export function sure<T>(value: T | null | undefined): T {
  if (value === undefined || value === null) throw new Error("A value that should be there is missing.");
  return value;
}
