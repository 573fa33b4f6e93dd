import { Battle, type BattleState } from "../battle/battle.ts";
import type { RuleSystem } from "../battle/system.ts";
import { InputError } from "../problems/problem.ts";
import { didYouMean, listed } from "../problems/words.ts";

import { grand } from "./grand/index.ts";
import { hyper } from "./hyper/index.ts";
import { mass } from "./mass/index.ts";
import { squad } from "./squad/index.ts";

const registered: RuleSystem[] = [mass, grand, hyper, squad];

/** Every system, the built-in ones first. */
export function systems(): readonly RuleSystem[] {
  return registered;
}

/** Makes a system known to battle files, play and forecasts. */
export function registerSystem(system: RuleSystem): void {
  if (registered.some(({ key }) => key === system.key))
    throw new InputError(`There are already rules named "${system.key}".`);
  registered.push(system);
}

export function systemNamed(key: string): RuleSystem {
  const keys = registered.map((system) => system.key);
  const found = registered[keys.indexOf(key.toLowerCase())];
  if (found === undefined)
    throw new InputError(`There are no rules named "${key}": use ${listed(keys, "or")}.${didYouMean(key, keys)}`);
  return found;
}

/** A working copy of a battle, under its own rules. */
export function openBattle(state: BattleState): Battle {
  return new Battle(systemNamed(state.setup.rules), state);
}
