import { offerOf, structureOptions } from "../../../battle/offers.ts";
import type { Offer } from "../../../battle/orders.ts";
import { inReach } from "../attack.ts";
import { isShooter } from "../commander/orders.ts";
import { type HyperBattle, type HyperOrder, mixOf, NO_PATH, type Strike, type Unit } from "../kit.ts";
import { chargePath } from "../orders.ts";
import { aimed, closing, type Details, type Heading, type HyperOffer, potionBlank } from "./options.ts";

const WORDS = {
  melee: {
    main: "Attack",
    single: "Single attack",
    spare: "One attack, which follows a target that moves.",
    wary: "Fight defensively",
    ready: "Stand ready",
    works: "Batter",
  },
  ranged: {
    main: "Shoot",
    single: "Single shot",
    spare: "One shot, which leaves time for potions.",
    wary: "Shoot defensively",
    ready: "Hold fire",
    works: "Bombard",
  },
} as const;

function heading(label: string, group: Offer["group"], hint: string): Heading {
  return { label, group, hint };
}

function weaponOffers(battle: HyperBattle, unit: Unit, strike: Strike): HyperOffer[] {
  const weapon = strike.kind;
  const words = WORDS[weapon];
  const gains = strike.further > strike.partners;
  const reaches = (foe: Unit): boolean => inReach(battle, unit, strike, foe, foe.flies);
  const paths = new Map(battle.foes(unit).map((id) => [id, closing(battle, unit, strike, battle.force(id))]));
  const best = (foe: Unit, defensively: boolean): Details | null => {
    const path = paths.get(foe.id) ?? null;
    return path && { type: "attack", weapon, full: gains && path.length === 0, path, defensively };
  };
  const single = { ...heading(words.single, "attack", words.spare), ...potionBlank(unit) };
  const batter = (structure: number): HyperOrder => ({ type: "batter", force: unit.id, structure, weapon, full: true });
  return [
    aimed(battle, unit, heading(words.main, "attack", "Its full attack, or one move and a single attack."), (foe) =>
      best(foe, false),
    ),
    (gains || single.blanks !== undefined) &&
      aimed(battle, unit, single, (foe) => (reaches(foe) ? { type: "attack", weapon } : null)),
    aimed(battle, unit, heading(words.wary, "defend", "−4 to the roll and +2 AC."), (foe) => best(foe, true)),
    battle.field.mapped &&
      aimed(
        battle,
        unit,
        heading(words.ready, "ready", "A full attack on an enemy, if it comes into reach this round."),
        (foe) => (reaches(foe) ? null : { type: "attack", weapon, full: true }),
      ),
    battle.field.structures.length > 0 &&
      offerOf(
        battle,
        heading(words.works, "attack", "A full attack on a structure, against Hardness + 10."),
        structureOptions(battle, unit, batter),
        "No enemy's structure is standing.",
      ),
  ].filter((offer) => offer !== false);
}

function chargeOffer(battle: HyperBattle, unit: Unit): HyperOffer {
  const hint = "Up to two moves in a straight line: +2 to the roll and −2 AC.";
  return aimed(battle, unit, heading("Charge", "attack", hint), (foe) => ({
    type: "charge",
    path: (battle.field.mapped && chargePath(battle, unit, foe)) || NO_PATH,
  }));
}

/** A plain click on an enemy gives the first of these that can take it, so the unit's better weapon comes first. */
export function attackOffers(battle: HyperBattle, unit: Unit): HyperOffer[] {
  const { melee, ranged } = mixOf(unit);
  const blows = melee === null ? [] : weaponOffers(battle, unit, melee).toSpliced(1, 0, chargeOffer(battle, unit));
  const shots = ranged === null ? [] : weaponOffers(battle, unit, ranged);
  return isShooter(unit) ? [...shots, ...blows] : [...blows, ...shots];
}
