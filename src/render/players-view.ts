import type { Game } from "../play/game.ts";
import type { Audience, PlayersView } from "../play/players/view.ts";
import { Witness } from "../play/players/witness.ts";
import { glyphOf } from "./map/glyphs.ts";

/** For one view after another of a game in play. */
export function witness(): Witness {
  return new Witness(glyphOf);
}

/** A battle with every secret taken out. */
export function playersView(game: Game, audience: Audience): PlayersView {
  return witness().view(game, audience);
}
