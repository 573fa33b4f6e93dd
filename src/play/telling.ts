import type { AttackEvent, BattleEvent, CoreEvent, Ending, Gait, Mercy } from "../battle/events.ts";
import type { Departure, Fate } from "../battle/force.ts";
import { placeName } from "../battle/march.ts";
import type { Deed } from "../battle/plan.ts";
import type { Telling, Voice } from "../battle/system.ts";
import { counted, numeral } from "../problems/words.ts";

type Tellers = { readonly [T in CoreEvent["type"]]: (event: CoreEvent & { type: T }, voice: Voice) => Telling | null };

const DEPARTURES: Readonly<Record<Departure, ((name: string, voice: Voice) => string) | null>> = {
  destroyed: (name, voice) =>
    voice.vary(`The last of ${name} fell.`, `That made an end of ${name}.`, `Nothing remained of ${name}.`),
  fled: (name) => `${name} fled the field.`,
  withdrew: (name) => `${name} quit the field in good order.`,
  surrendered: (name) => `${name} found no way out, and surrendered.`,
  deserted: (name) => `${name} abandoned the war.`,
  "handed over": (name) => `Too few of ${name} remained to fight as a unit.`,
  reformed: null,
  removed: (name) => `${name} left the battle.`,
};

const GAITS: Readonly<Record<Gait, (voice: Voice) => string | null>> = {
  move: (voice) => voice.vary("moved", "shifted ground"),
  run: () => "ran",
  charge: () => "rushed forward",
  withdraw: (voice) => voice.vary("fell back", "drew off"),
  flee: (voice) => voice.vary("ran for home", "streamed away", "scattered in disorder"),
  retreat: () => "retreated",
  scale: () => null,
};

const FATES: Readonly<Record<Fate, string>> = {
  well: "came through unhurt",
  "knocked out": "lay senseless",
  survived: "survived",
  maimed: "lived, but maimed",
  dying: "lay at the point of death",
  dead: "died",
};

const MERCY: Readonly<Record<Mercy, string>> = {
  captivity: "The victors led the beaten away as captives.",
  release: "The victors let the beaten go.",
  slaughter: "The victors put the beaten to the sword.",
};

const DRAWS: Readonly<Record<Ending, string>> = {
  field: "The battle ended in a draw.",
  ruling: "The battle ended in a draw.",
  held: "Both sides held out, and neither won.",
  limit: "The fighting wore itself out with no victor.",
  "none left": "Nobody was left to claim the field.",
};

const DEEDS: Readonly<Record<Deed, { readonly doer: string; readonly gm: string; readonly result: string }>> = {
  kill: { doer: "cut into", gm: "Losses fell on", result: "killed" },
  damage: { doer: "struck at", gm: "Harm came to", result: "damage" },
  restore: { doer: "brought the fallen back to", gm: "Soldiers rejoined", result: "restored" },
  heal: { doer: "tended to", gm: "Relief came to", result: "healed" },
};

function harm(amount: number, percent: boolean): string {
  return percent ? `${Number(amount.toFixed(1))}% damage` : `${numeral(amount)} damage`;
}

