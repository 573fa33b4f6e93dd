/** Names that would do harm if they were taken for markup, a formula or a terminal's commands. */
export const AWKWARD = [
  "<img src=x onerror=alert(1)>",
  "=1+1",
  "\u001b[2J\u001b]0;title\u0007Red",
  "[a](b)|*c*",
] as const;

/** A battle file in which everything that the GM names has such a name. */
export function awkwardBattle(rules = "mass"): string {
  const [markup, formula, escapes, link] = AWKWARD;
  const force = (name: string): object => ({
    name,
    notes: markup,
    general: { name: markup },
    troops: [{ count: 8, name: markup, hp: 9, melee: "spear (1d8)" }],
  });
  return JSON.stringify({
    name: `</title></style>${markup}`,
    rules,
    map: { width: 12, height: 8, labels: [{ name: markup, at: [5, 1] }] },
    sides: [
      { name: `@${markup}`, forces: [force(markup), force(formula)] },
      { name: `-${escapes}`, forces: [force(escapes), force(link)] },
    ],
  });
}
