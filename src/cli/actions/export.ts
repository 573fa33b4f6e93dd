import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ledgerRows } from "../../campaign/ledger.ts";
import { placeOf, realmNamed } from "../../campaign/names.ts";
import type { Sight } from "../../play/players/view.ts";
import { InputError } from "../../problems/problem.ts";
import { handout } from "../../render/handouts/index.ts";
import type { HandoutKind } from "../../render/handouts/kinds.ts";
import { markdownTable, plain } from "../../render/handouts/markdown.ts";
import type { Fonts } from "../../render/handouts/page.ts";
import { ledgerCsv } from "../../render/ledger.ts";
import { readCampaign } from "../../saves/campaign.ts";
import { saveKind } from "../../saves/lines.ts";
import { builtPages } from "../../server/pages.ts";
import { nameOf } from "../files.ts";
import { loadBattle, readAny } from "../load.ts";
import type { Common } from "../program.ts";
import { printDocument, printJson } from "../terminal.ts";

export interface ExportOptions extends Common {
  readonly as: HandoutKind;
  readonly players?: string;
  readonly enemy?: Sight;
  readonly grid: boolean;
  readonly counters: boolean;
}

/** The app's own fonts, if it has been built. */
function builtFonts(): Fonts | undefined {
  const assets = join(builtPages(), "assets");
  const names = existsSync(assets) ? readdirSync(assets) : [];
  const [display, text] = ["cinzel-", "inter-"].map((start) => {
    const name = names.find((one) => one.startsWith(start) && one.endsWith(".woff2"));
    return name && `data:font/woff2;base64,${readFileSync(join(assets, name), "base64")}`;
  });
  return display && text ? { display, text } : undefined;
}

function ledger(text: string, file: string, { as, players }: ExportOptions): string {
  if (as !== "csv" && as !== "markdown")
    throw new InputError([
      { file, cause: `This is a campaign. Its ledger is exported as csv or markdown, not ${as}.` },
    ]);
  const campaign = readCampaign(text, file);
  const realm = players === undefined ? undefined : realmNamed(campaign.state, players);
  if (as === "csv") return ledgerCsv(campaign, realm);
  const [heading = [], ...rows] = ledgerRows(campaign, realm);
  return `# ${plain(campaign.state.name)}\n\n${markdownTable(heading.map(String), rows)}\n`;
}

async function battleHandout(path: string, text: string, options: ExportOptions): Promise<string> {
  const { as, enemy = "words", grid, counters } = options;
  const { game } = await loadBattle(path, {}, text);
  const sides = game.state.setup.sides.map(({ name }) => name);
  const side = options.players === undefined ? null : placeOf("side", options.players, sides);
  return handout(game, as, {
    players: side === null ? undefined : { side, enemy },
    grid,
    counters,
    fonts: builtFonts(),
  });
}

export async function exportHandout(path: string, options: ExportOptions): Promise<void> {
  const { as, players, enemy, json } = options;
  if (enemy !== undefined && players === undefined)
    throw new InputError("--enemy needs --players, to say whose enemy is meant.");
  const source = await readAny(path);
  const text =
    saveKind(source) === "campaign"
      ? ledger(source, nameOf(path), options)
      : await battleHandout(path, source, options);
  if (json) printJson({ as, players: players ?? null, text });
  else printDocument(text);
}
