import { type Plugin, runnerImport } from "vite";
import { SVG_ADDRESS } from "../src/web/home/svg-address.ts";

/** Runs a module at build time and ships only the data that it exports, with its pictures as files of their own. */
export function workedOut(path: string): Plugin {
  return {
    name: "warmuster-worked-out",
    apply: "build",
    async load(id) {
      if (!id.endsWith(path)) return null;
      const { module } = await runnerImport<object>(id);
      const asFile = (_: string, picture: string): string => {
        const file = this.emitFile({ type: "asset", name: "picture.svg", source: decodeURIComponent(picture) });
        return `import.meta.ROLLUP_FILE_URL_${file}`;
      };
      return Object.entries(module)
        .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
        .join("\n")
        .replace(new RegExp(`"${SVG_ADDRESS.replace("+", "\\+")}([^"]*)"`, "g"), asFile);
    },
  };
}
