// Copies the pictures that counters use out of game-icons, so that the app bundles only those.
// Run with `npx tsx scripts/extract-glyphs.ts` after changing the list.
import { writeFileSync } from "node:fs";
import { icons } from "@iconify-json/game-icons";
import type { Glyph } from "../src/troops/glyphs.ts";

/** Our word for each picture, and its name at game-icons.net. */
const CHOSEN: Readonly<Record<Glyph, string>> = {
  swords: "crossed-swords",
  axe: "battle-axe",
  spears: "spears",
  halberd: "halberd",
  hammer: "warhammer",
  mace: "flanged-mace",
  pitchfork: "pitchfork",
  bow: "pocket-bow",
  crossbow: "crossbow",
  gun: "blunderbuss",
  catapult: "catapult",
  ballista: "ballista",
  ram: "siege-ram",
  horse: "horse-head",
  helm: "visored-helm",
  mage: "pointy-hat",
  priest: "holy-symbol",
  hood: "hood",
  elf: "elf-helmet",
  dwarf: "dwarf-face",
  orc: "orc-head",
  goblin: "goblin-head",
  ogre: "ogre",
  troll: "troll",
  lizard: "lizardman",
  minotaur: "minotaur",
  centaur: "centaur",
  dragon: "spiked-dragon-head",
  skull: "death-skull",
  ghost: "ghost",
  fiend: "daemon-skull",
  wings: "angel-wings",
  golem: "rock-golem",
  flame: "flame",
  wolf: "wolf-head",
  spider: "spider-alt",
  elephant: "elephant",
  claws: "claw-slashes",
  ship: "galleon",
  castle: "castle",
  crown: "crown",
  banner: "vertical-banner",
};

const lines = Object.entries(CHOSEN).map(([word, name]) => {
  const path = /^<path fill="currentColor" d="([^"]+)"\/>$/.exec(icons.icons[name]?.body ?? "")?.[1];
  if (path === undefined) throw new Error(`game-icons has no "${name}" that is a single path.`);
  return `  ${word}: "${path}",`;
});

writeFileSync(
  new URL("../src/render/map/glyph-paths.ts", import.meta.url),
  `// Written by scripts/extract-glyphs.ts. The pictures are by Lorc, Delapouite and the other artists of
// https://game-icons.net, under CC BY 3.0 (https://creativecommons.org/licenses/by/3.0/). Each fills a box of 512.
// biome-ignore format: generated
export const GLYPH_PATHS = {
${lines.join("\n")}
} as const;
`,
);
