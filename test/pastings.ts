function wrapped(text: string, width: number): string {
  return text.replaceAll("\t", " ").replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, "g"), "$1\n");
}

function markdownTable(text: string): string {
  const rows = text
    .split("\n")
    .map((line) => (line.includes("\t") ? `| ${line.replaceAll("\t", " | ")} |` : `## ${line}`));
  return rows.toSpliced(1, 0, "|---|---|").join("\n");
}

/** What becomes of a stat block on its way through a clipboard. */
export const PASTINGS: Readonly<Record<string, (text: string) => string>> = {
  "as it is": (text) => text,
  "with a space for each tab": (text) => text.replaceAll("\t", " "),
  "with four spaces for each tab": (text) => text.replaceAll("\t", "    "),
  "wrapped by a PDF": (text) => text.replace(/(?<=\n.*\n)[\s\S]*/, (body) => wrapped(body, 44)),
  "in Markdown emphasis": (text) =>
    text.replace(/^([^\t\n]+)\t/gm, "**$1** ").replace(/^(AC|hp|Speed|Melee|Ranged|Init|Str|Fort)\b/gm, "__$1__"),
  "in a Markdown table": markdownTable,
  "typeset, from Windows": (text) =>
    `\ufeff${text
      .replace(/-(?=\d)/g, "−")
      .replace(/x(?=\d)/g, "×")
      .replaceAll("\n", "\r\n")}`,
  "between paragraphs": (text) =>
    `The gate (AC 5, 60 hp) is shut.\nAttack at dawn, they say.\n\n${text}\n\nThey fight to the last.\nSpeed is all.`,
};
