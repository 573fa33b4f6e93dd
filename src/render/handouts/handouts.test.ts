import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { awkwardBattle } from "../../../test/awkward.ts";
import { secretiveGame } from "../../../test/journals.ts";
import { Game, handout, muster, systems } from "../../index.ts";
import { csv } from "../csv.ts";
import { HANDOUTS } from "./kinds.ts";
import { plain } from "./markdown.ts";

function fought(text, rounds = 99) {
  const game = new Game(muster(text, { seed: 2 }).state);
  game.playOn(({ round }) => round >= rounds);
  return game;
}

const example = (name) => readFileSync(`examples/${name}.yaml`, "utf8");
const rowsOf = (text) => Papa.parse(text, { skipEmptyLines: true }).data;
const count = (text, part) => text.split(part).length - 1;
const TOWN = { side: 0, enemy: "words" };

const duel = (stats) => `
rules: mass
options: { morale: off }
sides:
  - { name: Town, forces: [{ name: Levy, ${stats} }] }
  - { name: Horde, forces: [{ name: Raiders, notes: Bribed, troops: [{ count: 173, creature: orc }] }] }
`;

describe.each(systems())("handouts under the $key rules", ({ key, summary }) => {
  it("keep awkward names as text", () => {
    const game = fought(awkwardBattle(key), 4);
    for (const players of [undefined, TOWN]) {
      for (const kind of HANDOUTS) {
        const text = handout(game, kind, { players, odds: null });
        expect(text).not.toMatch(/[^\P{Cc}\r\n]/u);
        if (kind !== "csv") expect(text).not.toMatch(/<img|<\/title><\/style>/);
      }
      for (const cell of rowsOf(handout(game, "csv", { players })).flat()) expect(cell).not.toMatch(/^\s*[=+\-@]/);
      expect(handout(game, "markdown", { players })).toContain("\\[a\\](b)\\|\\*c\\*");
    }
  });

  it("have, in the players' edition, no force that is hidden or still to come, and no note", () => {
    for (let seed = 0; seed < 4; seed++) {
      const game = secretiveGame(seed, key, 25);
      const secret = game.state.forces.filter(({ hidden, present, gone }) => hidden || (!present && gone === null));
      for (const kind of HANDOUTS) {
        const text = handout(game, kind, { players: { side: seed % 2, enemy: "exact" } });
        expect(text).not.toMatch(/traitor|The odds/);
        for (const { plan } of secret) expect(text).not.toMatch(new RegExp(`${plan.name}(?! ?\\d|b)`));
      }
    }
  });

  it("end the cards with the rules", () => {
    const cards = handout(fought(awkwardBattle(key), 0), "cards");
    expect(count(cards.slice(cards.indexOf('class="rules"')), "<article>")).toBe(summary.length);
  });
});

describe("cards", () => {
  const boxes = (game) => {
    const page = handout(game, "cards", { players: TOWN });
    return [count(page, '<article class="card">'), count(page, "<i></i>"), count(page, '<i class="lost">'), page];
  };

  it("have a box for each hit point of each layer, with those that are lost filled in", () => {
    const game = fought(duel("stats: { size: small, hp: 12, ac: 10 }"), 1);
    expect(boxes(game).slice(0, 3)).toEqual([1, 48, 0]);
    for (const amount of [12, 5]) game.give({ type: "deed", force: 0, deed: "damage", amount });
    expect(boxes(game).slice(0, 3)).toEqual([1, 31, 17]);
  });

  it("keep a layer to one line up to 30 boxes, and to lines of like length beyond", () => {
    const fivesInLine = (hp) =>
      /--groups:(\d+)/.exec(boxes(fought(duel(`stats: { size: small, hp: ${hp}, ac: 10 }`), 0))[3])[1];
    expect([28, 32, 50, 52].map(fivesInLine).map(Number)).toEqual([6, 4, 5, 6]);
  });

  it("let a box stand for many where there are too many to print", () => {
    const [, empty, , page] = boxes(fought(duel("stats: { size: small, hp: 1003, ac: 10 }"), 0));
    expect(empty).toBe(4 * 51);
    expect(page).toContain("1,003 hp a layer. A box is 20, and the last 3.");
  });
});

describe("losses", () => {
  it("keep a side's forces together, though one came late", () => {
    const sides = rowsOf(handout(fought(example("bridge-skirmish"), 4), "csv", { players: TOWN })).map(
      ([side]) => side,
    );
    expect(sides.filter((side, row) => side !== sides[row - 1])).toEqual(["Side", "Millbrook", "Red Hand"]);
  });

  it("are figures for the players' own side and blanks for the enemy", () => {
    const game = fought(duel("troops: [{ count: 100, creature: orc }]"), 1);
    game.give({ type: "deed", force: 0, deed: "kill", amount: 7 });
    expect(rowsOf(handout(game, "csv", { players: TOWN }))).toEqual([
      ["Side", "Force", "State", "Mustered", "Lost", "Left"],
      ["Town", "Levy", "On the field", "100", "7", "93"],
      ["Horde", "Raiders", "Fresh", "", "", ""],
    ]);
    expect(handout(game, "csv")).toContain("Horde,Raiders,On the field,173,0,173");
    for (const kind of ["markdown", "html"]) {
      expect(handout(game, kind, { odds: null })).toContain("Bribed");
      expect(handout(game, kind, { players: TOWN })).not.toMatch(/Bribed|[ >]173[ <]/);
    }
  });

  it("count a force that has split once", () => {
    const game = fought(
      duel("troops: [{ count: 100, creature: orc }]").replace("sides:", "turnOrder: [Levy]\nsides:"),
      1,
    );
    game.give({ type: "deed", force: 0, deed: "kill", amount: 7 });
    expect(game.give({ type: "split", force: 0, count: 40 }).kind).toBe("done");
    expect(handout(game, "markdown")).toContain("| In all |  | 100 | 7 | 93 |");
  });
});

describe("the HTML report", () => {
  it("has maps and the odds, and refers to nothing outside itself", () => {
    const game = fought(example("gorondar"));
    const page = handout(game, "html");
    expect(count(page, '<figure class="map">')).toBe(Math.min(10, game.state.round + 1));
    expect(page).toMatch(/<b>Aurilia<\/b> \d+% to 100%/);
    expect(page).not.toMatch(/<script|<link|(?:href|src)="(?!#|data:)|url\((?!#|"data:)/);
  });
});

it("draws the map with or without its grid and counters", () => {
  const game = fought(example("gorondar"), 1);
  const [whole, bare, gridless] = [{}, { counters: false }, { grid: false }].map((one) => handout(game, "svg", one));
  expect([whole, bare].map((picture) => picture.includes("Mages"))).toEqual([true, false]);
  expect(count(gridless, "<path")).toBeLessThan(count(whole, "<path"));
});

it("writes CSV in which text stays text and figures stay figures", () => {
  expect(csv(["A"], [["=1+1"], [" +x"], ["a;=1"], ["one\n=two"], [-5], ['say "no", twice']])).toBe(
    'A\r\n"\'=1+1"\r\n"\' +x"\r\n"a;=1"\r\none =two\r\n-5\r\n"say ""no"", twice"\r\n',
  );
});

it("writes Markdown in which a name begins no list, heading or quotation", () => {
  expect(["1. Foot", "- Foot", "# Foot", "> Foot", "5.5%"].map(plain)).toEqual([
    ...["1\\. Foot", "\\- Foot", "\\# Foot", "&gt; Foot", "5.5%"],
  ]);
});
