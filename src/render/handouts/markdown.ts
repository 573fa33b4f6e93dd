import { numeral } from "../../problems/words.ts";
import type { Cell } from "../csv.ts";
import { inert } from "../text.ts";
import { type Account, hostsOf, roundsOf, roundTitle } from "./account.ts";

/** Text that no reader of Markdown takes for markup, a link or HTML. */
export function plain(text: string): string {
  return inert(text)
    .trim()
    .replace(/[\\`*_[\]|~#$]/g, "\\$&")
    .replace(/[&<>]/g, (mark) => ({ "&": "&amp;", "<": "&lt;", ">": "&gt;" })[mark] as string)
    .replace(/^(\d*)([-+=]|[.)](?= ))/, "$1\\$2");
}

/** A column of numbers is set to the right. */
export function markdownTable(heading: readonly string[], rows: readonly (readonly Cell[])[]): string {
  const row = (cells: readonly Cell[]): string =>
    `| ${cells.map((cell) => (typeof cell === "number" ? numeral(cell) : plain(cell ?? ""))).join(" | ")} |`;
  const rule = heading.map((_, column) => (rows.some((cells) => typeof cells[column] === "number") ? "--:" : "---"));
  return [row(heading), `|${rule.join("|")}|`, ...rows.map(row)].join("\n");
}

export function markdownReport(account: Account): string {
  const losses = hostsOf(account).flatMap(({ name, forces, totals }) => [
    `### ${plain(name)}`,
    totals[0] === null
      ? markdownTable(
          ["Force", "State"],
          forces.map((force) => [force.name, force.state]),
        )
      : markdownTable(
          ["Force", "State", "Mustered", "Lost", "Left"],
          [...forces.map((one) => [one.name, one.state, one.mustered, one.lost, one.left]), ["In all", "", ...totals]],
        ),
  ]);
  const story = [...roundsOf(account)].flatMap(([round, passages]) => [
    `## ${roundTitle(round)}`,
    passages
      .map(({ story, result, weight }) => {
        const told = weight === "major" ? `**${plain(story)}**` : plain(story);
        return `- ${told}${result && ` *${plain(result)}.*`}`;
      })
      .join("\n"),
  ]);
  const notes = account.losses.flatMap(({ name, notes }) => (notes ? `- **${plain(name)}:** ${plain(notes)}` : []));
  const blocks = [
    `# ${plain(account.name)}`,
    `*${account.caption}*`,
    `**${plain(account.outcome)}.**`,
    "## Losses",
    ...losses,
    ...story,
    ...(notes.length > 0 ? ["## Notes", notes.join("\n")] : []),
  ];
  return `${blocks.join("\n\n")}\n`;
}
