import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { block, placedOn, square } from "../../field/shape.ts";
import { TERRAIN_LETTERS } from "../../field/terrain.ts";
import { Game, muster } from "../../index.ts";
import { LIMITS } from "../../problems/limits.ts";
import { bandNames } from "./band-names.ts";
import { counterSvg, footprint } from "./counter.ts";
import { glyphOf } from "./glyphs.ts";
import { liveryOf } from "./heraldry.ts";
import { Land } from "./land.ts";
import { borders } from "./outline.ts";
import { pictureSvg } from "./picture.ts";
import { sceneOf } from "./scene.ts";

const mapOf = (rows, more = {}) => ({
  width: rows[0].length,
  height: rows.length,
  rows,
  labels: [],
  picture: null,
  ...more,
});
const drawn = (map, counters = []) => pictureSvg({ map, works: [], counters });
const COUNTER = {
  id: 0,
  name: "Levy",
  side: 0,
  x: 0,
  y: 0,
  shape: block(2),
  glyph: "swords",
  bar: 0.5,
  figure: "7/14",
  pips: { now: 2, most: 3 },
  marked: false,
  faint: false,
};

const maps = fc
  .integer({ min: 1, max: 9 })
  .chain((width) =>
    fc.array(
      fc.string({ unit: fc.constantFrom(...Object.values(TERRAIN_LETTERS)), minLength: width, maxLength: width }),
      { minLength: 1, maxLength: 9 },
    ),
  )
  .map((rows) => mapOf(rows));

describe("the ground", () => {
  test("borders enclose exactly the squares that they are drawn round, holes and all", () => {
    const area = (loop) =>
      loop.reduce((sum, [x, y], index) => sum + loop.at(index - 1)[0] * y - x * loop.at(index - 1)[1], 0) / 2;
    fc.assert(
      fc.property(fc.array(fc.boolean(), { minLength: 36, maxLength: 36 }), (held) => {
        const loops = borders({ x: 0, y: 0, w: 6, h: 6 }, (x, y) => held[y * 6 + x]);
        expect(loops.reduce((sum, loop) => sum + area(loop), 0)).toBe(held.filter(Boolean).length);
      }),
      { seed: 1 },
    );
  });

  test("any map is drawn with real numbers, and the same every time", () => {
    fc.assert(
      fc.property(maps, (map) => {
        expect(drawn(map)).not.toMatch(/NaN|Infinity|undefined/);
        expect(drawn(structuredClone(map))).toBe(drawn(map));
      }),
      { seed: 1, numRuns: 50 },
    );
  });

  test("a lone square of each kind of ground can be seen", () => {
    const pictures = Object.values(TERRAIN_LETTERS).map((letter) => drawn(mapOf(["...", `.${letter}.`, "..."])));
    expect(new Set(pictures).size).toBe(pictures.length);
  });

  test("a road is a bridge over the river, and not on the bank beside a ford", () => {
    const land = new Land(mapOf(["..~...", "======", "..~...", "==:===", "..~..."]));
    expect(land.squares("road").filter(([x, y]) => land.crossesWater(x, y))).toEqual([[2, 1]]);
    expect(land.crossesWater(2, 3)).toBe(true);
  });

  test("the largest map, all of it forest, stays under 200 kB", () => {
    expect(drawn(mapOf(Array(LIMITS.mapSquares).fill("T".repeat(LIMITS.mapSquares)))).length).toBeLessThan(200_000);
  });

  test("a picture is drawn only if the file holds it", () => {
    expect(drawn(mapOf(["."], { picture: "data:image/png;base64,AAAA" }))).toContain("<image");
    expect(drawn(mapOf(["."], { picture: "elsewhere/map.png" }))).not.toContain("<image");
  });

  test("a fallen square of wall is drawn as rubble", () => {
    const game = new Game(
      muster(
        "rules: mass\nmap: { rows: ['..#..'] }\nsides: [{ name: A, forces: [{ name: a, troops: [{ count: 9, creature: orc }] }] }, { name: B, forces: [{ name: b, troops: [{ count: 9, creature: orc }] }] }]",
      ).state,
    );
    game.give({ type: "proceed" });
    expect(sceneOf(game.battle).works).toEqual([]);
    game.give({ type: "deed", deed: "damage", amount: 500, structure: 0 });
    expect(sceneOf(game.battle).works).toMatchObject([{ x: 2, y: 0, kind: "wall", health: 0 }]);
  });
});

describe("counters", () => {
  test("names stay text", () => {
    const name = '<a b="\u001b">&';
    const svg = pictureSvg(
      { map: mapOf(["..", ".."], { labels: [{ name, at: [0, 0] }] }), works: [], counters: [{ ...COUNTER, name }] },
      { title: name },
    );
    expect(svg.split("&#60;a b=&#34;&#34;&#62;&#38;")).toHaveLength(4);
    expect(svg).not.toContain("<a ");
  });

  test("every side has a shape and a colour of its own", () => {
    const liveries = Array.from({ length: LIMITS.sides }, (_, side) => liveryOf(side));
    expect(new Set(liveries.flatMap(({ outline, counter }) => [outline, counter])).size).toBe(2 * LIMITS.sides);
  });

  test("a figure that is withheld is not drawn", () => {
    expect(counterSvg(COUNTER, "Levy")).toContain("7/14");
    expect(counterSvg({ ...COUNTER, figure: null }, "Levy")).not.toContain("7/14");
  });

  test("a changed form is outlined square by square", () => {
    expect(footprint(placedOn([square(1, 0), square(1, 1), square(2, 1)]), 0)).toBe(
      "M60 0 120 0 120 60 180 60 180 120 60 120Z",
    );
  });

  test("a long name is cut to the part that tells it from the others", () => {
    const names = [
      "Mages",
      "Elven archers",
      "Elven fighters",
      "Human fighters",
      "Knights of the Rose",
      "Goblin host 12",
      "North spears",
      "South spears",
      "North bowmen",
      "South bowmen",
    ];
    expect(bandNames(names.map((name) => ({ name, shape: block(1) })))).toEqual([
      "Mages",
      "Archers",
      "Elven",
      "Human",
      "Knights",
      "Host 12",
      "N. spears",
      "S. spears",
      "N. bowmen",
      "S. bowmen",
    ]);
  });

  test.each([
    [{ name: "Elven archers", glyph: "crown" }, "crown"],
    [{ name: "Elven archers" }, "bow"],
    [
      {
        name: "Second company",
        troops: [
          { count: 5, name: "Ogre" },
          { count: 50, name: "Skeleton" },
        ],
      },
      "skull",
    ],
    [{ name: "Levy", troops: [{ count: 5, name: "Townsman", melee: [{ name: "longspear" }] }] }, "spears"],
    [{ name: "Task force" }, "swords"],
  ])("the glyph of %o is %s", (plan, glyph) => {
    expect(glyphOf({ glyph: null, troops: [], ...plan })).toBe(glyph);
  });
});
