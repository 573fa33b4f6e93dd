// What all commands have in common: how they are declared, and how they end.
import { type Command, CommanderError } from "commander";
import { describeProblem, InputError } from "../problems/problem.ts";
import { counted } from "../problems/words.ts";
import { safe, warn } from "./terminal.ts";

/** What follows `warmuster`, and what it does. */
export type Example = readonly [call: string, does: string];

/** The option that every command has. */
export interface Common {
  readonly json?: boolean;
}

export function examplesHelp(examples: readonly Example[]): string {
  const width = Math.max(...examples.map(([call]) => call.length));
  const lines = examples.map(([call, does]) =>
    width > 40 ? `  # ${does}\n  warmuster ${call}` : `  warmuster ${call.padEnd(width)}  # ${does}`,
  );
  return `\nExamples:\n${lines.join("\n")}`;
}

/** Declares a command such as `check <file>`, with `--json` and its examples. */
export function command(parent: Command, usage: string, description: string, examples: readonly Example[]): Command {
  return parent
    .command(usage)
    .description(description)
    .option("--json", "print one JSON value and nothing else")
    .addHelpText("after", examplesHelp(examples));
}

function tame(command: Command, call: string): void {
  command
    .exitOverride()
    .showHelpAfterError(`See ${call} --help.`)
    .configureOutput({ outputError: (text, write) => write(text.split("\n").map(safe).join("\n")) });
  for (const inner of command.commands) tame(inner, `${call} ${inner.name()}`);
}

function statusOf(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (error instanceof InputError) {
    for (const problem of error.problems) warn(describeProblem(problem));
    if (error.problems.length > 1) warn(`${counted(error.problems.length, "problem")}.`);
    return 2;
  }
  // The system's own errors, such as a full disk, say all that there is to say. Any other is a fault to be traced.
  const text = error instanceof Error ? ("syscall" in error ? error.message : (error.stack ?? "")) : String(error);
  for (const line of text.split("\n")) warn(line);
  return 1;
}

/** Runs the call. The exit status is 0 when done, 2 when the input or the call is wrong, and 1 otherwise. */
export async function execute(program: Command): Promise<void> {
  for (const stream of [process.stdout, process.stderr]) {
    // A reader such as `head` may stop listening, and that is no failure.
    stream.on("error", (error: NodeJS.ErrnoException) =>
      process.exit(error.code === "EPIPE" ? undefined : statusOf(error)),
    );
  }
  tame(program, program.name());
  try {
    if (process.argv.length > 2) await program.parseAsync();
    else program.outputHelp();
  } catch (error) {
    process.exitCode = statusOf(error);
  }
}
