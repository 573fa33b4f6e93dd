import type { ForcePlan } from "../../battle/plan.ts";
import type { Troop } from "../../troops/creature.ts";
import { GLYPHS, type Glyph } from "../../troops/glyphs.ts";

export type { Glyph };

export const GLYPH_CREDIT = "Heraldry by Lorc, Delapouite and others at game-icons.net, CC BY 3.0";

type Clues = readonly (readonly [Glyph, RegExp])[];

/** What a force is or does, the most telling first. */
const NATURES: Clues = [
  ["dragon", /dragon\b|dragons|wyvern|drake|wyrm|hydra/],
  ["catapult", /catapult|trebuchet|onager|mangonel|artillery/],
  ["ballista", /ballista/],
  ["ram", /\brams?\b/],
  ["ship", /\bships?\b|fleet|galley/],
  ["mage", /\bmag(e|es|i)\b|wizard|sorcer|warlock|witch|necromancer|magic/],
  ["priest", /cleric|priest|acolyte|adept|druid|shaman|healer/],
  ["crossbow", /crossbow|arbalest/],
  ["bow", /archer|bowm[ae]n|\bbows\b/],
  ["gun", /gunner|musket|rifle|fusilier/],
  ["wolf", /wol(f|ves)|worg|warg|\bdogs?\b|hound|gnoll|hyena/],
  ["wings", /angel|archon|eagle|griff|pegas|harp(y|ies)|\brocs?\b|gargoyle/],
  ["elephant", /elephant|mammoth/],
  ["centaur", /centaur/],
  ["horse", /cavalry|rider|horse|lancer|knight|dragoon/],
  ["ghost", /ghost|wraith|spectre|specter|\bshadows?$/],
  ["skull", /skelet|zombie|ghoul|ghast|\bwights?\b|mumm|undead|\blich|vampire|\bdead\b/],
  ["fiend", /demon|devil|fiend|\bimps?\b/],
  ["flame", /fire elemental|salamander/],
  ["golem", /golem|elemental|construct|treant/],
  ["spider", /spider|scorpion|swarm/],
  ["troll", /troll/],
  ["minotaur", /minotaur/],
  ["ogre", /ogre|\bgiants?$|ettin/],
  ["lizard", /lizard|kobold|troglodyte|sahuagin/],
  ["goblin", /goblin|bugbear/],
  ["orc", /\borc/],
  ["hood", /rogue|scout|thie[fv]|assassin|bandit|ranger/],
  ["pitchfork", /peasant|commoner|\bmob\b|farmer/],
  ["dwarf", /dwar[fv]/],
  ["elf", /\bel(f|ves|ven)\b|drow/],
];

const ARMS: Clues = [
  ["crossbow", /crossbow/],
  ["bow", /bow\b|sling/],
  ["gun", /musket|rifle|pistol/],
  ["halberd", /halberd|glaive|guisarme|ranseur/],
  ["spears", /spear|pike|lance|javelin|trident/],
  ["axe", /axe/],
  ["hammer", /hammer|pick\b/],
  ["mace", /mace|morningstar|flail|club/],
  ["claws", /claw|bite|slam|gore|talon/],
];

function match(clues: Clues, text: string): Glyph | undefined {
  const words = text.toLowerCase();
  return clues.find(([, clue]) => clue.test(words))?.[0];
}

type Bearer = Pick<ForcePlan, "glyph" | "name" | "troops">;

const chosen = new WeakMap<Bearer, Glyph>();

/** The picture on a force's counter: the one that it names, or one that suits its name, its soldiers or their arms. */
export function glyphOf(bearer: Bearer): Glyph {
  const glyph = chosen.get(bearer) ?? choose(bearer);
  chosen.set(bearer, glyph);
  return glyph;
}

function choose({ glyph, name, troops }: Bearer): Glyph {
  const named = GLYPHS.find((one) => one === glyph);
  const main = troops.reduce<Troop | undefined>(
    (most, one) => (most && most.count >= one.count ? most : one),
    undefined,
  );
  return (
    named ??
    match(NATURES, name) ??
    match(NATURES, main?.name ?? "") ??
    match(NATURES, main?.creature ?? "") ??
    (main?.mount ? "horse" : undefined) ??
    match(ARMS, (main?.melee[0] ?? main?.ranged[0])?.name ?? name) ??
    "swords"
  );
}
