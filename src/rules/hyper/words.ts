import { placeName } from "../../battle/march.ts";
import { decimal } from "../../battle/mustering.ts";
import type { Telling, Voice } from "../../battle/system.ts";
import { NOBODY } from "../../dice/roller.ts";
import { capitalised, counted, numeral } from "../../problems/words.ts";
import { type Declaration, FEARS, type HyperBattle, type HyperEvent, type Manoeuvre, type Trial } from "./kit.ts";

/** `28.6%`. */
export function percentWords(percent: number): string {
  return `${decimal(Number(percent.toFixed(1)))}%`;
}

/** A declaration as the GM reads it: `Charge Orc warband`. */
export function describeOrder({ forces, field }: HyperBattle, order: Declaration): string {
  const { type, path, weapon, full, defensively, potions, boon, amount } = order;
  const foe = forces[order.target]?.plan.name;
  const friend = forces[order.friend]?.plan.name;
  const end = path.at(-1);
  const place = end === undefined ? "" : ` to ${placeName(end)}`;
  const first = end === undefined ? "" : `move${place}, then `;
  const words: Readonly<Record<Manoeuvre, string>> = {
    attack: `${first}${weapon === "ranged" ? "shoot" : full ? "full attack on" : "attack"} ${foe}`,
    charge: `charge ${foe}`,
    batter: `${first}${weapon === "ranged" ? "bombard" : "batter"} ${field.structures[order.structure]?.name}`,
    defend: `${first}total defence`,
    feint: `${first}feint at ${foe}`,
    aid: `${first}aid the ${boon === "ac" ? "AC" : "attack"} of ${friend} against ${foe}`,
    read: `${first}read the movements of ${foe}`,
    ground: "use the ground",
    hide: `${first}hide`,
    tend: `tend ${friend}: ${numeral(amount)}`,
    move: order.target === NOBODY ? `move${place}` : `advance on ${foe}`,
    withdraw: `withdraw${place}`,
    run: `run${place}`,
    cross: `cross rough ground${place}`,
    scale: `scale${place || " the wall"}`,
    flee: "flee",
    hold: "hold",
  };
  return capitalised(
    `${words[type]}${defensively ? ", defensively" : ""}${potions > 0 ? `, with ${counted(potions, "potion")}` : ""}`,
  );
}

/** What is told of a pass, and of a failure. */
const TRIALS: Readonly<Record<Trial, (who: string, whom: string) => readonly [string, string]>> = {
  hide: (who) => [`${who} lay low.`, ""],
  spot: (who, whom) => [`${who} spotted ${whom}.`, `${who} saw no sign of ${whom}.`],
  feint: (who, whom) => [`${who} drew ${whom} off guard with a feint.`, `The feint of ${who} came to nothing.`],
  "see through": (who, whom) => [`${who} kept a close eye on ${whom}.`, `${who} misjudged ${whom}.`],
  aid: (who, whom) => [`${who} came to the aid of ${whom}.`, `${who} tried in vain to aid ${whom}.`],
  read: (who, whom) => [`${who} read the movements of ${whom}.`, `${who} could make nothing of ${whom}.`],
  mask: (who, whom) => [`${who} gave nothing away to ${whom}.`, `${who} moved in plain view of ${whom}.`],
  ground: (who) => [`${who} found good ground.`, `${who} found no better ground.`],
  cross: (who) => [`${who} found a way through the rough ground.`, `${who} bogged down in the rough ground.`],
};

const QUIET_TRIALS: readonly Trial[] = ["hide", "see through", "mask"];

function tellLosses(
  { force, percent, before, after, small }: Extract<HyperEvent, { type: "losses" }>,
  voice: Voice,
): Telling {
  const name = voice.force(force);
  const change = small ? `${percentWords(after)} of hit points left` : `${numeral(before)} to ${numeral(after)}`;
  const result = `${percentWords(Math.abs(percent))}${percent < 0 ? " restored" : " lost"}: ${change}`;
  if (after > before) return { story: `${name} regained strength.`, result };
  if (after === before) return { story: `${name} came through with no real loss.`, result, weight: "minor" };
  const story = small
    ? voice.vary(`${name} took wounds.`, `The wounds told on ${name}.`)
    : voice.vary(`The ranks of ${name} thinned.`, `${name} took losses.`, `The fighting told on ${name}.`);
  return { story, result };
}

export function tell(event: HyperEvent, voice: Voice): Telling | null {
  if (event.type === "overflow") {
    const victim = event.target === undefined ? voice.structure(event.structure ?? NOBODY) : voice.force(event.target);
    return {
      story: `The havoc spilled over onto ${victim}.`,
      result: `${percentWords(event.percent)} damage`,
      ...(event.percent < 1 && { weight: "minor" }),
    };
  }
  const name = voice.force(event.force);
  switch (event.type) {
    case "trial": {
      const { trial, passed, target = NOBODY } = event;
      const quiet = QUIET_TRIALS.includes(trial) || (trial === "spot" && !passed);
      return { story: TRIALS[trial](name, voice.force(target))[passed ? 0 : 1], ...(quiet && { weight: "minor" }) };
    }
    case "surprise":
      return { story: `${name} caught ${voice.force(event.target)} flat-footed.`, weight: "major" };
    case "lapse":
      return { story: `${name} found nobody in reach.`, weight: "minor" };
    case "cornered":
      return { story: `${name} tried to flee, and found no way out.` };
    case "tend":
      return {
        story:
          event.target === event.force
            ? `${name} saw to the wounded.`
            : `${name} tended to ${voice.force(event.target)}.`,
        result: event.what,
      };
    case "losses":
      return tellLosses(event, voice);
    case "type lost":
      return { story: `${name} lost the last of one kind: ${event.name}.`, result: `AC is now ${event.ac}` };
    case "fear":
      return {
        story:
          ["", `The losses shook ${name}.`, `Fear took hold of ${name}.`, `Panic swept through ${name}.`][event.fear] ??
          "",
        result: capitalised(FEARS[event.fear] ?? ""),
        weight: "major",
      };
    case "hand-over":
      return { story: "", result: `for the GM to play: ${event.survivors}` };
  }
}
