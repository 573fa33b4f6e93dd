import { expect, it } from "vitest";
import { begun } from "../../test/proving-ground.ts";

const give = (bout, order, table) => bout.game.give(bout.order(order), table);
const ATTACK = { type: "attack", target: "X" };
const LEAVE = { type: "move", path: "w" };

it("asks for each die of a side that rolls by hand, and changes nothing until it has them all", () => {
  const bout = begun();
  const before = bout.game.state;
  const asked = [[], [20], [20, 15]].map((answers) => give(bout, ATTACK, { rolls: [0], answers }).question);
  expect(asked).toEqual([
    { kind: "roll", count: 1, faces: 20, purpose: "attack", force: 0 },
    { kind: "roll", count: 1, faces: 20, purpose: "roll to confirm the critical", force: 0 },
    { kind: "roll", count: 2, faces: 8, purpose: "damage", force: 0 },
  ]);
  expect(bout.game.state).toBe(before);
  give(bout, ATTACK, { rolls: [0], answers: [20, 15, 9] });
  expect(bout.strength("X")).toBe("Medium 7");
});

it("refuses a roll that the dice cannot show", () => {
  for (const answer of [0, 21, 1.5])
    expect(give(begun(), ATTACK, { rolls: [0], answers: [answer] }).reason).toMatch(/whole number from 1 to 20/);
});

it("leaves to the generator the other side's dice, and any answered with null", () => {
  expect(give(begun(), ATTACK, { rolls: [1] }).kind).toBe("done");
  expect(give(begun(), ATTACK, { rolls: [0], answers: [15, null] }).step.events[0].damage).toBeGreaterThanOrEqual(3);
});

it("keeps what the generator rolled before a question when the order is given again", () => {
  const bout = begun({ A: { general: { bab: 30 } }, X: { stats: { hp: 1 } }, options: { morale: "rout" } });
  const { question, events } = give(bout, ATTACK, { rolls: [1] });
  expect(question.purpose).toBe("rout check");
  expect(give(bout, ATTACK, { rolls: [1], answers: [20] }).step.events.slice(0, events.length)).toEqual(events);
});

it("lets a human decline an attack of opportunity, which the commander would take", () => {
  const bout = begun({ map: ".AX" });
  expect(give(bout, LEAVE, { commands: [1] }).question).toMatchObject({
    kind: "choice",
    force: 1,
    answers: ["Yes", "No"],
    suggested: 0,
  });
  expect(give(bout, LEAVE, { commands: [1], answers: [1] }).step.events.map(({ type }) => type)).toEqual(["move"]);
  expect(give(begun({ map: ".AX" }), LEAVE, { commands: [0] }).step.events[0].occasion).toBe("opportunity");
});

it("lets a human keep a readied action for later", () => {
  const bout = begun({ Y: {} }).give({ type: "ready" });
  give(bout, { type: "attack", target: "A", full: true }, { commands: [0], answers: [1], hand: () => 2 });
  expect(bout.tests).toHaveLength(1);
  expect(bout.assault("A", 2, 2).tests).toHaveLength(2);
});

it("lets a human choose whom a full attack turns to", () => {
  const bout = begun({ A: { general: { bab: 10 } }, X: { stats: { size: "fine", hp: 1 } }, Y: {}, Z: {} });
  const table = { commands: [0], hand: ({ faces }) => (faces === 20 ? 15 : 1) };
  expect(give(bout, { ...ATTACK, full: true }, table).question.answers).toEqual(["Y", "Z"]);
  give(bout, { ...ATTACK, full: true }, { ...table, answers: [1] });
  expect([bout.strength("Y"), bout.strength("Z")]).toEqual(["Medium 20", "Medium 17"]);
});
