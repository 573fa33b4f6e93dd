import { squaresInMove } from "../../battle/effects.ts";
import { moveOptions, scaleOptions } from "../../battle/march.ts";
import { forceOptions, friendsOf, offerOf, structureOptions } from "../../battle/offers.ts";
import type { Offer, Option } from "../../battle/orders.ts";
import { formatDice } from "../../dice/notation.ts";
import { capitalised, counted } from "../../problems/words.ts";
import type { AttackKind } from "../../troops/creature.ts";
import { describeCasting } from "./card.ts";
import { damageOf, MISSILE_REACH, type SquadBattle, type SquadOrder, type Unit } from "./kit.ts";
import { COMPANY, FULL_SQUAD, INDIVIDUAL, KINDS, partsOf, rankOf } from "./organisation.ts";
import { neighbourRefusal } from "./reform.ts";

type SquadOffer = Offer<SquadOrder>;

function single(
  battle: SquadBattle,
  label: string,
  group: Offer["group"],
  hint: string,
  order: SquadOrder,
): SquadOffer {
  return offerOf(battle, { label, group, hint }, [{ label, order }]);
}

function moveOffers(battle: SquadBattle, unit: Unit): SquadOffer[] {
  if (!battle.field.mapped) return [];
  const { id: force, state } = unit;
  const squares = state.moved ? 0 : squaresInMove(unit);
  const options = moveOptions<SquadOrder>(battle, unit, squares, (path) => ({ type: "move", force, path }));
  const refusal = options.length > 0 ? null : state.moved ? "It has already moved." : "It has nowhere to go.";
  const move: SquadOffer = { label: "Move", group: "move", hint: "One move, before its attack.", options, refusal };
  const walls = scaleOptions<SquadOrder>(battle, unit, (to) => ({ type: "scale", force, to }));
  const hint = "The whole turn, and 15 or more on a d20.";
  return walls.length === 0
    ? [move]
    : [move, offerOf(battle, { label: "Scale the wall", group: "other", hint }, walls)];
}

function weaponOffers(battle: SquadBattle, unit: Unit, weapon: AttackKind): SquadOffer[] {
  const dice = damageOf(unit, weapon);
  if (dice === null) return [];
  const force = unit.id;
  const melee = weapon === "melee";
  const hint = `One attack for ${formatDice(dice)}, ${melee ? "on an adjacent enemy" : `out to ${MISSILE_REACH} squares`}.`;
  const foes = forceOptions<SquadOrder>(battle, battle.foes(unit), (target) => ({
    type: "attack",
    force,
    target,
    weapon,
  }));
  const attack = offerOf(
    battle,
    { label: melee ? "Attack" : "Shoot", group: "attack", hint },
    foes,
    "No enemy is in sight.",
  );
  const walls = structureOptions<SquadOrder>(battle, unit, (structure) => ({
    type: "batter",
    force,
    structure,
    weapon,
  }));
  if (walls.length === 0) return [attack];
  const label = melee ? "Batter" : "Shoot at a structure";
  return [
    attack,
    offerOf(battle, { label, group: "other", hint: "It always hits. Hardness comes off the damage." }, walls),
  ];
}

function spellOffers(battle: SquadBattle, unit: Unit): SquadOffer[] {
  return unit.figures.castings.map((casting) => {
    const targets = casting.does === "healing" ? friendsOf(battle, unit) : battle.foes(unit);
    return offerOf(
      battle,
      { label: capitalised(casting.name), group: "spell", hint: `${capitalised(describeCasting(casting))}.` },
      forceOptions(battle, targets, (target) => ({ type: "cast", force: unit.id, spell: casting.name, target })),
      "No enemy is in sight.",
    );
  });
}

/** With any one neighbour, or with the first few that are of its own kind or of the kind of its parts. */
function combineOptions(battle: SquadBattle, unit: Unit, neighbours: readonly number[]): Option<SquadOrder>[] {
  const order = (others: readonly number[]): SquadOrder => ({ type: "combine", force: unit.id, others });
  const { organisation, magicUsers } = unit.figures;
  const own = rankOf(organisation);
  const several = [own, own - 1].flatMap((rank) => {
    const like = neighbours.filter((id) => {
      const { figures } = battle.force(id);
      return rank < COMPANY && rankOf(figures.organisation) === rank && figures.magicUsers === magicUsers;
    });
    const room = (rank === INDIVIDUAL ? FULL_SQUAD : 4) - (rank === own ? 1 : partsOf(organisation).length);
    return like.slice(1, Math.max(0, room)).map((_, index) => ({
      label: `With ${counted(index + 2, KINDS[rank] as string)}`,
      order: order(like.slice(0, index + 2)),
    }));
  });
  return [...several, ...forceOptions(battle, neighbours, (other) => order([other]))];
}

function organiseOffers(battle: SquadBattle, unit: Unit): SquadOffer[] {
  const { id: force, figures, plan } = unit;
  const neighbours = friendsOf(battle, unit).filter((id) => neighbourRefusal(battle, unit, id) === null);
  const alone = "No unit of its side is adjacent.";
  const part = KINDS[rankOf(figures.organisation) - 1] ?? "";
  const departures = partsOf(figures.organisation).map(
    (_, index, { length }): Option<SquadOrder> => ({
      label: index === 0 ? `Into ${part}s` : `Detach ${counted(index, part)}`,
      order: { type: "disband", force, leaving: index || length },
    }),
  );
  return [
    offerOf(
      battle,
      { label: "Combine", group: "organise", hint: "In place of its attack, forms a larger unit with adjacent ones." },
      combineOptions(battle, unit, neighbours),
      alone,
    ),
    offerOf(
      battle,
      { label: "Disband", group: "organise", hint: "In place of its attack, some or all of its parts leave." },
      departures,
      "An individual cannot disband.",
    ),
    ...plan.heroes.map(({ name: hero }) =>
      offerOf(
        battle,
        { label: `Send ${hero}`, group: "organise", hint: "The hero joins an adjacent unit. It takes no time." },
        forceOptions(battle, neighbours, (target) => ({ type: "sendHero", force, hero, target })),
        alone,
      ),
    ),
  ];
}

export function offers(battle: SquadBattle, unit: Unit): SquadOffer[] {
  const force = unit.id;
  if (unit.state.fleeing) return [single(battle, "Flee", "end", "One move for home.", { type: "flee", force })];
  return [
    ...moveOffers(battle, unit),
    ...weaponOffers(battle, unit, "melee"),
    ...weaponOffers(battle, unit, "ranged"),
    ...spellOffers(battle, unit),
    ...organiseOffers(battle, unit),
    single(battle, "Retreat", "other", "The whole turn: one move for home.", { type: "retreat", force }),
    single(battle, "End turn", "end", "Does nothing more.", { type: "hold", force }),
  ];
}
