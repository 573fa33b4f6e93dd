// `serve --share`: the second listener, and its address as a QR code.
import { isIP } from "node:net";
import { renderUnicodeCompact } from "uqr";
import { InputError } from "../problems/problem.ts";
import { listenOnFirstFree } from "../server/listen.ts";
import { Pass } from "../server/pass.ts";
import { playersApp } from "../server/players.ts";
import { Screens } from "../server/screens.ts";
import { EVERY_ADDRESS, type Share } from "../server/share.ts";
import { pathError } from "./files.ts";
import { paint } from "./terminal.ts";

export interface ShareOptions {
  readonly share?: string | true;
  readonly sharePort?: number;
}

const USUAL_PORT = 7430;

/** Null without `--share`, and then nothing listens beyond loopback. */
export async function startSharing(
  { share, sharePort }: ShareOptions,
  folder: string,
  pages: string,
): Promise<{ readonly share: Share; close(): Promise<void> } | null> {
  if (share === undefined) {
    if (sharePort !== undefined) throw new InputError("--share-port does nothing without --share.");
    return null;
  }
  const bound = share === true ? EVERY_ADDRESS : share;
  if (!isIP(bound))
    throw new InputError(`--share takes nothing, or an address of this computer such as 192.168.1.20, not "${bound}".`);
  const [screens, pass] = [new Screens(), new Pass(folder)];
  const ports = sharePort === undefined ? [pass.port ?? USUAL_PORT, 0] : [sharePort];
  const { port, close } = await listenOnFirstFree(playersApp(screens, pass, pages), ports, "--share-port", bound);
  try {
    pass.keep(port);
  } catch (error) {
    await close();
    throw pathError(error, folder);
  }
  return { share: { screens, pass, bound }, close };
}

export function shareLines([first, ...others]: readonly string[]): string[] {
  if (first === undefined) return ["", "This computer is on no network. Once it is, Players' screen has the address."];
  const code = process.stdout.isTTY ? renderUnicodeCompact(first, { border: 2 }).split("\n") : [];
  return [
    "",
    `Players on this network can watch at ${paint.bold(first)}`,
    ...others.map((url) => `  or ${url}`),
    ...code.map((row) => paint.bgBlack(paint.white(row))),
    "They see nothing until you choose Players' screen in a battle.",
  ];
}