const TELLERS: Tellers = {
  attack: () => null,
  round: () => null,
  initiative: ({ force, rolls }, voice) => ({
    story: `${voice.force(force)} rolled for initiative.`,
    result: String(rolls[0]?.total ?? "").replace("-", "−"),
    weight: "minor",
  }),
  arrive: ({ force }, voice) => ({ story: `${voice.force(force)} came onto the field.`, weight: "major" }),
  reveal: ({ force }, voice) => ({ story: `${voice.force(force)} came out of hiding.`, weight: "major" }),
  move: ({ force, target, gait, path }, voice) => {
    const toward = target !== undefined && gait === "move";
    const went = toward
      ? `${voice.vary("advanced on", "marched on", "made for")} ${voice.force(target)}`
      : GAITS[gait](voice);
    const end = path.at(-1);
    const result = end === undefined ? "" : `${counted(path.length, "square")}, to ${placeName(end)}`;
    return went === null ? null : { story: `${voice.force(force)} ${went}.`, result, weight: "minor" };
  },
  scale: ({ force, passed }, voice) => {
    const verb = passed
      ? voice.vary("came over", "scaled", "gained")
      : voice.vary("failed to scale", "fell back from", "found no footing on");
    return { story: `${voice.force(force)} ${verb} the wall.` };
  },
  batter: ({ force, structure, damage, percent }, voice) => ({
    story: `${voice.force(force)} battered ${voice.structure(structure)}${damage > 0 ? "" : " in vain"}.`,
    result: damage > 0 ? harm(damage, percent) : "",
  }),
  razed: ({ structure }, voice) => ({ story: `${voice.structure(structure)} came down.`, weight: "major" }),
  check: ({ force, target, name, passed }, voice) => {
    const verb =
      passed === null ? "made" : target === undefined ? (passed ? "passed" : "failed") : passed ? "won" : "lost";
    return {
      story: `${voice.force(force)} ${verb} the ${name} check${target === undefined ? "" : ` against ${voice.force(target)}`}.`,
    };
  },
  effect: ({ force, name, begins }, voice) => ({
    story: `${name} ${begins ? "took effect on" : "ended for"} ${voice.force(force)}.`,
    weight: "minor",
  }),
  leave: ({ force, how }, voice) => {
    const story = DEPARTURES[how]?.(voice.force(force), voice);
    return story === undefined ? null : { story, weight: "major" };
  },
  deed: ({ target, structure, deed, amount, party, by = party ? "The party" : undefined }, voice) => {
    const { doer, gm, result } = DEEDS[deed];
    const victim = target === undefined ? voice.structure(structure ?? -1) : voice.force(target);
    return { story: `${by === undefined ? gm : `${by} ${doer}`} ${victim}.`, result: `${numeral(amount)} ${result}` };
  },
  survival: (event, voice) => ({
    story: `${voice.character(event.force, event.character)} ${FATES[event.fate]}.`,
    ...(isNamelessSave(event, voice) && { weight: "minor" }),
  }),
  mercy: ({ choice }) => ({ story: MERCY[choice], weight: "major" }),
  ruling: ({ text }) => ({ story: "The GM ruled.", result: text, weight: "minor" }),
  note: ({ text }) => ({ story: text }),
  end: ({ team, ending }, voice) => ({
    story:
      team < 0 ? DRAWS[ending] : `${voice.team(team)} ${ending === "held" ? "held out, and won" : "won the field"}.`,
    weight: "major",
  }),
};

export function isCoreEvent(event: BattleEvent): event is CoreEvent {
  return Object.hasOwn(TELLERS, event.type);
}

export function tellCore(event: CoreEvent, voice: Voice): Telling | null {
  return (TELLERS[event.type] as (event: CoreEvent, voice: Voice) => Telling | null)(event, voice);
}

export type SaveEvent = Extract<CoreEvent, { type: "survival" }>;

/** Whether an event tells the fate of a special unit that has no name. */
export function isNamelessSave(event: BattleEvent, voice: Voice): boolean {
  if (event.type !== "survival") return false;
  const { force, character } = event as SaveEvent;
  return voice.character(force, character).startsWith("a special unit");
}

/** The fates of one force's unnamed special units, as one line. */
export function tellSaves(saves: readonly SaveEvent[], voice: Voice): Telling {
  const { force, fate: first } = saves[0] as SaveEvent;
  const fates = (["survived", "maimed", "dead"] as const)
    .map((fate) => ({ fate, count: saves.filter((save) => save.fate === fate).length }))
    .filter(({ count }) => count > 0);
  return {
    story: `Special units of ${voice.force(force)} ${fates.length > 1 ? "met with mixed fortunes" : FATES[first]}.`,
    result: fates.map(({ fate, count }) => `${count} ${fate}`).join(", "),
    weight: "minor",
  };
}

const TIMES = ["", "", " twice", " three times", " again and again"];

/** One force's attacks on one target, as one line. */
export function tellAttacks(attacks: readonly AttackEvent[], voice: Voice): Telling {
  const { force, target, kind, occasion, percent } = attacks[0] as AttackEvent;
  const [who, whom] = [voice.force(force), voice.force(target)];
  const hits = attacks.filter(({ hit }) => hit).length;
  const opening =
    occasion === "opportunity"
      ? `Seizing the chance, ${who}`
      : occasion === "readied"
        ? `Ready and waiting, ${who}`
        : who;
  if (hits === 0) {
    const missed =
      occasion === "charge"
        ? `charged ${whom}, but the line held`
        : kind === "ranged"
          ? voice.vary(`shot wide of ${whom}`, `loosed at ${whom} to no effect`, `shot at ${whom} and missed`)
          : voice.vary(
              `found no gap in ${whom}`,
              `pressed ${whom} to no effect`,
              `attacked ${whom} and missed`,
              `made no mark on ${whom}`,
            );
    return { story: `${opening} ${missed}.` };
  }
  const critical = attacks.some((attack) => attack.critical);
  const verb =
    occasion === "charge"
      ? "charged home into"
      : kind === "ranged"
        ? voice.vary("shot into", "loosed a volley into", "raked")
        : voice.vary("struck", "cut into", "drove into", "fell upon");
  const damage = attacks.reduce((sum, attack) => sum + attack.damage, 0);
  return {
    story: `${opening} ${verb} ${whom}${TIMES[Math.min(hits, 4)]}${critical ? voice.vary(", with terrible effect", ", and found a weak point") : ""}.`,
    result: harm(damage, percent),
  };
}
