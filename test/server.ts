import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { MAIN } from "./command.ts";

/** `warmuster serve` in a process of its own, on a free loopback port that it keeps when it is started again. */
export class Server {
  readonly folder: string;
  url = "";
  private child: ChildProcess | null = null;

  constructor(folder: string) {
    this.folder = folder;
  }

  /** Gives what the command printed. */
  async start(...flags: string[]): Promise<Record<string, unknown>> {
    const port = this.url ? new URL(this.url).port : "0";
    const call = [MAIN, "serve", "--json", "--dir", this.folder, "--port", port, ...flags];
    const child = spawn(process.execPath, call, { stdio: ["ignore", "pipe", "inherit"] });
    this.child = child;
    const printed = await new Promise<Record<string, unknown>>((resolve, reject) => {
      let text = "";
      child.once("exit", (status) => reject(new Error(`The server ended with status ${status}. ${text}`)));
      child.stdout.on("data", (chunk) => {
        text += chunk;
        if (/^(?:\{.*)?\}$/m.test(text)) resolve(JSON.parse(text));
      });
    });
    this.url = String(printed.url);
    return printed;
  }

  /** With no chance to tidy up. */
  async kill(): Promise<void> {
    const { child } = this;
    if (child?.kill("SIGKILL")) await once(child, "exit");
  }
}
