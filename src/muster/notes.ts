// What a sound file asks for and will not get.
import type { Force } from "../battle/force.ts";
import type { Setup } from "../battle/plan.ts";
import { withExtraDice } from "../troops/attack.ts";
import type { BattleFile } from "./keys.ts";

export function tooLate({ options: { roundLimit } }: Setup, { sides }: BattleFile): string[] {
  const after = `but the battle is a draw after round ${roundLimit}: raise the option roundLimit.`;
  return sides.flatMap(({ name, holdUntil = 0, forces }) => [
    ...(holdUntil > roundLimit ? [`${name} must hold until round ${holdUntil}, ${after}`] : []),
    ...forces
      .filter(({ arrives = 1 }) => arrives > roundLimit)
      .map((late) => `${late.name} arrives in round ${late.arrives}, ${after}`),
  ]);
}

export function uncountedDice({ creatures = {}, sides }: BattleFile, forces: readonly Force[]): string[] {
  const armed: (readonly [string, { readonly melee?: unknown; readonly ranged?: unknown }])[] = [
    ...Object.entries(creatures),
    ...sides.flatMap((side) =>
      side.forces.flatMap(({ name, troops = [] }) => troops.map((line) => [name, line] as const)),
    ),
    ...forces.map(({ plan }) => [plan.origin, plan.stats] as const),
  ];
  const notes = armed.flatMap(([name, figures]) =>
    (["melee", "ranged"] as const).flatMap((kind) => {
      const text = figures[kind];
      // Reading every attack again would double the time of a muster.
      const attacks = typeof text === "string" && /d\d.*d\d/is.test(text) ? withExtraDice(text, kind) : [];
      return attacks.map(
        (one) => `${name}: "${one}" has extra dice, which are not counted. Add their average to the damage.`,
      );
    }),
  );
  return [...new Set(notes)];
}
