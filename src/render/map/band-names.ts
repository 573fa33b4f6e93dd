import { capitalised } from "../../problems/words.ts";

const LETTERS_IN_SQUARE = 9;

function cut(word: string, most: number): string {
  const letters = [...word];
  return letters.length <= most ? word : `${letters.slice(0, Math.max(1, most - 1)).join("")}.`;
}

/** Short forms of a name, the best first. Each keeps the number of a divided force. */
function shortForms(name: string, room: number): string[] {
  if (name.length <= room) return [name];
  const [, stem = name, number = ""] = /^(.*?)( \d+)?$/s.exec(name) ?? [];
  const words = stem
    .split(/\s+/)
    .filter((word) => !/^(the|of|and|an?)$/i.test(word))
    .map((word) => word.replace(/['’]s$/, ""));
  const [first = stem, last = stem] = [words[0], words.at(-1)];
  const allButLast = words.slice(0, -1).join(" ");
  const forms = [
    /\sof\s/i.test(stem) ? first : last,
    allButLast !== "" && allButLast.length <= room + 1 ? allButLast : first,
    words.length > 1 ? `${[...first][0]}. ${last}` : last,
  ];
  return forms.map((form) => cut(capitalised(form), room + 2 - number.length) + number);
}

/** What each counter's band says: its name, or, where that is too long, a part of it that tells it from the others. */
export function bandNames(
  counters: readonly { readonly name: string; readonly shape: { readonly w: number; readonly h: number } }[],
): string[] {
  const forms = counters.map(({ name, shape }) =>
    shortForms(name, (Math.min(shape.w, shape.h) > 1 ? 2 : 1) * LETTERS_IN_SQUARE),
  );
  const chosen = forms.map((own) => (own.length === 1 ? own[0] : undefined));
  // A form goes to a counter when no other wants it. One that is settled lets go of "Elven", but never of "fighters".
  for (let pass = 0; pass < 3; pass++) {
    const wanted = new Map<string, number>();
    for (const [index, own] of forms.entries()) {
      for (const form of new Set(chosen[index] === undefined ? own : [chosen[index], ...own.slice(0, 1)]))
        wanted.set(form, (wanted.get(form) ?? 0) + 1);
    }
    for (const [index, own] of forms.entries())
      chosen[index] ??= own.slice(0, pass < 2 ? 2 : 3).find((form) => wanted.get(form) === 1);
  }
  return chosen.map((form, index) => form ?? forms[index]?.at(-1) ?? "");
}
