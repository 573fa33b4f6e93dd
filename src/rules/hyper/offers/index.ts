import { forceOptions, friendsOf, offerOf } from "../../../battle/offers.ts";
import { NOBODY } from "../../../dice/roller.ts";
import { FRIGHTENED, type HyperBattle, type HyperOrder, mixOf, type Strike, type Unit } from "../kit.ts";
import { mendable, potionsOfUse } from "../manoeuvres.ts";
import { canFlee } from "../movement.ts";
import { describeOrder } from "../words.ts";
import { attackOffers } from "./attacks.ts";
import { afterMoveOffers, moveOffers } from "./moves.ts";
import {
  aimed,
  closing,
  type Heading,
  type HyperOffer,
  type HyperOption,
  plain,
  plotted,
  potionBlank,
} from "./options.ts";

export function declared(battle: HyperBattle, { state: { order } }: Unit): HyperOption | null {
  if (order === null) return null;
  return plotted({
    label: describeOrder(battle, order),
    order,
    ...(order.target !== NOBODY && { target: order.target }),
    ...(order.structure !== NOBODY && { structure: order.structure }),
  });
}

function other(label: string, hint: string): Heading {
  return { label, group: "other", hint };
}

/** The enemy that a unit has declared on, or else last attacked, or else stands beside. */
function opponentOf(battle: HyperBattle, unit: Unit): number | undefined {
  const foes = battle.foes(unit);
  const known = [unit.state.order?.target ?? NOBODY, unit.quarry].find((id) => foes.includes(id));
  return known ?? foes.find((id) => battle.field.distance(unit, battle.force(id)) <= 1);
}

function aidOffer(battle: HyperBattle, unit: Unit, melee: Strike, boon: "attack" | "ac"): HyperOffer {
  const options = friendsOf(battle, unit).flatMap((friend) => {
    const target = friend === unit.id ? undefined : opponentOf(battle, battle.force(friend));
    const path = target === undefined ? null : closing(battle, unit, melee, battle.force(target));
    if (target === undefined || path === null) return [];
    const label = `${battle.force(friend).plan.name} against ${battle.force(target).plan.name}`;
    return [plotted({ label, order: { type: "aid", force: unit.id, friend, target, boon, path } })];
  });
  const what = boon === "ac" ? "AC" : "attack";
  const hint = `A melee roll against AC 10 gives a friend +2 ${what} against one enemy this round.`;
  return offerOf(battle, other(`Aid a friend's ${what}`, hint), options, "No friend's opponent is in reach.");
}

function meleeManoeuvres(battle: HyperBattle, unit: Unit, melee: Strike): HyperOffer[] {
  const feint = other("Feint", "Bluff against Sense Motive: the enemy is flat-footed against its next blow.");
  return [
    aimed(battle, unit, feint, (foe) => {
      const path = closing(battle, unit, melee, foe);
      return path && { type: "feint", path };
    }),
    aidOffer(battle, unit, melee, "attack"),
    aidOffer(battle, unit, melee, "ac"),
  ];
}

function healingOffers(battle: HyperBattle, unit: Unit): HyperOffer[] {
  const hurt = friendsOf(battle, unit).filter((id) => mendable(battle.force(id)) > 0);
  const most = Math.max(1, ...hurt.map((id) => mendable(battle.force(id))));
  const tend = offerOf(
    battle,
    {
      ...other("Tend the fallen", "Spells or other aid: the GM says how many come back."),
      blanks: [{ kind: "number", key: "amount", label: "Restored", least: 1, most }],
    },
    forceOptions(battle, hurt, (friend): HyperOrder => ({ type: "tend", force: unit.id, friend, amount: 1 })),
    "Nobody has fallen.",
  );
  if (unit.figures.potions === 0) return [tend];
  const heading = {
    ...other("Potions", "Total defence, while each potion brings one of the fallen back."),
    ...potionBlank(unit),
  };
  return [plain(battle, unit, heading, { type: "defend", potions: Math.max(1, potionsOfUse(unit)) }), tend];
}

export function offers(battle: HyperBattle, unit: Unit): HyperOffer[] {
  const { fear } = unit.state;
  const flight = battle.field.mapped ? "A run for its home edge." : "It can be attacked this round, and is then gone.";
  if (fear > FRIGHTENED || (fear === FRIGHTENED && canFlee(battle, unit)))
    return [plain(battle, unit, { label: "Flee", group: "end", hint: flight }, { type: "flee" })];
  const { melee } = mixOf(unit);
  const read = other("Read movements", "Sense Motive against Bluff: +2 attack and AC against that enemy next round.");
  return [
    ...moveOffers(battle, unit),
    ...afterMoveOffers(battle, unit),
    ...attackOffers(battle, unit),
    plain(battle, unit, { label: "Total defence", group: "defend", hint: "+4 AC, and no attack." }, { type: "defend" }),
    plain(
      battle,
      unit,
      { label: "Use the ground", group: "defend", hint: "DC 15 for +2 AC until it moves." },
      { type: "ground" },
    ),
    ...(melee === null ? [] : meleeManoeuvres(battle, unit, melee)),
    aimed(battle, unit, read, () => ({ type: "read" })),
    plain(battle, unit, other("Hide", "Hide against every enemy's Spot, after this round's attacks."), {
      type: "hide",
    }),
    ...healingOffers(battle, unit),
    plain(battle, unit, other("Quit the field", flight), { type: "flee" }),
    plain(battle, unit, { label: "Hold", group: "end", hint: "It does nothing this round." }, { type: "hold" }),
  ];
}
