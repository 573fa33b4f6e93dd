import { z } from "zod";
import { NOBODY } from "../dice/roller.ts";
import { Game } from "../play/game.ts";
import { LIMITS } from "../problems/limits.ts";
import type { SaveKind } from "./journal.ts";

const id = z.int().nonnegative();
const idOrNobody = z.int().min(NOBODY);
const squares = z.int().min(1).max(LIMITS.mapSquares);
const named = z.object({ name: z.string() });

const setup = z.object({
  name: z.string(),
  rules: z.string(),
  source: z.string(),
  options: z.object({ roundLimit: id }),
  sides: z.array(named.extend({ team: id })).max(LIMITS.sides),
  teams: z.array(z.string()),
  map: z.object({ width: squares, height: squares, rows: z.array(z.string()), labels: z.array(named) }).nullable(),
  structures: z.array(named),
});

const force = z.object({
  id,
  side: id,
  team: id,
  x: z.int(),
  y: z.int(),
  present: z.boolean(),
  plan: named.extend({ troops: z.array(z.object({})), general: z.object({}) }),
  figures: z.object({ characters: z.array(z.object({})), reasons: z.object({}) }),
  state: z.object({}),
  effects: z.array(named),
  fates: z.array(z.string()),
});

const state = z
  .object({
    setup,
    forces: z.array(force),
    round: id,
    turnOrder: z.array(id),
    active: idOrNobody,
    harm: z.object({}),
    outcome: z.object({ team: idOrNobody }).nullable(),
    dice: z.array(z.int()).length(4),
  })
  .refine(
    ({ setup: { sides, teams }, forces, turnOrder, active }) =>
      forces.every((one, place) => one.id === place && one.side < sides.length && one.team < teams.length) &&
      [active, ...turnOrder].every((one) => one < forces.length),
    { path: ["forces"] },
  );

const typed = z.object({ type: z.string() });

export const GAME: SaveKind<Game> = {
  name: "battle",
  state,
  record: z.object({ order: typed, events: z.array(typed) }),
  begin: (first) => new Game(first),
};
