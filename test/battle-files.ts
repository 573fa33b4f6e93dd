import { InputError } from "../src/problems/problem.ts";

/** A battle file in which these forces, written between braces, meet fifty orcs. They begin on line 4. */
export function against(forces: string | string[], rest = "", side = ""): string {
  const lines = [forces].flat().map((force) => `      - { ${force} }\n`);
  return `sides:
  - name: Town
    forces:
${lines.join("")}${side && `    ${side}\n`}  - name: Horde
    forces:
      - { name: Orcs, troops: [{ count: 50, creature: orc }] }
${rest}
`;
}

/** The problems that some work is refused with, each as `line: cause`. */
export function problemsOf(work: () => unknown): string[] {
  try {
    work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.problems.map(({ line, cause }) => (line ? `${line}: ${cause}` : cause));
  }
  return [];
}
