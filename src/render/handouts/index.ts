import { workOut } from "../../forecast/work.ts";
import type { Game } from "../../play/game.ts";
import type { Audience } from "../../play/players/view.ts";
import { csv } from "../csv.ts";
import { pictureSvg } from "../map/picture.ts";
import { witness } from "../players-view.ts";
import { accountOf } from "./account.ts";
import { cardsPage } from "./cards.ts";
import type { HandoutKind } from "./kinds.ts";
import { markdownReport } from "./markdown.ts";
import { type OddsHistory, oddsByRound } from "./odds.ts";
import { type Fonts, fontFaces } from "./page.ts";
import { htmlReport } from "./report.ts";
import { roundEnds } from "./rounds.ts";

export interface HandoutOptions {
  /** Makes the players' edition. */
  readonly players?: Audience | undefined;
  readonly fonts?: Fonts | undefined;
  /** For `svg`: false leaves out the grid, or the counters. */
  readonly grid?: boolean;
  readonly counters?: boolean;
  /** For `cards`: this force's alone, with no rules. */
  readonly force?: number;
  /** For `html`: the odds, if they have been worked out already; null for none. */
  readonly odds?: OddsHistory | null;
}

const WRITERS: Readonly<Record<HandoutKind, (game: Game, options: HandoutOptions) => string>> = {
  cards: (game, { players, force, fonts }) => {
    const forces = players
      ? witness().ownForces(game, players)
      : game.battle.forces.map((one) => ({ force: one, livery: one.side }));
    const wanted = forces.filter((one) => force === undefined || one.force.id === force);
    return cardsPage(game.battle, wanted, force === undefined, fonts);
  },
  markdown: (game, { players }) => markdownReport(accountOf(game, players)),
  html: (game, { players, odds, fonts }) => {
    const charted = players ? null : odds === undefined ? workOut(oddsByRound(game)) : odds;
    return htmlReport(accountOf(game, players), roundEnds(game), charted, fonts);
  },
  svg: (game, { players, grid = true, counters = true, fonts }) => {
    const account = accountOf(game, players);
    const scene = { ...account.scene(), ...(!counters && { counters: [] }) };
    const picture = pictureSvg(scene, { grid, title: account.name });
    return `${picture.replace(/<\/svg>$/, () => `<style>${fontFaces(fonts)}</style></svg>`)}\n`;
  },
  csv: (game, { players }) => {
    const { sides, losses } = accountOf(game, players);
    return csv(
      ["Side", "Force", "State", "Mustered", "Lost", "Left"],
      losses
        .toSorted((one, other) => one.side - other.side)
        .map(({ side, name, state, mustered, lost, left }) => [sides[side] ?? "", name, state, mustered, lost, left]),
    );
  },
};

/** A thing to hand out, as the text of its file. */
export function handout(game: Game, kind: HandoutKind, options: HandoutOptions = {}): string {
  return WRITERS[kind](game, options);
}
