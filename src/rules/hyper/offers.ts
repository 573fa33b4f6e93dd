import { squaresInMove } from "../../battle/effects.ts";
import { moveOptions, placeName, scaleOptions } from "../../battle/march.ts";
import { forceOptions, friendsOf, offerOf, structureOptions } from "../../battle/offers.ts";
import type { Blank, Offer, Option } from "../../battle/orders.ts";
import { NOBODY } from "../../dice/roller.ts";
import { clearRun } from "../../field/lines.ts";
import { approach } from "../../field/route.ts";
import { reachable } from "../../field/search.ts";
import { type Square, xOf, yOf } from "../../field/shape.ts";
import { lengthOf } from "../../field/step.ts";
import { inReach } from "./attack.ts";
import { FRIGHTENED, type HyperBattle, type HyperOrder, mixOf, NO_PATH, type Strike, type Unit } from "./kit.ts";
import { mendable, potionsOfUse } from "./manoeuvres.ts";
import { canFlee } from "./movement.ts";
import { chargePath, openLength } from "./orders.ts";
import { describeOrder } from "./words.ts";

type HyperOffer = Offer<HyperOrder>;
type HyperOption = Option<HyperOrder>;
type Details = Omit<HyperOrder, "force">;
type Heading = Pick<Offer, "label" | "group" | "hint" | "blanks">;

const NO_ENEMY = "No enemy is in sight.";

/** An option with the way that its order takes, for the map to draw. */
function plotted(option: HyperOption): HyperOption {
  const { path = NO_PATH } = option.order;
  return path.length === 0 ? option : { ...option, at: path.at(-1) as Square, path };
}

export function declared(battle: HyperBattle, { state: { order } }: Unit): HyperOption | null {
  if (order === null) return null;
  return plotted({
    label: describeOrder(battle, order),
    order,
    ...(order.target !== NOBODY && { target: order.target }),
    ...(order.structure !== NOBODY && { structure: order.structure }),
  });
}

function plain(battle: HyperBattle, unit: Unit, heading: Heading, details: Details): HyperOffer {
  return offerOf(battle, heading, [plotted({ label: heading.label, order: { ...details, force: unit.id } })]);
}

function aimed(battle: HyperBattle, unit: Unit, heading: Heading, details: (foe: Unit) => Details): HyperOffer {
  const order = (target: number): HyperOrder => ({ ...details(battle.force(target)), force: unit.id, target });
  return offerOf(battle, heading, forceOptions(battle, battle.foes(unit), order).map(plotted), NO_ENEMY);
}

/** The one move toward an enemy that a weapon does not reach. */
function closing(battle: HyperBattle, unit: Unit, strike: Strike, foe: Unit): { readonly path?: readonly Square[] } {
  const move = squaresInMove(unit);
  const hopeless = battle.field.distance(unit, foe) > strike.reach + move + 2 * squaresInMove(foe);
  if (hopeless || inReach(battle, unit, strike, foe, foe.flies)) return {};
  return { path: approach(battle.field, unit, foe, strike.reach, move).path };
}

function potionBlank(unit: Unit): { readonly blanks?: readonly Blank[] } {
  const most = potionsOfUse(unit);
  return most === 0 ? {} : { blanks: [{ kind: "number", key: "potions", label: "Potions", least: 0, most }] };
}

function attackOffers(battle: HyperBattle, unit: Unit, strike: Strike): HyperOffer[] {
  const weapon = strike.kind;
  const melee = weapon === "melee";
  const best = (foe: Unit): Details => {
    const way = closing(battle, unit, strike, foe);
    return { type: "attack", weapon, full: !way.path && strike.further > strike.partners, ...way };
  };
  const heading = (label: string, hint: string): Heading => ({ label, group: "attack", hint });
  const single = {
    ...heading(
      melee ? "Single attack" : "Single shot",
      melee ? "One attack, which follows a target that moves." : "One shot, which leaves time for potions.",
    ),
    ...potionBlank(unit),
  };
  return [
    aimed(battle, unit, heading(melee ? "Attack" : "Shoot", "Its full attack, or one move and a single attack."), best),
    ...(strike.further > strike.partners || single.blanks
      ? [aimed(battle, unit, single, () => ({ type: "attack", weapon }))]
      : []),
    aimed(
      battle,
      unit,
      { label: melee ? "Fight defensively" : "Shoot defensively", group: "defend", hint: "−4 to the roll and +2 AC." },
      (foe) => ({ ...best(foe), defensively: true }),
    ),
    ...(battle.field.structures.length === 0
      ? []
      : [
          offerOf(
            battle,
            heading(melee ? "Batter" : "Bombard", "A full attack on a structure, against Hardness + 10."),
            structureOptions(
              battle,
              unit,
              (structure): HyperOrder => ({ type: "batter", force: unit.id, structure, weapon, full: true }),
            ),
            "No structure is standing.",
          ),
        ]),
  ];
}

