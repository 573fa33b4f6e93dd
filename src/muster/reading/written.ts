// From YAML text to values that know their lines. Every scalar stays text: the schema says what it means.
import { Composer, type CST, isAlias, isMap, isSeq, Lexer, LineCounter, type ParsedNode, Parser } from "yaml";
import { LIMITS } from "../../problems/limits.ts";
import { InputError } from "../../problems/problem.ts";
import { numeral } from "../../problems/words.ts";
import { itemsWithThousands, pairsWithThousands } from "./thousands.ts";

export interface Word {
  readonly kind: "word";
  readonly line: number;
  readonly text: string;
  /** Nothing at all, or YAML's null. */
  readonly blank: boolean;
}

export interface Pair {
  readonly key: string;
  readonly line: number;
  readonly value: Written;
  /** It came by `<<`, so a key of the same name outranks it. */
  readonly merged: boolean;
}

export type Written =
  | Word
  | { readonly kind: "list"; readonly line: number; readonly items: readonly Written[] }
  | { readonly kind: "keys"; readonly line: number; readonly pairs: readonly Pair[] };

const ADVICE: Readonly<Record<string, string>> = {
  TAB_AS_INDENT: "This line is indented with a tab. Indent with spaces.",
  BLOCK_AS_IMPLICIT_KEY:
    "This cannot be read as a key and its value. Check the indentation here and on the next line, and put quotes round any text that has a colon in it.",
  MULTILINE_IMPLICIT_KEY:
    "This cannot be read as a key and its value. Check the indentation, the colon and the space after it.",
};

function refusal(cause: string, line?: number): InputError {
  return new InputError([{ cause, line }]);
}

function tooMany(line: number): InputError {
  return refusal(`A battle file has at most ${numeral(LIMITS.fileValues)} values, with its aliases written out.`, line);
}

function tooDeep(line: number): InputError {
  return refusal(`A battle file is nested at most ${LIMITS.nesting} deep.`, line);
}

/** The parser is fed by hand so that a file past a limit is refused before the rest of it is parsed. */
function* tokensOf(text: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  let marks = 0;
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    if (parser.stack.length > LIMITS.nesting) throw tooDeep(lines.lineStarts.length);
    if (lines.lineStarts.length > LIMITS.fileLines)
      throw refusal(`A battle file has at most ${numeral(LIMITS.fileLines)} lines.`);
    // A key and its value take four marks at most.
    if (!/^[\s#]/.test(lexeme) && ++marks > 6 * LIMITS.fileValues) throw tooMany(lines.lineStarts.length);
  }
  yield* parser.end();
}

/** Text copied from a web page or a chat has no-break spaces and a Markdown fence. Every line keeps its number. */
export function unpasted(text: string): string {
  return text
    .replace(/\r\n?/g, "\n")
    .replaceAll("\u00a0", " ")
    .replace(/^```\w* *$/gm, "");
}

export function parseYaml(typed: string): Written {
  if (typed.length > LIMITS.fileBytes) throw refusal(`A battle file has at most ${LIMITS.fileBytes / 1e6} MB.`);
  const text = unpasted(typed);
  const lines = new LineCounter();
  const composer = new Composer({ schema: "failsafe", uniqueKeys: false });
  const documents = [...composer.compose(tokensOf(text, lines), true, text.length)];
  const lineAt = (offset: number): number => lines.linePos(offset).line;
  // After one slip in its syntax the rest of a file means nothing, so only the first is told.
  const [error] = documents.flatMap(({ errors }) => errors).sort((a, b) => a.pos[0] - b.pos[0]);
  if (error) {
    const line = lineAt(error.pos[0]);
    const slashed = /^\s*\/[/*]/.test(text.slice(lines.lineStarts[line - 1]));
    const advice = slashed ? "A comment begins with #, in JSON too." : ADVICE[error.code];
    throw refusal(advice ?? `This is not valid YAML. ${error.message}.`, line);
  }
  const [first, second] = documents
    .map(({ contents }) => converter(lineAt)(contents, 1))
    .filter((value) => value.kind !== "word" || !value.blank);
  if (first === undefined) throw refusal("The battle file is empty.");
  if (second !== undefined) throw refusal("A second battle begins here, after ---. A file holds one.", second.line);
  return first;
}

function converter(lineAt: (offset: number) => number): (node: ParsedNode | null, line: number) => Written {
  const anchors = new Map<string, { readonly value: Written; readonly size: number }>();
  let size = 0;

  function convert(node: ParsedNode | null, near: number): Written {
    if (node === null) return { kind: "word", line: near, text: "", blank: true };
    const line = lineAt(node.range[0]);
    const before = size;
    const alias = isAlias(node) ? anchors.get(node.source) : undefined;
    size += alias?.size ?? 1;
    if (size > LIMITS.fileValues) throw tooMany(line);
    if (isAlias(node)) {
      if (alias === undefined)
        throw refusal(`Nothing above is marked &${node.source}. Put quotes round text that begins with *.`, line);
      return alias.value;
    }
    let value: Written;
    if (isSeq(node)) value = { kind: "list", line, items: itemsWithThousands(node).map((item) => convert(item, line)) };
    else if (isMap(node)) {
      const pairs = pairsWithThousands(node).flatMap((pair) => {
        const key = convert(pair.key, line);
        if (key.kind !== "word") throw refusal("A key must be a word.", key.line);
        return pairsOf(key, convert(pair.value, key.line));
      });
      value = { kind: "keys", line, pairs };
    } else {
      const blank = node.source.trim() === "" || (node.type === "PLAIN" && /^(?:~|null)$/i.test(node.source));
      value = { kind: "word", line, text: node.source, blank };
      // Long text counts for more, or a few aliases of it would stand for gigabytes.
      size += node.source.length >> 7;
    }
    if (node.anchor) anchors.set(node.anchor, { value, size: size - before });
    return value;
  }
  return convert;
}

function pairsOf({ text: key, line }: Word, value: Written): Pair[] {
  const sources = value.kind === "list" ? value.items : [value];
  if (key !== "<<" || sources.some(({ kind }) => kind !== "keys")) return [{ key, line, value, merged: false }];
  return sources.flatMap((one) => (one.kind === "keys" ? one.pairs.map((pair) => ({ ...pair, merged: true })) : []));
}
