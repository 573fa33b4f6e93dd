import type { Battle } from "../../battle/battle.ts";
import type { Roll } from "../../battle/events.ts";
import type { Effect, Figures, Force, Mustered } from "../../battle/force.ts";
import type { ForcePlan, Options } from "../../battle/plan.ts";
import type { RuleSystem } from "../../battle/system.ts";
import type { Dice } from "../../dice/notation.ts";
import type { Square } from "../../field/shape.ts";
import type { AttackKind, Energy } from "../../troops/creature.ts";

// Mass Combat and Grand Scale share these types whole, so that their common rules see one layout and stay fast.

export interface Weapon {
  readonly name: string;
  readonly kind: AttackKind;
  /** Null where the dice go by the force's present Size. */
  readonly dice: Dice | null;
  readonly might: number;
  readonly threat: number;
  readonly multiplier: number;
  /** In feet; 0 where range costs nothing. */
  readonly increment: number;
  /** In squares. */
  readonly reach: number;
  /** A ray ignores armour; a couched lance doubles a charge; a set spear doubles a readied blow against one. */
  readonly trait: "ray" | "lance" | "spear" | "siege" | null;
}

/** A spell or a breath weapon, worked out for its casters' level. */
export interface Casting {
  readonly name: string;
  readonly target: "enemy" | "friend" | "self";
  /** In squares. */
  readonly reach: number;
  readonly damage: Dice | null;
  readonly healing: Dice | null;
  readonly save: "none" | "half" | "negates";
  readonly dc: number;
  readonly energy: Energy | null;
  /** The share of the damage that is of that energy. */
  readonly energyShare: number;
  readonly ray: boolean;
  readonly fear: boolean;
  readonly effect: Pick<Effect, "attack" | "ac" | "damage" | "checks" | "speed"> | null;
  readonly rounds: number;
  /** Null for a spell, which has a number of casts in its place. */
  readonly recharge: Dice | null;
}

export interface Formation {
  readonly name: string;
  /** Added to the DC of taking it up. */
  readonly dc: number;
  /** AC against each kind of attack. */
  readonly melee: number;
  readonly ranged: number;
  readonly attack: number;
}

export interface LayeredFigures extends Figures {
  /** The Size at muster. */
  readonly size: number;
  /** The hit points of one layer. */
  readonly layer: number;
  /** The head count at the foot of each layer, and last the count at muster. */
  readonly heads: readonly number[];
  readonly ac: number;
  /** The parts of the AC that a rout and a ray take away. */
  readonly dexterity: number;
  readonly armour: number;
  readonly drill: number;
  /** What the general adds to Drill checks, and to attacks. */
  readonly leadership: number;
  readonly wit: number;
  readonly baseAttack: number;
  /** The attacks in a full attack. */
  readonly swings: number;
  readonly initiative: number;
  readonly melee: Weapon | null;
  readonly ranged: Weapon | null;
  readonly castings: readonly Casting[];
  readonly immune: readonly Energy[];
  readonly fearless: boolean;
  /** What mixed classes add to every DC. */
  readonly mixed: number;
  /** For the automatic commander: the hundredths of a hit point that its weapons deal in a usual round. */
  readonly menace: number;
  /** It is better in melee than at range. One that has only spells, or nothing, is not. */
  readonly closes: boolean;
}

/** Until its next turn a force may be… */
export const OPEN = 0;
export const DEFENDING = 1;
export const FIGHTING_DEFENSIVELY = 2;
export const CHARGED = 3;

export interface Readied {
  /** A weapon's kind, or a place in `castings`. */
  readonly action: AttackKind | number;
  /** The one enemy that it waits for, or NOBODY for any. */
  readonly target: number;
}

export interface LayeredState {
  size: number;
  /** Left in the present layer. */
  hp: number;
  /** Soldiers killed one by one who do not yet add up to a hit point. */
  slain: number;
  routing: boolean;
  /** The first round in which it may try to rally. */
  rallyFrom: number;
  formation: Formation;
  stance: number;
  disoriented: boolean;
  /** It has spent its whole turn defending, and has not been hurt since. */
  resting: boolean;
  /** Actions left in its turn, and whether one of them may be a standard action. */
  actions: number;
  standard: boolean;
  /** The last round in which it tried a change of formation, made an attack of opportunity, and delayed. */
  formed: number;
  opportunity: number;
  delayed: number;
  readied: Readied | null;
  /** By casting: the casts left, or the round in which a breath is back. */
  casts: readonly number[];
  initiative: number;
  /** Its general is named on another force too. */
  shared: boolean;
}

/** The options of a battle, and the laws in which the two systems differ. */
export interface Laws extends Options {
  readonly criticals: boolean;
  readonly iterativeAttacks: boolean;
  readonly fumbles: boolean;
  readonly morale: "rout" | "loyalty" | "off";
  readonly desertOn: "failure" | "fumble";
  readonly rallyDc: "flat" | "size";
  /** The share of a layer that calls for a check; 0 for none. */
  readonly heavyBlow: number;
  readonly survival: "death" | "maimOnFumble" | "deathOnFumble";
  readonly survivalOnRout: boolean;
  readonly sharedCommand: boolean;
  readonly calledShotPenalty: number;
  readonly formations: readonly Formation[];
  /** Whether damage goes on into the next layer. */
  readonly carryOver: boolean;
  /** Whether an enemy may let a retreating force go. */
  readonly mercy: boolean;
  /** The formation of a force that has just rallied. */
  readonly rallied: Formation;
  /** The side of a force's block of squares, by Size. */
  readonly footprints: readonly number[];
  /** What the rolls call a force's base attack and its general's part in Drill. */
  readonly baseAttack: string;
  readonly leadership: string;
  /** The options that matter only when a force is worked out. */
  readonly mustering: object;
}