/** A plain click on an enemy gives the first of these that can take it, so a blow that is sure to land comes first. */
function strikeOffers(battle: HyperBattle, unit: Unit): HyperOffer[] {
  const { melee, ranged } = mixOf(unit);
  const shootsFirst = ranged !== null && (melee === null || ranged.siege || ranged.bonus > melee.bonus);
  const charge = aimed(
    battle,
    unit,
    { label: "Charge", group: "attack", hint: "Up to two moves in a straight line: +2 to the roll and −2 AC." },
    (foe) => ({ type: "charge", path: (battle.field.mapped && chargePath(battle, unit, foe)) || NO_PATH }),
  );
  const blows = melee === null ? [] : attackOffers(battle, unit, melee).toSpliced(1, 0, charge);
  const shots = ranged === null ? [] : attackOffers(battle, unit, ranged);
  return shootsFirst ? [...shots, ...blows] : [...blows, ...shots];
}

/** A unit that has declared a single move can add an action to it. */
function afterMoveOffers(battle: HyperBattle, unit: Unit): HyperOffer[] {
  const { order } = unit.state;
  const path = order === null || order.type === "scale" ? NO_PATH : order.path;
  if (path.length === 0 || lengthOf(battle.field, unit, path) > squaresInMove(unit)) return [];
  const hint = `It moves to ${placeName(path.at(-1) as Square)} first.`;
  const { melee, ranged } = mixOf(unit);
  return [
    ...[melee, ranged]
      .filter((strike) => strike !== null)
      .map(({ kind }) =>
        aimed(
          battle,
          unit,
          { label: kind === "melee" ? "Move, then attack" : "Move, then shoot", group: "attack", hint },
          () => ({ type: "attack", weapon: kind, path }),
        ),
      ),
    plain(battle, unit, { label: "Move, then defend", group: "defend", hint }, { type: "defend", path }),
    plain(battle, unit, { label: "Move, then hide", group: "other", hint }, { type: "hide", path }),
  ];
}

function moveOffers(battle: HyperBattle, unit: Unit): HyperOffer[] {
  const { field } = battle;
  const force = unit.id;
  if (!field.mapped) {
    const hint = "Out of reach of melee attacks, but for a charge as fast as it is.";
    return [plain(battle, unit, { label: "Withdraw", group: "move", hint }, { type: "withdraw" })];
  }
  const move = squaresInMove(unit);
  const offer = (label: string, hint: string, options: HyperOption[], none = "It has nowhere to go."): HyperOffer => ({
    label,
    group: "move",
    hint,
    options,
    refusal: options.length > 0 ? null : none,
  });
  const double = (type: "move" | "withdraw"): HyperOption[] =>
    moveOptions(battle, unit, 2 * move, (path) => ({ type, force, path }));
  const far = reachable(field, unit, 4 * move).filter(({ cost }) => cost > 2 * move);
  const option = (type: "run" | "cross", path: readonly Square[]): HyperOption =>
    plotted({ label: placeName(path.at(-1) as Square), order: { type, force, path } });
  const runs = far.flatMap(({ at }) => {
    const path = clearRun(field, unit, xOf(at), yOf(at));
    return path !== null && lengthOf(field, unit, path) <= unit.figures.run * move ? [option("run", path)] : [];
  });
  const crossings = far
    .filter(({ path }) => openLength(unit, path) <= 2 * move)
    .map(({ path }) => option("cross", path));
  const walls = scaleOptions(battle, unit, (to): HyperOrder => ({ type: "scale", force, path: [to] }));
  return [
    offer("Move", "Up to two moves. After a single one it can still be given an attack.", double("move")),
    offer("Run", `Up to ${unit.figures.run} moves in a straight line, without its Dex bonus to AC.`, runs),
    offer("Withdraw", "Up to two moves out of a melee.", double("withdraw")),
    ...(crossings.length === 0
      ? []
      : [offer("Cross rough ground", "DC 15 to take difficult ground at full pace.", crossings)]),
    ...(walls.length === 0 ? [] : [offer("Scale the wall", "A d20 against DC 15.", walls)]),
  ];
}

