import type { Command } from "commander";
import { wholeNumber } from "../options.ts";
import { command } from "../program.ts";

export function serve(program: Command): void {
  command(program, "serve", "open the war table in your browser", [
    ["serve", "keep battles in the Warmuster folder of your home"],
    ["serve --share", "let phones on this network watch the players' screen"],
    ["serve --dir .", "keep them in this folder"],
    ["serve --port 8080 --no-open", "choose the port, and open the page yourself"],
  ])
    .option("--port <number>", "the port; 0 takes any (default: 7420, or the next free)", wholeNumber(0, 65_535))
    .option("--dir <folder>", "where the battles are kept (default: ~/Warmuster)")
    .option("--share [address]", "show the players' screen to this computer's networks, or on one of its addresses")
    .option("--share-port <number>", "the port for --share (default: as last time, or 7430)", wholeNumber(0, 65_535))
    .option("--no-open", "do not open the browser")
    .action(async (options) => (await import("../actions/serve.ts")).serve(options));
}
