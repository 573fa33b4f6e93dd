import { NOBODY } from "../../dice/roller.ts";
import { standing } from "./card.ts";
import { checksUnder, commonDials } from "./dials.ts";
import { mostSoldiers } from "./figures.ts";
import { copyState, type LayeredSystem } from "./kit.ts";
import { headCount, refit, suffer, survivors } from "./layers.ts";
import { begin, resume } from "./turns.ts";
import { tell } from "./words.ts";

/** The parts of a system that are the same in Mass Combat and Grand Scale. */
export const COMMON = {
  copyState,
  proceed: begin,
  resume,
  suffer,
  refit,
  headCount,
  survivors,
  standing,
  tell,
  mostSoldiers,
  dials: commonDials,
  checks: checksUnder,
  proceedLabel: (battle) => (battle.setup.turnOrder === null ? "Roll initiative" : "Begin the battle"),
  awaiting: ({ active }) => (active === NOBODY ? [] : [active]),
} satisfies Partial<LayeredSystem>;
