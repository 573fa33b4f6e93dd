import { beginCampaign } from "../../campaign/begin.ts";
import type { Campaign } from "../../campaign/campaign.ts";
import type { CampaignEvent } from "../../campaign/events.ts";
import { ledgerOf } from "../../campaign/ledger.ts";
import { realmNamed } from "../../campaign/names.ts";
import { tellEvents } from "../../campaign/telling.ts";
import { InputError, sure } from "../../problems/problem.ts";
import { ledgerCsv } from "../../render/ledger.ts";
import { writeCampaign } from "../../saves/campaign.ts";
import { goldFromCopper } from "../../troops/cost.ts";
import { readSource } from "../load.ts";
import { freshSeed } from "../options.ts";
import { paragraph } from "../table.ts";
import { print, printDocument, printJson } from "../terminal.ts";
import { createFile, type Opened, openCampaign } from "./campaign-file.ts";
import { battleFileIn, type Call, ORDERS } from "./campaign-orders.ts";
import { dueLines, historyLines, ledgerLines, statusJson, statusLines, treasuryLines } from "./campaign-report.ts";

function status({ state }: Campaign, { json }: Call): void {
  if (json) printJson(statusJson(state));
  else print(statusLines(state));
}

async function start(path: string, call: Call): Promise<void> {
  const { name, treasury, income, woundedShare, seed = freshSeed() } = call;
  const source = call.from === undefined ? undefined : await readSource(call.from);
  const from = source && battleFileIn(source);
  const fought = source?.saved?.state.outcome ? source.saved : undefined;
  if (from === undefined && (treasury ?? income) !== undefined)
    throw new InputError("There are no realms to give gold to. Add --from, or found them afterwards.");
  const campaign = beginCampaign({ from, fought, name, treasury, income, woundedShare, seed });
  createFile(path, writeCampaign(campaign));
  status(campaign, call);
}

function ledger(campaign: Campaign, name: string | undefined, { csv, json }: Call): void {
  const { state } = campaign;
  const realm = name === undefined ? undefined : realmNamed(state, name);
  if (csv) printDocument(ledgerCsv(campaign, realm));
  else if (!json) print(ledgerLines(state, ledgerOf(campaign, realm)));
  else {
    const lines = ledgerOf(campaign, realm).map((line) => ({
      ...line,
      realm: state.realms[line.realm]?.name,
      amount: goldFromCopper(line.amount),
      balance: goldFromCopper(line.balance),
    }));
    printJson({ lines });
  }
}

/** What was done, and how things stand after it. */
function report({ state }: Campaign, events: readonly CampaignEvent[], { json }: Call, heading = ""): void {
  const told = tellEvents(state, events);
  if (json) printJson({ ...statusJson(state), events: told });
  else
    print([
      ...(heading ? paragraph(heading) : []),
      ...historyLines(told),
      "",
      ...treasuryLines(state),
      ...dueLines(state),
    ]);
}

function goBack({ campaign, save }: Opened, way: "undo" | "redo", call: Call): void {
  const last = campaign.steps.at(-1);
  if (!campaign[way]()) throw new InputError(`There is nothing to ${way}.`);
  save();
  report(
    campaign,
    sure(way === "undo" ? last : campaign.steps.at(-1)).events,
    call,
    way === "undo" ? "Undone:" : "Redone:",
  );
}

async function give({ campaign, save }: Opened, name: string, words: readonly string[], call: Call): Promise<void> {
  const order = await sure(ORDERS[name])(campaign.state, words as [string, ...string[]], call);
  if (order.type === "advance" && order.days === 0) return report(campaign, [], call);
  const result = campaign.give(order);
  if (result.kind === "refused") throw new InputError(result.reason);
  const sent = result.events.find((event) => event.type === "sent");
  if (sent && call.to !== undefined) createFile(call.to, sent.file, save);
  else save();
  const next = sent
    ? `Wrote ${call.to}. Fight it in the app or with run --save, then bring its save back with campaign return.`
    : "";
  report(campaign, result.events, call, next);
}

export async function campaign(name: string, path: string, words: readonly string[], call: Call): Promise<void> {
  if (name === "new") return start(path, call);
  const opened = await openCampaign(path);
  const { state, events } = opened.campaign;
  if (name === "status") status(opened.campaign, call);
  else if (name === "ledger") ledger(opened.campaign, words[0], call);
  else if (name === "undo" || name === "redo") goBack(opened, name, call);
  else if (name !== "history") await give(opened, name, words, call);
  else if (call.json) printJson({ events: tellEvents(state, events) });
  else print(events.length === 0 ? "Nothing has happened yet." : historyLines(tellEvents(state, events)));
}
