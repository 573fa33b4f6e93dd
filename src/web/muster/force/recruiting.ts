// From what the GM types into the search to troops in the file.

import { formatDice } from "../../../dice/notation.ts";
import type { Edit } from "../../../muster/edit.ts";
import { numberedName, takenNames } from "../../../muster/edit-forces.ts";
import { forcePath } from "../../../muster/edit-names.ts";
import type { BattleFile, ForceEntry } from "../../../muster/keys.ts";
import { type Band, bandsIn } from "../../../muster/roster-cells.ts";
import { capitalised, listed, nearest, numeral } from "../../../problems/words.ts";
import { creatureNames, findCreature, searchCatalogue } from "../../../troops/catalogue/catalogue.ts";
import type { Creature } from "../../../troops/creature.ts";
import { stems } from "../../../troops/names.ts";
import { MEDIUM } from "../../../troops/size.ts";
import { resolveCreature } from "../../../troops/troop.ts";
import { orNull } from "../desk.ts";
import { mainAttack } from "./usual.ts";

/** Forces for the side in hand, then for the next side, and so on. */
export type Levy = readonly (readonly ForceEntry[])[];

export interface Find {
  readonly title: string;
  readonly figures: string;
  readonly levy: Levy;
}

export function figuresOf(creature: Creature): string {
  const { hp, ac } = creature;
  const attack = mainAttack(creature);
  return `${numeral(hp)} hp · AC ${ac} · ${attack ? `${attack.name} ${formatDice(attack.damage)}` : "unarmed"}`;
}

/** How many there are when the GM does not say. */
export function usualCount({ hitDice, size }: Creature): number {
  return hitDice >= 12 ? 1 : size > MEDIUM || hitDice >= 5 ? 10 : 100;
}

interface Match {
  readonly key: string;
  readonly creature: Creature;
}

/** The file's own creatures come first. Where nothing has these words, a slip of the hand is allowed for. */
function matches({ creatures: own = {} }: BattleFile, words: string): Match[] {
  const wanted = stems(words);
  const ours = Object.keys(own).flatMap((key) => {
    const fits = wanted.every((part) => stems(key).some((word) => word.startsWith(part)));
    const creature = fits && orNull(() => resolveCreature(key, own));
    return creature ? { key, creature: { ...creature, name: key } } : [];
  });
  const { creatures } = searchCatalogue(words);
  const meant = ours.length + creatures.length === 0 ? findCreature(nearest(words, creatureNames())) : undefined;
  const all = [
    ...ours,
    ...(meant ? [meant] : creatures).map((one) => ({ key: one.name.toLowerCase(), creature: one })),
  ];
  const named = findCreature(words);
  const isExact = ({ key, creature }: Match): number =>
    Number(creature === named || stems(key).join() === wanted.join());
  return all.sort((one, other) => isExact(other) - isExact(one));
}

const PLURALS: readonly (readonly [RegExp, string])[] = [
  [/(folk|militia|levy|cavalry|infantry|drow|duergar|svirfneblin|dead|men|[^su]s|[^\p{L}])$/iu, "$1"],
  [/(?<!hu|sha)(m)an$/i, "$1en"],
  [/(el|ol|ar|ie)f$/i, "$1ves"],
  [/([^aeiou])y$/i, "$1ies"],
  [/(s|x|ch|sh)$/i, "$1es"],
];

/** What a force of so many of one creature is called: `Fen reavers`. */
export function forceName(creature: string, count: number): string {
  if (count === 1) return creature;
  const [, noun = "", rest = ""] = /^(.*?)((?: of .*|,.*| \(.*|-at-arms)?)$/s.exec(creature) ?? [];
  const [ending, plural] = PLURALS.find(([pattern]) => pattern.test(noun)) ?? [/$/, "s"];
  return noun.replace(ending, plural) + rest;
}

function forceOf({ count, creature: words }: Band, match?: Match): ForceEntry {
  const typed = capitalised(words.trim());
  if (match === undefined)
    return { name: typed || "Soldiers", troops: [{ count: count ?? 100, name: typed || "Soldier" }] };
  const { key, creature } = match;
  // The GM's own words name the force if they are the creature's whole name.
  const name = findCreature(words) === creature || stems(words).join() === stems(key).join() ? typed : creature.name;
  const heads = count ?? usualCount(creature);
  return { name: forceName(name, heads), troops: [{ count: heads, creature: key }] };
}

/** `ogre`, `300 hobgoblins`, or `300 hobgoblins and 12 ogres against 150 militia`. */
export function search(file: BattleFile, typed: string): Find[] {
  const text = typed
    .trim()
    .slice(0, 200)
    .replace(/^[\d,]+$/, "$& soldier");
  const armies = text
    .split(/ (?:against|versus|vs?\.?) /i)
    .map(bandsIn)
    .slice(0, file.sides.length);
  const [band, another] = armies.flat() as [Band, ...Band[]];
  if (another !== undefined) {
    const levy = armies.map((bands) => bands.map((one) => forceOf(one, matches(file, one.creature)[0])));
    const told = ({ name, troops }: ForceEntry): string => `${numeral(troops?.[0]?.count ?? 1)} ${name.toLowerCase()}`;
    const unknown = levy.flat().flatMap(({ name, troops }) => (troops?.[0]?.creature ? [] : name));
    const figures = unknown.length > 0 ? `You give the figures of ${listed(unknown)}` : "";
    return [{ title: levy.map((forces) => listed(forces.map(told))).join(" against "), figures, levy }];
  }
  const count = band.count === undefined ? "" : `${numeral(band.count)} × `;
  const finds = matches(file, band.creature).map((match) => ({
    title: count + match.creature.name,
    figures: figuresOf(match.creature),
    levy: [[forceOf(band, match)]],
  }));
  const own = {
    title: count + (capitalised(band.creature) || "Your own soldier"),
    figures: "Type its figures yourself",
    levy: [[forceOf(band)]],
  };
  return text === "" ? [own, ...finds] : [...finds, own];
}

/** Adds a levy to the file. Given a `force`, that one takes in the troops of the side in hand. */
export function raise(file: BattleFile, side: number, force: number | null, levy: Levy): Edit[] {
  const taken = takenNames(file);
  return levy.map((forces, turn) => {
    const owner = (side + turn) % file.sides.length;
    const standing = file.sides[owner]?.forces ?? [];
    if (turn === 0 && force !== null) {
      const place = [...forcePath([side, force]), "troops", standing[force]?.troops?.length ?? 0];
      return { insert: place, values: forces.flatMap(({ troops = [] }) => troops) };
    }
    const values = forces.map((entry) => ({ ...entry, name: numberedName(entry.name, taken) }));
    return { insert: forcePath([owner, standing.length]), values };
  });
}
