import { plainText } from "../../problems/words.ts";

const FRACTIONS: Readonly<Record<string, string>> = { "½": "1/2", "⅓": "1/3", "¼": "1/4", "⅛": "1/8" };

/** The text without its typography and Markdown, line for line, with a tab between the cells of a table. */
export function cleaned(text: string): string {
  return plainText(text)
    .replace(/\r\n?/g, "\n")
    .replace(/\p{Cc}\[[\d;]{0,20}m|[^\P{C}\n\t]|[†‡¹²³]/gu, "")
    .replace(/[^\S\n\t]/g, " ")
    .replace(/[½⅓¼⅛]/g, (fraction) => FRACTIONS[fraction] ?? fraction)
    .replace(/[\ufb00-\ufb04]/g, (ligature) => ligature.normalize("NFKC"))
    .replaceAll("⁄", "/")
    .replace(/[“”″]/g, '"')
    .replace(/<br ?\/?>|&nbsp;/gi, " ")
    .replace(/<sup>[^<\n]{0,20}<\/sup>|<\/?(?:b|i|em|strong)>|\\(?=[^\w\s])|\\$/gim, "")
    .replace(/\[([^[\]\n]{1,100})\]\((?:[^()\s]|\([^()\s]{0,50}\)){0,200}[/#.](?:[^()\s]{0,100})\)/g, "$1")
    .replace(/\[\[(?:[^[\]|\n]{1,100}\|)?([^[\]|\n]{1,100})\]\]/g, "$1")
    .replace(/(?<=\/)\*(?=\d)/g, "x")
    .replace(/[*_`]+/g, "")
    .replace(/(?<=[(+] ?\d{1,3}|\bhp \d{1,3}),(?=\d{3}\b)/g, "")
    .split("\n")
    .map(cleanedLine)
    .join("\n");
}

function cleanedLine(line: string): string {
  if (!/[\p{L}\p{N}]/u.test(line)) return /^\s*-\s*$/.test(line) ? "-" : "";
  const bare = line.replace(/^ *(?:> *)*(?:#+ |[-•▶] (?=[a-z]))?/i, "").trimEnd();
  const cells = bare.includes("|") ? bare.replace(/^\||\|$/g, "").split("|") : bare.split("\t");
  return cells.map((cell) => cell.trim().replace(/ {2,}/g, "  ")).join("\t");
}
