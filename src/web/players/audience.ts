import { z } from "zod";
import type { BattleState } from "../../battle/battle.ts";
import { type Audience, SIGHTS } from "../../play/players/view.ts";
import type { TableSettings } from "../../saves/record.ts";

/** The side is kept by name: if the sides were reordered, a number would hand the players the enemy's figures. */
const kept = z.object({ side: z.string(), enemy: z.enum(SIGHTS) });

/** The GM's choice; null if there is none, or its side is no longer in the battle. */
export function chosenAudience(settings: TableSettings, { setup }: BattleState): Audience | null {
  const { data } = kept.safeParse(settings.players);
  const side = setup.sides.findIndex(({ name }) => name === data?.side);
  return data === undefined || side < 0 ? null : { side, enemy: data.enemy };
}

/** What to offer a GM who has not chosen: the side that has the player characters, and the enemy in words. */
export function likelyAudience(settings: TableSettings, state: BattleState): Audience {
  const { sides } = state.setup;
  const guesses = [
    state.forces.find(({ plan }) => plan.general.player || plan.heroes.length > 0)?.side ?? -1,
    sides.findIndex(({ party }) => party !== null),
    sides.findIndex((_, side) => !settings.automatic.includes(side)),
  ];
  return chosenAudience(settings, state) ?? { side: guesses.find((side) => side >= 0) ?? 0, enemy: "words" };
}

export function audienceSettings({ side, enemy }: Audience, { setup }: BattleState): Partial<TableSettings> {
  return { players: { side: setup.sides[side]?.name, enemy } };
}
