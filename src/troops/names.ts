import { plainText } from "../problems/words.ts";

const IRREGULAR: readonly (readonly [RegExp, string])[] = [
  [/men$/, "man"],
  [/oxen$/, "ox"],
  [/ae$/, "a"],
  [/(?<=pegas|incub|succub)i$/, "us"],
  [/(?<=[lr])ves$/, "f"],
  [/(?<=l|r)ven$/, "f"],
  [/knives$/, "knife"],
  [/staves$/, "staff"],
  [/armour/, "armor"],
  [/grey/, "gray"],
];

/** What a word has in common with its plural. It is compared, never shown: "zombies" and "zombie" are both "zombi". */
function stem(word: string): string {
  const regular = IRREGULAR.reduce((text, [ending, plain]) => text.replace(ending, plain), word);
  return regular.replace(/(?<=..)(?:s|e|se|es|ses|sses|ss)$/, "").replace(/y$/, "i");
}

function words(name: string): string[] {
  return (
    plainText(name)
      .toLowerCase()
      .replaceAll("'", "")
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** The words of a name, without their letter case, punctuation and plural endings. */
export function stems(name: string): string[] {
  return words(name).map(stem);
}

/** A name's words run together ("long bow" is "longbow") and in order of the alphabet ("Giant, Hill" is "hill giant"). */
function keys(name: string): [string, string] {
  return [stem(words(name).join("")), stems(name).sort().join(" ")];
}

/** Finds things by name as people write names. The index is built at the first look-up, and the first listed wins a tie. */
export function looseIndex<T>(entries: () => Iterable<readonly [string, T]>): (name: string) => T | undefined {
  let index: Map<string, T> | undefined;
  return (name) => {
    index ??= new Map([...entries()].reverse().flatMap(([known, thing]) => keys(known).map((key) => [key, thing])));
    const [joined, sorted] = keys(name);
    return index.get(joined) ?? index.get(sorted);
  };
}
