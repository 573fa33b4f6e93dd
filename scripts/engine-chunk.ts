import type { Plugin } from "vite";

const ENGINE = /src\/(dice|field|battle|command|rules)\/|src\/forecast\/(tally|trials)\.ts/;

/**
 * Bundles the engine as one chunk, inside a function. V8 takes a module's own bindings, and its imports, as liable to
 * change, and checks one at every call; a function's it can see are constant. Battles run a tenth faster.
 */
export function engineChunk(): Plugin {
  return {
    name: "warmuster-engine-chunk",
    outputOptions: (options) => ({
      ...options,
      topLevelVar: false,
      codeSplitting: { groups: [{ name: "engine", test: ENGINE }] },
    }),
    renderChunk(code, { name }) {
      if (name !== "engine") return null;
      const { body } = this.parse(code);
      const start = body.findLast(({ type }) => type === "ImportDeclaration")?.end ?? 0;
      const last = body.at(-1);
      if (last?.type !== "ExportNamedDeclaration") return this.error("The engine's exports must end its chunk.");
      const names = [...new Set(last.specifiers.map(({ local }) => code.slice(local.start, local.end)))].join(", ");
      const engine = code.slice(start, last.start);
      return `${code.slice(0, start)}\nconst { ${names} } = (() => {${engine}return { ${names} };\n})();\n${code.slice(last.start)}`;
    },
  };
}
