import { expect, test } from "vitest";
import { z } from "zod";
import { Journal } from "../play/journal.ts";
import { journalLines, readJournal, writeJournal } from "./journal.ts";
import { sealedLines } from "./lines.ts";

const PURSE = {
  name: "purse",
  state: z.object({ gold: z.number() }),
  record: z.object({ why: z.string() }),
  begin: (first) => new Journal(first),
};

test("any journal is saved, added to and opened again, undo included", () => {
  const purse = new Journal({ gold: 10 });
  purse.record({ why: "Pay day" }, { gold: 4 });
  const before = writeJournal(PURSE, purse);
  const written = journalLines(purse).length;
  purse.record({ why: "Plunder" }, { gold: 90 });
  purse.undo();
  const text = before + sealedLines(before, journalLines(purse, written));
  expect(text).toBe(writeJournal(PURSE, purse));
  const opened = readJournal(PURSE, text);
  expect([opened.state, opened.redo(), opened.state]).toEqual([{ gold: 4 }, true, { gold: 90 }]);
});

test("a step or a state that does not fit its kind is refused at its line", () => {
  const after = (record, state) => {
    const purse = new Journal({ gold: 10 });
    purse.record(record, state);
    return () => readJournal(PURSE, writeJournal(PURSE, purse), "p");
  };
  expect(after({ why: 3 }, { gold: 4 })).toThrow("p:3: This save is damaged: why is not what a save holds.");
  expect(after({ why: "" }, { gold: "lots" })).toThrow("p:3: This save is damaged: gold is not what a save holds.");
});
