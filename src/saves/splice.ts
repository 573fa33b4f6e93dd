/** The part of a text that an edit replaced. A battle file may hold a picture, so whole texts are not kept twice. */
export interface Splice {
  readonly at: number;
  readonly cut: string;
  readonly put: string;
}

export function spliceBetween(before: string, after: string): Splice {
  const most = Math.min(before.length, after.length);
  let at = 0;
  while (at < most && before.charCodeAt(at) === after.charCodeAt(at)) at++;
  let tail = 0;
  while (tail < most - at && before.charCodeAt(before.length - 1 - tail) === after.charCodeAt(after.length - 1 - tail))
    tail++;
  return { at, cut: before.slice(at, before.length - tail), put: after.slice(at, after.length - tail) };
}

export function spliced(text: string, { at, cut, put }: Splice): string {
  if (!text.startsWith(cut, at)) throw new Error("this edit does not fit the text before it.");
  return text.slice(0, at) + put + text.slice(at + cut.length);
}

export function unspliced(text: string, { at, cut, put }: Splice): string {
  return spliced(text, { at, cut: put, put: cut });
}
