// The catalogue's compact form. An entry is a line of names, the first its own, and then indented clauses:
//
//   ogre
//     size large; hitDice 4; hp 29; ac 16/8/16; naturalArmour 5; abilities 21 8 15 6 10 7; skills -8/2
//     melee greatclub +8 (2d8+7); equipment greatclub, hide armour
//
// Each clause is a key of a battle file's creature and its value, with the shorthands below.
import { sure } from "../../problems/problem.ts";
import type { CreatureFigures } from "../figures.ts";

export interface Entry {
  readonly name: string;
  readonly otherNames: readonly string[];
  readonly family: string;
  /** Unread until the creature is wanted. */
  readonly clauses: string;
}

export function entriesOf(family: string, text: string): Entry[] {
  return text
    .trim()
    .split(/\n+(?=\S)/)
    .map((entry) => {
      const [names, ...lines] = entry.split(/\n +/);
      const [name, ...otherNames] = sure(names).split(", ");
      return { name: sure(name), otherNames, family, clauses: lines.join("; ") };
    });
}

function zip(keys: readonly string[], values: readonly unknown[]): object {
  return Object.fromEntries(values.map((value, place) => [keys[place], value]));
}

function readClause(key: string, value: string): object {
  switch (key) {
    case "ac":
      return zip(["ac", "touch", "flatFooted"], value.split("/").map(Number));
    case "skills":
      return { skills: zip(["hide", "spot"], value.split("/").map(Number)) };
    case "abilities": {
      const scores = value.split(" ").map((score) => (score === "-" ? null : Number(score)));
      return { abilities: zip(["str", "dex", "con", "int", "wis", "cha"], scores) };
    }
    // 12d10 fire dc 26 50 ft, with "every 2d4" after it where the recharge is not 1d4
    case "breath": {
      const [damage, energy, , dc, range, , , recharge] = value.split(" ");
      return { breath: { damage, energy, dc: Number(dc), range: Number(range), ...(recharge && { recharge }) } };
    }
    // 2 fireball dc 16, 1 mage armor
    case "spells": {
      const spells = value.split(", ").map((spell) => sure(/^(\d+) (.+?)(?: dc (\d+))?$/.exec(spell)));
      return {
        spells: spells.map(([, casts, name, dc]) => ({ name, casts: Number(casts), ...(dc && { dc: Number(dc) }) })),
      };
    }
    case "equipment":
    case "immune":
    case "qualities":
      return { [key]: value.split(", ") };
    case "untrained":
      return { trained: false };
    default:
      return { [key]: value === "" ? true : Number.isNaN(Number(value)) ? value : Number(value) };
  }
}

/** The tests hold every entry to the battle file's schema, so nothing is checked here. */
export function figuresOf(entry: Entry): CreatureFigures {
  const clauses = entry.clauses.split("; ").map((clause) => {
    const [key, ...value] = clause.split(" ");
    return readClause(sure(key), value.join(" "));
  });
  return Object.assign({}, ...clauses);
}
