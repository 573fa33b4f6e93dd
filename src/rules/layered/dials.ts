import { ANY_FIGURE, flagDial, numberDial, overrule, wordDial } from "../../battle/dials.ts";
import type { Check, Dial } from "../../battle/system.ts";
import { formatDice, parseDice } from "../../dice/notation.ts";
import { LIMITS } from "../../problems/limits.ts";
import { capitalised } from "../../problems/words.ts";
import type { AttackKind } from "../../troops/creature.ts";
import { SIZES, sizeName } from "../../troops/size.ts";
import { drillBonus, drillCheck } from "./drill.ts";
import { headsBySize, reckoning, swingsOf } from "./figures.ts";
import type { Laws, LayeredBattle, LayeredFigures, LayeredForce, LayeredKit, Weapon } from "./kit.ts";
import { resize } from "./layers.ts";
import { moraleRoll, ROUT_DC, rout, routDc, steady, suffer, tryRally } from "./rout.ts";
import { rollSurvival } from "./survival.ts";

type LayeredDial = Dial<LayeredKit>;

function refigure(force: LayeredForce, key: string, figures: Partial<LayeredFigures>): void {
  overrule<LayeredKit>(force, key, { ...figures, ...reckoning({ ...force.figures, ...figures }) });
}

/** A force that the GM makes bigger than it was mustered has that Size's usual head count. */
function setSize(force: LayeredForce, size: number, battle: LayeredBattle): void {
  if (size > force.figures.size) {
    const heads = headsBySize(size, battle.options);
    refigure(force, "size", { size, heads, count: heads[size + 1] as number });
  }
  resize(battle, force, size, force.state.hp);
}

function weaponDials(kind: AttackKind, weapon: Weapon | null, alone: boolean): LayeredDial[] {
  if (weapon === null) return [];
  const might = numberDial<LayeredKit>(
    `${kind}Might`,
    alone ? "Might" : `${capitalised(kind)} Might`,
    weapon.might,
    ANY_FIGURE,
    (force, value) => refigure(force, kind, { [kind]: { ...weapon, might: value } }),
  );
  if (weapon.dice === null) return [{ ...might, key: "might" }];
  const damage: LayeredDial = {
    key: kind,
    label: `${capitalised(kind)} damage`,
    takes: { kind: "dice" },
    value: formatDice({ ...weapon.dice, bonus: weapon.might }),
    set: (_, force, value) => {
      const dice = parseDice(String(value));
      refigure(force, kind, { [kind]: { ...weapon, dice: { ...dice, bonus: 0 }, might: dice.bonus } });
    },
  };
  return [damage, might];
}

/** The figures and conditions that the GM can set under both systems. */
export function commonDials(battle: LayeredBattle, { figures, state }: LayeredForce): LayeredDial[] {
  const laws = battle.options;
  const drillAttacks = laws.baseAttack === "Drill";
  const attackOf = (baseAttack: number): Partial<LayeredFigures> => ({
    baseAttack,
    swings: swingsOf(baseAttack, laws),
  });
  const figure = (
    key: string,
    label: string,
    value: number,
    change: (value: number) => Partial<LayeredFigures>,
  ): LayeredDial =>
    numberDial<LayeredKit>(key, label, value, ANY_FIGURE, (force, to) => refigure(force, key, change(to)));
  return [
    wordDial<LayeredKit>("size", "Size", sizeName(state.size), SIZES, setSize),
    numberDial<LayeredKit>("hp", "Hit points in this layer", state.hp, [1, figures.layer], (force, hp, now) =>
      resize(now, force, state.size, hp),
    ),
    numberDial<LayeredKit>("layer", "Hit points of a layer", figures.layer, [1, LIMITS.figure], (force, layer) => {
      force.state.hp = Math.max(1, state.hp + layer - figures.layer);
      refigure(force, "layer", { layer });
    }),
    figure("ac", "AC", figures.ac, (ac) => ({ ac })),
    figure("drill", "Drill", figures.drill, (drill) => ({ drill, ...(drillAttacks && attackOf(drill)) })),
    ...(drillAttacks ? [] : [figure("attack", "Base attack", figures.baseAttack, attackOf)]),
    figure("wit", "General's bonus to attacks", figures.wit, (wit) => ({ wit })),
    figure("leadership", "General's bonus to Drill checks", figures.leadership, (leadership) => ({ leadership })),
    ...weaponDials("melee", figures.melee, figures.ranged === null),
    ...weaponDials("ranged", figures.ranged, figures.melee === null),
    flagDial<LayeredKit>("routing", "Routing", state.routing, (force, routing, now) => {
      if (routing !== state.routing) (routing ? rout : steady)(now, force);
    }),
    flagDial<LayeredKit>("disoriented", "Disoriented", state.disoriented, (force, disoriented) => {
      force.state.disoriented = disoriented;
    }),
    flagDial<LayeredKit>("fearless", "Fearless", figures.fearless, (force, fearless) =>
      refigure(force, "fearless", { fearless }),
    ),
  ];
}

/** The checks that the GM can call for. Each is a Drill check, but for the saves of a force's characters. */
export function checksUnder({ morale }: Laws): Check<LayeredKit>[] {
  const name = morale === "loyalty" ? "loyalty" : "rout";
  return [
    {
      key: name,
      label: capitalised(name),
      bonus: drillBonus,
      make: (battle, force, dc, modifier) => {
        const reasons = battle.reasons();
        const verdict = moraleRoll(battle, force, dc ?? routDc(battle, force, reasons), reasons, modifier);
        if (!force.state.routing) suffer(battle, force, verdict);
      },
    },
    {
      key: "rally",
      label: "Rally",
      bonus: drillBonus,
      make: (battle, force, dc, modifier) => {
        if (force.state.routing) tryRally(battle, force, dc, modifier);
        else drillCheck(battle, force, "Drill", dc ?? ROUT_DC, battle.reasons(), "", modifier);
      },
    },
    {
      key: "drill",
      label: "Drill",
      bonus: drillBonus,
      make: (battle, force, dc, modifier) =>
        void drillCheck(battle, force, "Drill", dc ?? ROUT_DC, battle.reasons(), "", modifier),
    },
    {
      key: "survival",
      label: "Survival of its characters",
      bonus: (_, { plan }) => plan.general.fort,
      make: rollSurvival,
    },
  ];
}
