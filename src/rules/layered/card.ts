import { effectsOn, squaresInMove } from "../../battle/effects.ts";
import type { CardRow, Standing } from "../../battle/system.ts";
import { formatDice } from "../../dice/notation.ts";
import { capitalised, counted, signed } from "../../problems/words.ts";
import { sizeName } from "../../troops/size.ts";
import { diceOf } from "./attack.ts";
import { drillBonus } from "./drill.ts";
import { CLOSE, type LayeredBattle, type LayeredForce, type Weapon } from "./kit.ts";
import { hpInAll } from "./layers.ts";
import { weaponsOf } from "./offers.ts";

export function sizeTitle(size: number): string {
  return capitalised(sizeName(size));
}

export function attacksOf({ figures }: LayeredForce): number[] {
  return Array.from({ length: figures.swings }, (_, swing) => figures.baseAttack + figures.wit - 5 * swing);
}

export function damageOf(force: LayeredForce, weapon: Weapon): string {
  return formatDice({ ...diceOf(force, weapon), bonus: weapon.might });
}

export function row({ figures }: LayeredForce, key: string, label: string, figure: string, more = ""): CardRow {
  return { label, figure, reason: [figures.reasons[key], more].filter(Boolean).join("; ") };
}

/** Size, hit points, AC and attack. */
export function leadingRows(battle: LayeredBattle, force: LayeredForce): CardRow[] {
  const { size, layer, ac, baseAttack, wit } = force.figures;
  const side = battle.options.footprints[size] as number;
  const base =
    battle.options.baseAttack === "Drill" ? `Drill ${baseAttack}` : `General's base attack ${signed(baseAttack)}`;
  return [
    row(force, "size", "Size", sizeTitle(size), side > 1 ? `fills ${side} × ${side} squares` : ""),
    row(force, "layer", "Hit points", `${size + 1} × ${layer}`, counted(size + 1, "layer")),
    row(force, "ac", "AC", String(ac)),
    row(force, "attack", "Attack", attacksOf(force).map(signed).join("/"), `${base}, general's Int ${signed(wit)}`),
  ];
}

export function drillRow(battle: LayeredBattle, force: LayeredForce): CardRow {
  const { drill, leadership, mixed, fearless } = force.figures;
  const reasons = [
    `Drill ${drill}, general's ${battle.options.leadership} ${signed(leadership)}`,
    mixed > 0 && `mixed classes add ${mixed} to every DC`,
    fearless && "fearless",
  ];
  return row(force, "drill", "Drill", signed(drill + leadership), reasons.filter(Boolean).join("; "));
}

export function summaryOf({ figures }: LayeredForce): string {
  return `${sizeTitle(figures.size)} · ${figures.layer} hp · AC ${figures.ac}`;
}

export function commonStats(force: LayeredForce): Record<string, unknown> {
  const { count, size, layer, ac, drill } = force.figures;
  return {
    count,
    size: sizeName(size),
    layers: size + 1,
    hp: layer,
    ac,
    speed: force.speed,
    attacks: attacksOf(force),
    drill,
  };
}

const STANCES = [null, "Defending", "Fighting defensively", "Charged"];

function turnOf(battle: LayeredBattle, force: LayeredForce): string[] {
  const { actions, standard, routing } = force.state;
  if (battle.active !== force.id || routing) return [];
  const move = battle.field.mapped ? [`Move ${squaresInMove(force)} sq`] : [];
  return [...move, actions === 2 ? "Whole turn" : standard ? "1 action" : "Move action only"];
}

export function standing(battle: LayeredBattle, force: LayeredForce): Standing {
  const { figures, state } = force;
  const conditions = [
    state.routing && "Routing",
    !state.routing && force.flight > 0 && "Retreating",
    state.formation.name !== CLOSE.name && `${capitalised(state.formation.name)} formation`,
    STANCES[state.stance],
    state.disoriented && "Disoriented",
    state.readied !== null && "Ready",
  ];
  const attack = attacksOf(force)
    .map((bonus) => signed(bonus + effectsOn(force, "attack", null, null)))
    .join("/");
  return {
    headline: sizeTitle(state.size),
    health: hpInAll(force) / ((figures.size + 1) * figures.layer),
    bar: { now: state.hp, most: figures.layer, unit: "hp" },
    pips: { now: state.hp === 0 ? 0 : state.size + 1, most: figures.size + 1 },
    conditions: force.gone === null ? conditions.filter((condition) => typeof condition === "string") : [],
    turn: turnOf(battle, force),
    facts: [
      ...weaponsOf(force).map((weapon) => ({
        label: capitalised(weapon.name),
        value: `${attack} · ${damageOf(force, weapon)}`,
      })),
      {
        label: "AC · Drill",
        value: `${figures.ac + effectsOn(force, "ac", null, null)} · ${signed(drillBonus(battle, force, null))}`,
      },
    ],
  };
}
