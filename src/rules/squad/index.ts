import type { RuleSystem } from "../../battle/system.ts";
import { NOBODY } from "../../dice/roller.ts";
import { card, standing } from "./card.ts";
import { misfit, surprises } from "./cautions.ts";
import { command } from "./commander.ts";
import { checks, dials } from "./dials.ts";
import { SQUAD_FORCE_KEYS, SQUAD_OPTIONS, SQUAD_STATS } from "./keys.ts";
import { copyState, FEET_IN_SQUARE, type SquadKit, type SquadOptions } from "./kit.ts";
import { muster } from "./muster.ts";
import { offers } from "./offers.ts";
import { perform, refuse } from "./orders.ts";
import { SPELL_NAMES } from "./spellbook.ts";
import { begin, resume } from "./turns.ts";
import { tell } from "./words.ts";
import { headCount, refit, suffer, survivors } from "./wounds.ts";

export const squad: RuleSystem<SquadKit> = {
  key: "squad",
  title: "Squads, Platoons and Companies",
  goodFor: "A quick old-school skirmish of up to a few hundred a side, in which each unit fights as one monster.",
  summary: [
    {
      heading: "Units",
      text: "A squad is 4 to 8 individuals, a platoon 2 to 4 squads, and a company 2 to 4 platoons. Each fights as one, at full strength until 0 hp destroys it.",
    },
    {
      heading: "Figures",
      text: "Squad: HD 2 + its individuals, AC 7 [12], 1d6 + its individuals. Platoon: HD 4 + its squads, AC 5 [14], 1d6 + 2 + its squads. Company: HD 4 + its platoons, AC 3 [16], 1d6 + 4 + its platoons. Missiles add only half the parts.",
    },
    {
      heading: "Initiative",
      text: "Every round, d6 + the number of its parts. Tied units strike at the same moment, so both can fall.",
    },
    {
      heading: "The turn",
      text: "One move of speed ÷ 5 squares of 30 ft, and then one attack or spell. Missiles reach 6 squares. There are no attacks of opportunity.",
    },
    { heading: "Attack", text: "d20 + HD hits if it equals or beats the ascending AC. No natural roll is special." },
    { heading: "Heroes", text: "The best hero with a unit adds half their level to its attack rolls." },
    {
      heading: "Magic-users",
      text: "A spell's damage, healing or hit dice are multiplied by half the unit's individuals. Their largest unit is a platoon of two squads.",
    },
    {
      heading: "Combining and disbanding",
      text: "In place of an attack. Numbers round down, those left over stand apart, and the share of hit points lost stays lost.",
    },
  ],
  fileKeys: { options: SQUAD_OPTIONS, definitions: {}, force: SQUAD_FORCE_KEYS, stats: SQUAD_STATS },
  settle: (given) => given as SquadOptions,
  scale: () => ({ round: "minute", days: 0, square: FEET_IN_SQUARE, unit: "ft" }),
  spellNames: () => SPELL_NAMES,
  muster,
  misfit,
  surprises,
  copyState,
  proceed: begin,
  proceedLabel: ({ setup }) => (setup.turnOrder === null ? "Roll initiative" : "Begin the battle"),
  awaiting: ({ active }) => (active === NOBODY ? [] : [active]),
  offers,
  refuse,
  perform,
  command,
  suffer,
  dials,
  checks,
  refit,
  resume,
  headCount,
  survivors,
  card,
  standing,
  tell,
};
