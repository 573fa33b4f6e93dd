import type { Fate } from "../../battle/force.ts";
import type { Hero } from "../../battle/plan.ts";
import { leadership } from "./figures.ts";
import type { SquadBattle, Unit } from "./kit.ts";

type Fates = ReadonlyMap<string | null, Fate>;

/** What has become of the named characters in these units. */
export function fatesIn(units: readonly Unit[]): Fates {
  return new Map(
    units.flatMap(({ figures, fates }) =>
      figures.characters.flatMap(({ name }, index) => (name === null ? [] : [[name, fates[index] ?? "well"] as const])),
    ),
  );
}

/** Characters keep their fates when they change units. */
export function keepFates(unit: Unit, fates: Fates): void {
  unit.fates = unit.figures.characters.map(({ name }) => fates.get(name) ?? "well");
}

/** The heroes of units that combine. The first keeps its general; a player character who led another stays as a hero. */
export function heroesOf(units: readonly Unit[]): Hero[] {
  return units.flatMap(({ plan: { heroes, general, name } }, index) => {
    const deposed = index > 0 && general.player && !heroes.some((hero) => hero.name === general.name);
    const { level, fort } = general;
    return deposed ? [...heroes, { name: general.name ?? `The leader of ${name}`, level, fort }] : heroes;
  });
}

/** A hero goes over to an adjacent unit, and takes their motivation along. */
export function sendHero(battle: SquadBattle, unit: Unit, hero: string, target: Unit): void {
  const fates = fatesIn([unit, target]);
  const post = (host: Unit, heroes: readonly Hero[]): void => {
    host.plan = { ...host.plan, heroes };
    const { motivation, characters, reason } = leadership(host.plan, battle.options);
    host.figures = { ...host.figures, motivation, characters, reasons: { ...host.figures.reasons, hero: reason } };
    keepFates(host, fates);
  };
  const { heroes } = unit.plan;
  const place = heroes.findIndex(({ name }) => name === hero);
  post(target, [...target.plan.heroes, heroes[place] as Hero]);
  post(unit, heroes.toSpliced(place, 1));
  battle.events?.push({ type: "sendHero", force: unit.id, target: target.id, hero });
}
