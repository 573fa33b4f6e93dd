import type { Fate } from "../../battle/force.ts";
import type { Hero } from "../../battle/plan.ts";
import { leadership } from "./figures.ts";
import type { SquadBattle, Unit } from "./kit.ts";
import { neighbourRefusal } from "./reform.ts";

export function sendRefusal(battle: SquadBattle, unit: Unit, hero: string, target: number): string | null {
  return unit.plan.heroes.some(({ name }) => name === hero)
    ? neighbourRefusal(battle, unit, target)
    : "It has no such hero.";
}

/** Characters keep their fates, whichever of the two units they were in. */
function setHeroes(
  battle: SquadBattle,
  unit: Unit,
  heroes: readonly Hero[],
  fates: ReadonlyMap<string | null, Fate>,
): void {
  unit.plan = { ...unit.plan, heroes };
  const { motivation, characters, reason } = leadership(unit.plan, battle.options);
  const general = unit.fates[0] ?? "well";
  unit.figures = { ...unit.figures, motivation, characters, reasons: { ...unit.figures.reasons, hero: reason } };
  unit.fates = characters.map(({ name }, index) => (index === 0 ? general : (fates.get(name) ?? "well")));
}

/** A hero goes over to an adjacent unit, and takes their motivation along. */
export function sendHero(battle: SquadBattle, unit: Unit, hero: string, target: Unit): void {
  const { heroes } = unit.plan;
  const place = heroes.findIndex(({ name }) => name === hero);
  const fates = new Map(
    [unit, target].flatMap(({ figures, fates }) =>
      figures.characters.map(({ name }, index) => [name, fates[index] ?? "well"] as const),
    ),
  );
  setHeroes(battle, target, [...target.plan.heroes, heroes[place] as Hero], fates);
  setHeroes(battle, unit, heroes.toSpliced(place, 1), fates);
  battle.events?.push({ type: "sendHero", force: unit.id, target: target.id, hero });
}
