export type { Battle, BattleState, Choice, Outcome } from "./battle/battle.ts";
export { dialsOf } from "./battle/dials.ts";
export type { BattleEvent, CoreEvent, Modifier, Roll } from "./battle/events.ts";
export type { Effect, Force, Mustered } from "./battle/force.ts";
export type { Offer, Option, Order, Ruling } from "./battle/orders.ts";
export type { ForcePlan, Options, Setup } from "./battle/plan.ts";
export type { Card, Kit, RuleSystem, Standing } from "./battle/system.ts";
export * from "./campaign/index.ts";
export { type Dice, formatDice, parseDice } from "./dice/notation.ts";
export { script } from "./dice/script.ts";
export { type Square, square, xOf, yOf } from "./field/shape.ts";
export * from "./forecast/index.ts";
export { type ForceCost, forceCosts } from "./muster/costs.ts";
export { type Imported, importText } from "./muster/import.ts";
export type { BattleFile, ForceEntry, SideEntry } from "./muster/keys.ts";
export { type Mustering, type MusterOptions, muster, musterFile } from "./muster/muster.ts";
export { readBattleFile, writeBattleFile } from "./muster/read.ts";
export { musterForce } from "./muster/reinforce.ts";
export { reviseOrder } from "./muster/revise.ts";
export { type Roster, readRoster } from "./muster/roster.ts";
export { battleFileSchema } from "./muster/schema.ts";
export { chronicle, describeRoll, type Entry } from "./play/chronicle.ts";
export { Game, type Question, type Result, type Step, type Table } from "./play/game.ts";
export type { Audience, PlayersView, Sight } from "./play/players/view.ts";
export { LIMITS } from "./problems/limits.ts";
export { InputError, type Problem } from "./problems/problem.ts";
export { type HandoutOptions, handout } from "./render/handouts/index.ts";
export type { HandoutKind } from "./render/handouts/kinds.ts";
export { playersView } from "./render/players-view.ts";
export type { HyperOrder } from "./rules/hyper/kit.ts";
export { openBattle, registerSystem, systemNamed, systems } from "./rules/index.ts";
export type { LayeredOrder } from "./rules/layered/kit.ts";
export type { SquadOrder } from "./rules/squad/kit.ts";
export { readSave, writeSave } from "./saves/battle.ts";
export { readCampaign, writeCampaign } from "./saves/campaign.ts";
export { type CatalogueCreature, findCreature, searchCatalogue } from "./troops/catalogue/catalogue.ts";
export { type Cost, costOf, formatGold, totalCost, trainingCost } from "./troops/cost.ts";
export type { Creature, Troop } from "./troops/creature.ts";
export type { CreatureFigures, TroopLine } from "./troops/figures.ts";
export {
  readStatBlocks,
  type StatBlock,
  statBlockFigures,
  statBlockJson,
  statBlocksYaml,
} from "./troops/statblock/index.ts";
export { resolveCreature, resolveTroop } from "./troops/troop.ts";
