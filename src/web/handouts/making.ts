// Handouts as the browser gives them: printed, or downloaded.
import display from "@fontsource/cinzel/files/cinzel-latin-700-normal.woff2?url";
import text from "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?url";
import type { Game } from "../../play/game.ts";
import { sure } from "../../problems/problem.ts";
import { type HandoutOptions, handout } from "../../render/handouts/index.ts";
import { oddsByRound } from "../../render/handouts/odds.ts";
import type { Fonts } from "../../render/handouts/page.ts";
import { UNIT } from "../../render/map/svg.ts";
import { stemOf } from "../../saves/names.ts";
import { download } from "../app/download.ts";
import { pool } from "../odds/pool.ts";

export type Making = (game: Game, options: HandoutOptions) => Promise<void>;

async function asData(address: string): Promise<string> {
  const bytes = new Uint8Array(await (await fetch(address)).arrayBuffer());
  return `data:font/woff2;base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))}`;
}

/** If the server has stopped, a handout does without. */
function embeddedFonts(): Promise<Fonts | undefined> {
  return Promise.all([asData(display), asData(text)]).then(
    ([display, text]) => ({ display, text }),
    () => undefined,
  );
}

/** The name says whose edition it is, so that the GM's is not passed on by mistake. */
function fileName({ state }: Game, { players }: HandoutOptions, what: string): string {
  return `${stemOf(state.setup.name)}-${players ? "players" : "gm"}-${what}`;
}

/** Prints from a frame of its own, so that no blocker of pop-ups stands in the way. */
export const printCards: Making = async (game, options) => {
  const fonts = { display: new URL(display, location.href).href, text: new URL(text, location.href).href };
  const frame = Object.assign(document.createElement("iframe"), { className: "unseen", title: "Cards", inert: true });
  frame.srcdoc = handout(game, "cards", { ...options, fonts });
  document.querySelector("iframe[title=Cards]")?.remove();
  await new Promise((loaded) => {
    frame.onload = loaded;
    document.body.append(frame);
  });
  await frame.contentDocument?.fonts.ready;
  frame.contentWindow?.print();
};

export const saveCards: Making = async (game, options) =>
  download(fileName(game, options, "cards.html"), handout(game, "cards", { ...options, fonts: await embeddedFonts() }));

export const saveMarkdown: Making = async (game, options) =>
  download(fileName(game, options, "report.md"), handout(game, "markdown", options));

export const saveReport: Making = async (game, options) => {
  const odds = options.players ? null : await (await pool()).run(oddsByRound(game));
  const page = handout(game, "html", { ...options, odds, fonts: await embeddedFonts() });
  download(fileName(game, options, "report.html"), page);
};

/** Without the byte order mark, Excel misreads every accent. */
export const saveLosses: Making = async (game, options) =>
  download(fileName(game, options, "losses.csv"), `\ufeff${handout(game, "csv", options)}`);

export const saveSvg: Making = async (game, options) =>
  download(fileName(game, options, "map.svg"), handout(game, "svg", { ...options, fonts: await embeddedFonts() }));

/** Pixels to a square: Roll20's own, and fewer where a tabletop could not hold the picture. */
const PIXELS = 70;
const MOST_PIXELS = 8_000;

export const savePng: Making = async (game, options) => {
  const svg = handout(game, "svg", { ...options, fonts: await embeddedFonts() });
  const image = Object.assign(new Image(), { src: URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const [across, down] = [Math.round(image.width / UNIT), Math.round(image.height / UNIT)];
  const scale = Math.min(PIXELS, Math.floor(MOST_PIXELS / Math.max(across, down))) / UNIT;
  const canvas = new OffscreenCanvas(Math.round(image.width * scale), Math.round(image.height * scale));
  sure(canvas.getContext("2d")).drawImage(image, 0, 0, canvas.width, canvas.height);
  download(fileName(game, options, `map-${across}x${down}.png`), await canvas.convertToBlob(), "image/png");
};
