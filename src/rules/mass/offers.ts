import { squaresInMove } from "../../battle/effects.ts";
import { moveOptions } from "../../battle/march.ts";
import { forceOptions, friendsOf, offerOf, structureOptions } from "../../battle/offers.ts";
import type { Option } from "../../battle/orders.ts";
import { cellCount } from "../../field/field.ts";
import type { Square } from "../../field/shape.ts";
import { capitalised, signed } from "../../problems/words.ts";
import type { Formation, LayeredBattle, LayeredForce, LayeredOrder } from "../layered/kit.ts";
import { commonOffers, type LayeredOffer, plainOffer, routOffers, weaponsOf } from "../layered/offers.ts";
import { describeCasting } from "./card.ts";
import { chargePath, drawnUp, formationDc, HARD } from "./formations.ts";

function reshapeOffers(battle: LayeredBattle, force: LayeredForce): LayeredOffer[] {
  const count = cellCount(force.shape);
  if (!battle.field.mapped || count === 1) return [];
  const forms = [
    ["A line from north to south", 1],
    ["A line from west to east", count],
    ["A block", Math.sqrt(count)],
  ] as const;
  const options = forms.flatMap(([label, wide]): Option<LayeredOrder>[] => {
    const squares = drawnUp(battle, force, wide);
    return squares === null ? [] : [{ label, order: { type: "reshape", force: force.id, squares } }];
  });
  const hint = `Any joined shape of ${count} squares. A move action, DC ${formationDc(force, HARD, null)}.`;
  const blanks = [{ kind: "squares", key: "squares", label: "Its new squares", count }] as const;
  return [offerOf(battle, { label: "Change form", group: "formation", hint, blanks }, options, "There is no room.")];
}

function formationHint(force: LayeredForce, { dc, melee, ranged, attack }: Formation): string {
  const parts = [
    ranged && `${signed(ranged)} AC against shots`,
    melee && `${signed(melee)} AC in melee`,
    attack && `${signed(attack)} to attack`,
  ];
  return `${parts.filter(Boolean).join(", ") || "No modifiers"}. A move action, DC ${formationDc(force, dc, null)}.`;
}

function chargeOffer(battle: LayeredBattle, force: LayeredForce): LayeredOffer {
  const options = forceOptions(
    battle,
    battle.foes(force),
    (target) => ({ type: "charge", force: force.id, target }) as const,
  ).map((option) => {
    const path = chargePath(battle, force, battle.force(option.order.target));
    return path?.length ? { ...option, path, at: path.at(-1) as Square } : option;
  });
  const hint = `Up to two moves in a straight line and one attack at +2, with −2 AC. DC ${formationDc(force, HARD, null)}.`;
  return offerOf(battle, { label: "Charge", group: "attack", hint }, options, "No enemy is in sight.");
}

function withdrawOffers(battle: LayeredBattle, force: LayeredForce): LayeredOffer[] {
  const engaged =
    battle.field.mapped && battle.foes(force).some((id) => battle.field.distance(force, battle.force(id)) <= 1);
  if (!engaged || force.state.actions < 2) return [];
  const options = moveOptions(
    battle,
    force,
    2 * squaresInMove(force),
    (path) => ({ type: "withdraw", force: force.id, path }) as const,
  );
  const hint = "Two moves out of the fight, with no attacks of opportunity.";
  return [
    { label: "Withdraw", group: "move", hint, options, refusal: options.length > 0 ? null : "It has nowhere to go." },
  ];
}

function spellOffers(battle: LayeredBattle, force: LayeredForce): LayeredOffer[] {
  return force.figures.castings.flatMap((casting, index) => {
    const { name: spell, target: kind } = casting;
    const targets = kind === "enemy" ? battle.foes(force) : kind === "self" ? [force.id] : friendsOf(battle, force);
    const left = casting.recharge === null ? ` ${force.state.casts[index]} left.` : "";
    const hint = `${capitalised(describeCasting(casting))}.${left}`;
    const options = forceOptions(
      battle,
      targets,
      (target) => ({ type: "cast", force: force.id, spell, target }) as const,
    );
    return [
      offerOf(battle, { label: capitalised(spell), group: "spell", hint }, options, "No enemy is in sight."),
      ...(kind === "enemy"
        ? [
            plainOffer(battle, `Ready ${spell}`, "ready", "Casts first when an enemy in range moves or attacks.", {
              type: "ready",
              force: force.id,
              spell,
            }),
          ]
        : []),
    ];
  });
}

function aimedOffers(battle: LayeredBattle, force: LayeredForce): LayeredOffer[] {
  const weapons = weaponsOf(force);
  if (weapons.length === 0) return [];
  const shot = offerOf(
    battle,
    {
      label: "Called shot",
      group: "other",
      hint: `One attack at −${battle.options.calledShotPenalty} that knocks out a special unit and forces a rout check.`,
    },
    forceOptions(battle, battle.foes(force), (target) => ({ type: "calledShot", force: force.id, target })),
    "No enemy is in sight.",
  );
  const battering = weapons.map(({ kind: weapon }) =>
    offerOf(
      battle,
      {
        label: weapon === "melee" ? "Batter" : "Bombard",
        group: "other",
        hint: "Damage to a gate or wall, less its hardness.",
      },
      structureOptions(battle, force, (structure) => ({ type: "batter", force: force.id, structure, weapon })),
    ),
  );
  return [shot, ...battering.filter(({ options }) => options.length > 0)];
}

export function offers(battle: LayeredBattle, force: LayeredForce): LayeredOffer[] {
  if (force.state.routing) return routOffers(battle, force);
  const { id } = force;
  const defence = `+4 AC, or +2 AC and −4 to hit if it attacks. A move action, DC ${formationDc(force, 0, null)}.`;
  return commonOffers(battle, force, [
    ...withdrawOffers(battle, force),
    ...(force.figures.melee === null ? [] : [chargeOffer(battle, force)]),
    ...battle.options.formations.map((formation) =>
      plainOffer(battle, `${capitalised(formation.name)} formation`, "formation", formationHint(force, formation), {
        type: "formation",
        force: id,
        formation: formation.name,
      }),
    ),
    plainOffer(battle, "Defensive", "formation", defence, { type: "defend", force: id }),
    ...reshapeOffers(battle, force),
    ...spellOffers(battle, force),
    ...aimedOffers(battle, force),
  ]);
}
