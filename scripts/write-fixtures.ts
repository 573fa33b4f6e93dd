// Writes the saves that every later version must open. Run it once for each new format: it replaces no file.
import { mkdirSync, writeFileSync } from "node:fs";
import {
  beginCampaign,
  type CampaignOrder,
  Game,
  muster,
  type Order,
  readBattleFile,
  systems,
  type Table,
  writeCampaign,
} from "../src/index.ts";
import { sure } from "../src/problems/problem.ts";
import { saveText } from "../src/saves/journal.ts";
import { SAVE_FORMAT } from "../src/saves/lines.ts";
import { BattleRecord } from "../src/saves/record.ts";

const FOLDER = `test/fixtures/format-${SAVE_FORMAT}`;
const HEADS: Readonly<Record<string, number>> = { grand: 20_000, squad: 24 };

function battleFile(rules: string): string {
  const count = HEADS[rules] ?? 200;
  return `# The raid on the mill
name: The mill
rules: ${rules}
map: { width: 8, height: 4, terrain: [{ kind: woods, at: [3, 3], name: The copse }] }
sides:
  - name: Town
    forces:
      - name: Levy
        at: [1, 1]
        general: { name: Zoë, level: 4, bab: 4 }
        troops: [{ count: ${count}, name: Spearman, hp: 12, ac: 14, melee: spear +2 (1d8+1/x3) }]
  - name: Horde
    forces:
      - name: Raiders
        at: [5, 1]
        troops: [{ count: ${count}, name: Raider, hp: 12, ac: 13, melee: falchion +4 (2d4+2/18-20) }]
`;
}

/** Gives an order. Each d20 that it asks for is thrown by hand as 17, and the generator rolls the rest. */
function give(game: Game, order: Order, table: Table = {}): void {
  const answers: (number | null)[] = [];
  for (;;) {
    const result = game.give(order, { ...table, answers });
    if (result.kind === "done") return;
    if (result.kind === "refused") throw new Error(result.reason);
    answers.push(result.question.kind === "roll" && result.question.faces === 20 ? 17 : null);
  }
}

/** As the app keeps it: an edit in Muster, the table's settings, rulings, orders, and an order left undone. */
function battleSave(rules: string): string {
  const record = new BattleRecord(battleFile(rules));
  record.edit(record.text.replace("The mill", "The old mill"));
  record.set({ automatic: [1], rolls: [0] });
  const game = new Game(muster(record.text, { seed: 1 }).state);
  record.play(game);
  give(game, { type: "proceed" });
  give(game, { type: "note", text: "Rain sets in." });
  give(game, { type: "remove", force: 1 });
  record.undo();
  give(game, { type: "modify", force: 0, name: "Blessed", attack: 1 });
  const struck = (): boolean =>
    game.steps.some(({ events }) => events.some((event) => event.type === "attack" && event.force === 0));
  while (!struck()) give(game, sure(game.automaticOrder()), { rolls: [0] });
  give(game, sure(game.automaticOrder()));
  record.undo();
  return saveText("battle", record.lines);
}

/** A week's pay, a battle and its homecoming, and a week left undone. */
function campaignSave(): string {
  const campaign = beginCampaign({ from: readBattleFile(battleFile("mass")), treasury: 500_000, seed: 1 });
  const order = (given: CampaignOrder): string => {
    const result = campaign.give(given);
    if (result.kind === "refused") throw new Error(result.reason);
    return result.events.find((event) => event.type === "sent")?.file ?? "";
  };
  order({ type: "advance", days: 7 });
  order({ type: "treasury", realm: 0, amount: 25_000, reason: "A gift from the abbey" });
  order({ type: "loyalty", forces: [0], rolled: 17 });
  const game = new Game(muster(order({ type: "send", forces: [0, 1] }), { seed: 1 }).state);
  game.playOn();
  give(game, { type: "mercy", choice: "captivity" });
  order({ type: "return", game });
  order({ type: "advance", days: 7 });
  campaign.undo();
  return writeCampaign(campaign);
}

mkdirSync(FOLDER, { recursive: true });
const saves = [...systems().map(({ key }) => [key, battleSave(key)] as const), ["campaign", campaignSave()] as const];
for (const [name, text] of saves) writeFileSync(`${FOLDER}/${name}.jsonl`, text, { flag: "wx" });
