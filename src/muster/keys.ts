// The keys of a battle file that every system shares.
import { z } from "zod";
import { TACTICS } from "../battle/plan.ts";
import { STRUCTURE_KINDS } from "../field/ground.ts";
import { EDGES, TERRAIN_LETTERS, type Terrain } from "../field/terrain.ts";
import { LIMITS } from "../problems/limits.ts";
import { creatureFigures, knownSpell, troopLine } from "../troops/figures.ts";
import { GLYPHS } from "../troops/glyphs.ts";
import { diceText, nameText, wholeNumber } from "../troops/leaves.ts";

export function needed<T extends z.ZodType>(schema: T, title: string, description: string): T {
  return schema.meta({ title, description });
}

export function key<T extends z.ZodType>(schema: T, title: string, description: string): z.ZodOptional<T> {
  return needed(schema.optional(), title, description);
}

function list<T extends z.ZodType>(item: T, most = 100): z.ZodArray<T> {
  return z.array(item).max(most);
}

const round = wholeNumber(1, LIMITS.rounds);
const squares = wholeNumber(1, LIMITS.mapSquares);
const place = z.tuple([wholeNumber(0, LIMITS.mapSquares - 1), wholeNumber(0, LIMITS.mapSquares - 1)]);
const gold = z.number().min(0).max(1e12);
const forceNames = list(nameText, LIMITS.forces);

const AT = "Its top-left square as [column, row], counted from 0.";
const size = key(
  z.union([z.tuple([squares, squares]), squares]),
  "Size",
  "[width, height] in squares; one square unless stated.",
);

const general = z.strictObject({
  name: key(nameText, "Name", "The same name on several forces is one general."),
  creature: key(nameText, "Creature", "A creature to take the figures from. Those stated beside it outrank them."),
  level: key(wholeNumber(1, 1000), "Level", "1 unless stated."),
  bab: key(wholeNumber(), "Base attack", "The base attack bonus; 0 unless stated."),
  int: key(wholeNumber(0, 1000), "Int", "The score; 10 unless stated."),
  wis: key(wholeNumber(0, 1000), "Wis", "The score; 10 unless stated."),
  cha: key(wholeNumber(0, 1000), "Cha", "The score; 10 unless stated."),
  initiative: key(wholeNumber(), "Initiative", "The modifier; 0 unless stated."),
  fort: key(wholeNumber(), "Fortitude", "The save modifier; 0 unless stated."),
  player: key(z.boolean(), "Player character", "A player character dies only when the GM confirms it."),
});

const hero = z.strictObject({
  name: needed(nameText, "Name", "The hero's name."),
  level: key(wholeNumber(1, 1000), "Level", "1 unless stated."),
  fort: key(wholeNumber(), "Fortitude", "The save modifier; half the level + 2 unless stated."),
});

const modifier = z.strictObject({
  name: needed(nameText, "Name", "The reason that is shown beside each roll."),
  attack: key(wholeNumber(), "Attack", "Added to attack rolls."),
  ac: key(wholeNumber(), "AC", "Added to Armour Class."),
  damage: key(wholeNumber(), "Damage", "Added to damage."),
  checks: key(wholeNumber(), "Checks", "Added to checks."),
  speed: key(wholeNumber(-1000, 1000), "Speed", "Added to speed, in feet."),
  against: key(z.enum(["melee", "ranged"]), "Only for", "Limits its attack, AC and damage to one kind of attack."),
});

export const forceKeys = z.strictObject({
  name: needed(nameText, "Name", "Every force has a name of its own."),
  troops: key(list(troopLine, LIMITS.troopLines), "Troops", "Who the soldiers are, a line for each kind."),
  general: key(
    z.union([general, z.string().min(1)]),
    "General",
    "Figures, a creature's name or a pasted stat block. Without one, the strongest creature leads.",
  ),
  drill: key(
    wholeNumber(),
    "Drill",
    "How well trained it is: levy 2, militia 5, soldier 15. Its creatures', or else 10.",
  ),
  tactic: key(z.enum(TACTICS), "Tactic", "How the automatic commander leads it; auto unless stated."),
  at: key(place, "Place", `${AT} Left out, the force is deployed.`),
  arrives: key(round, "Arrives", "The round in which it enters; 1 unless stated."),
  hidden: key(z.boolean(), "Hidden", "Unseen by other sides and by the players' screen."),
  heroes: key(list(hero), "Heroes", "The player characters who are with it."),
  spells: key(list(knownSpell), "Spells", "What it can cast; its creatures' spells unless stated."),
  modifiers: key(
    list(z.union([modifier, z.enum(["cover", "concealment"])])),
    "Modifiers",
    "They hold for the whole battle. The word cover is +4 AC, and concealment +2.",
  ),
  extraPerDay: key(gold, "Extra cost", "In gp a day, for stabling, repairs and spell components."),
  glyph: key(z.enum(GLYPHS), "Glyph", "The picture on its counter; it goes by its troops unless stated."),
  notes: key(z.string(), "Notes", "For the GM's eyes only."),
  roster: key(wholeNumber(0), "Roster number", "Written by a campaign: the force that its survivors go home to."),
});