type To<T extends string, Details = unknown> = { readonly type: T; readonly force: number } & Details;

/** The orders of both systems. */
export type CommonOrder =
  /** One attack as a standard action, or with `full` all of them. It is in melee if it can be, unless `weapon` says. */
  | To<"attack", { readonly target: number; readonly full?: boolean; readonly weapon?: AttackKind }>
  /** A path longer than one move takes both actions. */
  | To<"move", { readonly path: readonly Square[]; readonly toward?: number }>
  | To<"defend", { readonly whole?: boolean }>
  | To<"ready", { readonly weapon?: AttackKind; readonly spell?: string; readonly target?: number }>
  | To<"delay", { readonly after: number }>
  | To<"scale", { readonly to: Square }>
  | To<"split", { readonly count: number }>
  | To<"merge", { readonly target: number }>
  | To<"hold">
  | To<"retreat">
  | To<"rally">
  | To<"flee">;

/** The orders that only Mass Combat has. */
export type FieldOrder =
  | To<"charge", { readonly target: number }>
  | To<"withdraw", { readonly path: readonly Square[] }>
  | To<"formation", { readonly formation: string }>
  | To<"reshape", { readonly squares: readonly Square[] }>
  | To<"cast", { readonly spell: string; readonly target: number }>
  | To<"calledShot", { readonly target: number; readonly weapon?: AttackKind }>
  | To<"batter", { readonly structure: number; readonly weapon: AttackKind }>;

export type LayeredOrder = CommonOrder | FieldOrder;
export type OrderOf<T extends LayeredOrder["type"]> = Extract<LayeredOrder, { type: T }>;

/** What a Drill check is for. */
export type Trial = "rout" | "loyalty" | "rally" | "formation" | "charge" | "save" | "command" | "scaling" | "Drill";

export type LayeredEvent =
  | To<
      "drill",
      { readonly trial: Trial; readonly about: string; readonly passed: boolean; readonly rolls: readonly Roll[] }
    >
  | To<"wound", { readonly damage: number | null; readonly hp: number; readonly layer: number }>
  | To<"resized", { readonly from: number; readonly to: number }>
  | To<
      "cast",
      { readonly target: number; readonly spell: string; readonly hostile: boolean; readonly rolls: readonly Roll[] }
    >
  | To<"calledShot", { readonly target: number; readonly character: number | null; readonly rolls: readonly Roll[] }>
  | To<"barred", { readonly rolls: readonly Roll[] }>
  | To<"split" | "merge", { readonly others: readonly number[] }>
  | To<"spared", { readonly target: number }>
  | To<"defected", { readonly team: number }>
  | To<"routed" | "disoriented" | "defend" | "ready" | "delay" | "hold" | "unharmed">;

export interface LayeredKit {
  readonly figures: LayeredFigures;
  readonly state: LayeredState;
  readonly options: Laws;
  readonly order: LayeredOrder;
  readonly event: LayeredEvent;
}

export type LayeredBattle = Battle<LayeredKit>;
export type LayeredForce = Force<LayeredFigures, LayeredState>;
export type LayeredMustered = Mustered<LayeredFigures, LayeredState>;

/** What the common rules ask of the system that uses them. */
export interface LayeredSystem extends RuleSystem<LayeredKit> {
  /** The most soldiers that one force may have. */
  mostSoldiers(laws: Laws): number;
  /** Works a force out for so many soldiers. */
  workOut(plan: ForcePlan, count: number, laws: Laws): LayeredMustered;
  /** Casts a readied spell, if the system has spells and the target is in range of it. */
  readonly readiedSpell: {
    reaches(battle: LayeredBattle, force: LayeredForce, casting: number, target: LayeredForce): boolean;
    cast(battle: LayeredBattle, force: LayeredForce, casting: number, target: LayeredForce): void;
  } | null;
}

export function systemOf(battle: LayeredBattle): LayeredSystem {
  return battle.system as LayeredSystem;
}

export function underOneGeneral(one: LayeredForce, other: LayeredForce): boolean {
  return one.side === other.side && one.plan.general.name === other.plan.general.name;
}

export const CLOSE: Formation = { name: "close", dc: 0, melee: 0, ranged: 0, attack: 0 };

export function copyState(state: LayeredState): LayeredState {
  return {
    size: state.size,
    hp: state.hp,
    slain: state.slain,
    routing: state.routing,
    rallyFrom: state.rallyFrom,
    formation: state.formation,
    stance: state.stance,
    disoriented: state.disoriented,
    resting: state.resting,
    actions: state.actions,
    standard: state.standard,
    formed: state.formed,
    opportunity: state.opportunity,
    delayed: state.delayed,
    readied: state.readied,
    casts: state.casts,
    initiative: state.initiative,
    shared: state.shared,
  };
}

export function freshState({ size, layer }: LayeredFigures, casts: readonly number[]): LayeredState {
  return {
    size,
    hp: layer,
    slain: 0,
    routing: false,
    rallyFrom: 0,
    formation: CLOSE,
    stance: OPEN,
    disoriented: false,
    resting: false,
    actions: 0,
    standard: false,
    formed: 0,
    opportunity: 0,
    delayed: 0,
    readied: null,
    casts,
    initiative: 0,
    shared: false,
  };
}