function aidOffer(battle: HyperBattle, unit: Unit, boon: "attack" | "ac"): HyperOffer {
  const { field } = battle;
  const what = boon === "ac" ? "AC" : "attack";
  // An enemy that a friend has declared on is that friend's opponent.
  const options = friendsOf(battle, unit).flatMap((friend) => {
    const { order, last } = battle.force(friend).state;
    const nearest = battle.foes(unit).find((id) => field.distance(battle.force(friend), battle.force(id)) <= 1);
    const target = [order?.target, last?.target, nearest].find((id) => battle.foes(unit).includes(id ?? NOBODY));
    if (friend === unit.id || target === undefined) return [];
    const way = closing(battle, unit, mixOf(unit).melee as Strike, battle.force(target));
    const label = `${battle.force(friend).plan.name} against ${battle.force(target).plan.name}`;
    return [plotted({ label, order: { type: "aid", force: unit.id, friend, target, boon, ...way } })];
  });
  const hint = `A melee roll against AC 10 gives a friend +2 ${what} against one enemy this round.`;
  return offerOf(battle, { label: `Aid a friend's ${what}`, group: "other", hint }, options, "No friend is engaged.");
}

function otherOffers(battle: HyperBattle, unit: Unit): HyperOffer[] {
  const { melee } = mixOf(unit);
  const other = (label: string, hint: string): Heading => ({ label, group: "other", hint });
  const hurt = friendsOf(battle, unit).filter((id) => mendable(battle.force(id)) > 0);
  const most = Math.max(1, ...hurt.map((id) => mendable(battle.force(id))));
  return [
    plain(
      battle,
      unit,
      { label: "Total defence", group: "defend", hint: "+4 AC, and no attack.", ...potionBlank(unit) },
      { type: "defend" },
    ),
    plain(
      battle,
      unit,
      { label: "Use the ground", group: "defend", hint: "DC 15 for +2 AC until it moves." },
      { type: "ground" },
    ),
    ...(melee === null
      ? []
      : [
          aimed(
            battle,
            unit,
            other("Feint", "Bluff against Sense Motive: the enemy is flat-footed against its next blow."),
            (foe) => ({ type: "feint", ...closing(battle, unit, melee, foe) }),
          ),
          aidOffer(battle, unit, "attack"),
          aidOffer(battle, unit, "ac"),
        ]),
    aimed(
      battle,
      unit,
      other("Read movements", "Sense Motive against Bluff: +2 attack and AC against that enemy next round."),
      () => ({ type: "read" }),
    ),
    plain(battle, unit, other("Hide", "Hide against every enemy's Spot, after this round's attacks."), {
      type: "hide",
    }),
    ...(unit.figures.potions === 0
      ? []
      : [
          plain(
            battle,
            unit,
            {
              ...other("Potions", "Total defence while each potion brings one of the fallen back."),
              ...potionBlank(unit),
            },
            { type: "defend", potions: Math.max(1, potionsOfUse(unit)) },
          ),
        ]),
    offerOf(
      battle,
      {
        ...other("Tend the fallen", "Spells or other aid: the GM says how many come back."),
        blanks: [{ kind: "number", key: "amount", label: "Restored", least: 1, most }],
      },
      forceOptions(battle, hurt, (friend): HyperOrder => ({ type: "tend", force: unit.id, friend, amount: 1 })),
      "Nobody has fallen.",
    ),
  ];
}

export function offers(battle: HyperBattle, unit: Unit): HyperOffer[] {
  const { fear } = unit.state;
  const hint = battle.field.mapped ? "A run for its home edge." : "It can be attacked this round, and is then gone.";
  if (fear > FRIGHTENED || (fear === FRIGHTENED && canFlee(battle, unit)))
    return [plain(battle, unit, { label: "Flee", group: "end", hint }, { type: "flee" })];
  return [
    ...moveOffers(battle, unit),
    ...afterMoveOffers(battle, unit),
    ...strikeOffers(battle, unit),
    ...otherOffers(battle, unit),
    plain(battle, unit, { label: "Quit the field", group: "other", hint }, { type: "flee" }),
    plain(battle, unit, { label: "Hold", group: "end", hint: "It does nothing this round." }, { type: "hold" }),
  ];
}
