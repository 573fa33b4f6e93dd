export type { StatBlock } from "./block.ts";
export { type StatBlockJson, statBlockFigures, statBlockJson, statBlocksYaml } from "./output.ts";
export { type Reading, readStatBlocks } from "./read.ts";
