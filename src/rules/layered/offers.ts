import { squaresInMove } from "../../battle/effects.ts";
import { moveOptions, scaleOptions } from "../../battle/march.ts";
import { forceOptions, friendsOf, offerOf } from "../../battle/offers.ts";
import type { Offer } from "../../battle/orders.ts";
import type { AttackKind } from "../../troops/creature.ts";
import type { LayeredBattle, LayeredForce, LayeredOrder, Weapon } from "./kit.ts";
import { headCount } from "./layers.ts";

export type LayeredOffer = Offer<LayeredOrder>;

/** An offer of a single order. */
export function plainOffer(
  battle: LayeredBattle,
  label: string,
  group: Offer["group"],
  hint: string,
  order: LayeredOrder,
): LayeredOffer {
  return offerOf(battle, { label, group, hint }, [{ label, order }]);
}

export function routOffers(battle: LayeredBattle, { id: force }: LayeredForce): LayeredOffer[] {
  return [
    plainOffer(battle, "Rally", "other", "A Drill check: it stands on a pass, and flees on a failure.", {
      type: "rally",
      force,
    }),
    plainOffer(battle, "Flee", "end", "One move for home. Adjacent enemies strike first.", { type: "flee", force }),
  ];
}

export function weaponsOf({ figures }: LayeredForce): Weapon[] {
  return [figures.melee, figures.ranged].filter((weapon) => weapon !== null);
}

const VERBS: Readonly<Record<AttackKind, readonly [string, string]>> = {
  melee: ["Attack", "Single attack"],
  ranged: ["Shoot", "Single shot"],
};

function attackOffers(battle: LayeredBattle, force: LayeredForce, weapon: AttackKind): LayeredOffer[] {
  const offer = (label: string, hint: string, full: boolean): LayeredOffer =>
    offerOf(
      battle,
      { label, group: "attack", hint },
      forceOptions(battle, battle.foes(force), (target) => ({ type: "attack", force: force.id, target, weapon, full })),
      "No enemy is in sight.",
    );
  const [main, single] = VERBS[weapon];
  if (force.state.actions < 2) return [offer(main, "One attack.", false)];
  return [
    offer(main, "A full attack, which takes the whole turn.", true),
    offer(single, "One attack, which leaves a move.", false),
  ];
}

function moveOffers(battle: LayeredBattle, force: LayeredForce): LayeredOffer[] {
  if (!battle.field.mapped) return [];
  const offer = (label: string, hint: string, moves: number): LayeredOffer => {
    const options = moveOptions(
      battle,
      force,
      moves * squaresInMove(force),
      (path) => ({ type: "move", force: force.id, path }) as const,
    );
    return { label, group: "move", hint, options, refusal: options.length > 0 ? null : "It has nowhere to go." };
  };
  const walls = scaleOptions(battle, force, (to) => ({ type: "scale", force: force.id, to }) as const);
  return [
    offer("Move", "One move. Leaving an enemy's reach lets it strike.", 1),
    ...(force.state.actions > 1 ? [offer("Double move", "Two moves, which take the whole turn.", 2)] : []),
    ...(walls.length > 0
      ? [
          offerOf(
            battle,
            { label: "Scale the wall", group: "other", hint: "The whole turn, and a DC 15 Drill check." },
            walls,
          ),
        ]
      : []),
  ];
}

/** The orders that both systems give a steady force, with the system's `own` among them. */
export function commonOffers(battle: LayeredBattle, force: LayeredForce, own: readonly LayeredOffer[]): LayeredOffer[] {
  const { id } = force;
  const heads = headCount(force);
  const friends = friendsOf(battle, force).filter((other) => other !== id);
  const later = [...battle.turnOrder.slice(battle.turn + 1), ...battle.turnOrder.slice(0, battle.turn)];
  return [
    ...moveOffers(battle, force),
    ...weaponsOf(force).flatMap(({ kind }) => attackOffers(battle, force, kind)),
    ...own,
    ...weaponsOf(force).map(({ kind }) =>
      plainOffer(
        battle,
        kind === "melee" ? "Ready an attack" : "Ready a shot",
        "ready",
        "Strikes first when an enemy in reach moves or attacks.",
        { type: "ready", force: id, weapon: kind },
      ),
    ),
    offerOf(
      battle,
      { label: "Delay", group: "ready", hint: "Acts after another force, from now on." },
      forceOptions(
        battle,
        later.filter((other) => battle.force(other).present),
        (after) => ({ type: "delay", force: id, after }),
      ),
    ),
    offerOf(
      battle,
      {
        label: "Split",
        group: "organise",
        hint: "The whole turn. Both parts are worked out afresh.",
        blanks: [{ kind: "number", key: "count", label: "Soldiers who leave", least: 1, most: heads - 1 }],
      },
      [{ label: "Split in two", order: { type: "split", force: id, count: heads >> 1 } }],
    ),
    offerOf(
      battle,
      { label: "Merge", group: "organise", hint: "The whole turn, with an adjacent force." },
      forceOptions(battle, friends, (target) => ({ type: "merge", force: id, target })),
      "It has no friend to merge with.",
    ),
    plainOffer(battle, "Retreat", "other", "Makes for home in good order. Adjacent enemies strike first.", {
      type: "retreat",
      force: id,
    }),
    plainOffer(battle, "End turn", "end", "Does nothing more.", { type: "hold", force: id }),
  ];
}