const structure = z.strictObject({
  name: needed(nameText, "Name", "What the story calls the structure."),
  kind: key(z.enum(STRUCTURE_KINDS), "Kind", "A wall unless stated. A gate opens to its owner."),
  at: key(place, "Place", `${AT} Needed on a map.`),
  size,
  hardness: key(wholeNumber(0), "Hardness", "8 for a wall and 5 for the rest, unless stated."),
  hp: key(wholeNumber(1), "Hit points", "90 for a wall, 30 for a gate and 60 for a building, unless stated."),
  stone: key(
    z.boolean(),
    "Stone",
    "Only siege engines and Large or bigger creatures harm stone. A wall is, unless stated.",
  ),
  shelters: key(forceNames, "Shelters", "The forces that have cover while it stands."),
});

const party = z.strictObject({
  toll: needed(diceText, "Toll", "What the party does in a round, as dice."),
  deed: key(
    z.enum(["kill", "damage"]),
    "Deed",
    "Whether the toll is soldiers killed or damage dealt; kill unless stated.",
  ),
  target: key(nameText, "Target", "The force that it falls on; the nearest enemy unless stated."),
});

export const sideKeys = z.strictObject({
  name: needed(nameText, "Name", "Every side has a name of its own."),
  edge: key(z.enum(EDGES), "Home edge", "Where it flees to: west, east, north and south in turn, unless stated."),
  alliance: key(nameText, "Alliance", "Sides with the same alliance fight and win as one."),
  holdUntil: key(round, "Hold until", "It wins if it is still on the field when this round ends."),
  party: key(party, "Party", "The player characters' usual toll on the enemy."),
  structures: key(list(structure, LIMITS.structures), "Structures", "Its walls, gates and buildings."),
  treasury: key(gold, "Treasury", "In gp, for a campaign."),
  income: key(gold, "Income", "In gp a month, for a campaign."),
});

const patch = z.strictObject({
  kind: needed(z.enum(Object.keys(TERRAIN_LETTERS) as Terrain[]), "Kind", "The kind of ground, such as woods."),
  at: needed(place, "Place", AT),
  size,
  name: key(nameText, "Name", "Written on the map."),
});

const label = z.strictObject({
  name: needed(nameText, "Name", "Written on the map."),
  at: needed(place, "Place", "The square as [column, row], counted from 0."),
});

const LETTERS = Object.entries(TERRAIN_LETTERS).map(([kind, letter]) => `${letter} ${kind}`);
export const LEGEND = LETTERS.join(", ");

const picture = z.string().regex(/^data:image\/(?:png|jpeg|webp|gif|avif);base64,[A-Za-z0-9+/=]+$/, {
  error: '"picture" must be the picture itself, as a data:image/png;base64,… address (or jpeg, webp, gif or avif).',
});

const map = z.strictObject({
  width: key(squares, "Width", "In squares. It may be left out where rows are drawn."),
  height: key(squares, "Height", "In squares. It may be left out where rows are drawn."),
  rows: key(
    z.union([list(z.string(), LIMITS.mapSquares), z.string()]),
    "Rows",
    `The ground from the north, a letter a square: ${LEGEND}.`,
  ),
  terrain: key(list(patch, 1000), "Terrain", "Blocks of ground, laid in order over the rows."),
  labels: key(list(label, 1000), "Labels", "Place names."),
  picture: key(picture, "Picture", "Laid under the grid, as a data: address."),
});

export const battleKeys = z.strictObject({
  name: key(nameText, "Name", "What the battle is called."),
  notes: key(z.string(), "Notes", "For the GM's eyes only."),
  campaign: key(nameText, "Campaign mark", "Written by the campaign that sent the forces, to know its battle by."),
  map: key(map, "Map", "Left out, the battle is played in the theatre of the mind."),
  turnOrder: key(forceNames, "Turn order", "Force names, in place of the initiative roll. Those left out act last."),
  creatures: key(z.record(nameText, creatureFigures), "Creatures", "The file's own creatures, by name."),
  structures: key(list(structure, LIMITS.structures), "Structures", "Walls, gates and buildings that no side owns."),
});

export const ROUND_LIMIT = 100;

export const optionKeys = {
  roundLimit: needed(round.default(ROUND_LIMIT), "Round limit", "The battle is a draw at the end of this round."),
};

/** The keys that the systems add. */
export type SystemKeys = { [key: string]: unknown };

export type GeneralEntry = z.infer<typeof general>;
export type StructureEntry = z.infer<typeof structure>;
export type MapEntry = z.infer<typeof map>;
export type ForceEntry = z.infer<typeof forceKeys> & { stats?: SystemKeys } & SystemKeys;
export type SideEntry = z.infer<typeof sideKeys> & { forces: ForceEntry[] };

/** A battle file once it is read: keys and words in their proper case, numbers as numbers, and no defaults filled in. */
export type BattleFile = z.infer<typeof battleKeys> & {
  name: string;
  rules: string;
  options?: { roundLimit?: number } & SystemKeys;
  sides: SideEntry[];
} & SystemKeys;
