import type { Telling, Voice } from "../../battle/system.ts";
import { counted, listed } from "../../problems/words.ts";
import { sizeTitle } from "./card.ts";
import type { LayeredEvent } from "./kit.ts";

type DrillEvent = Extract<LayeredEvent, { type: "drill" }>;

function tellDrill({ force, trial, about, passed }: DrillEvent, voice: Voice): Telling {
  const name = voice.force(force);
  const general = voice.general(force);
  const leader = general === null || name.toLowerCase().includes(general.toLowerCase()) ? null : general;
  switch (trial) {
    case "rout":
      if (!passed) return { story: `The nerve of ${name} gave way.` };
      return {
        story: voice.vary(
          `${name} held firm.`,
          leader ? `${leader} kept ${name} in hand.` : `${name} closed ranks.`,
          `${name} did not waver.`,
        ),
        weight: "minor",
      };
    case "loyalty":
      if (passed) return { story: `${name} kept faith.`, weight: "minor" };
      return { story: about === "fumble" ? `Discontent spread through ${name}.` : `The loyalty of ${name} failed.` };
    case "rally":
      if (!passed) return { story: leader ? `${leader} could not halt ${name}.` : `Nothing would halt ${name}.` };
      return { story: leader ? `${leader} rallied ${name}.` : `${name} rallied.`, weight: "major" };
    case "formation":
      return {
        story: passed ? `${name} took up ${about}.` : `${name} fell into a muddle trying for ${about}.`,
        weight: "minor",
      };
    case "charge":
      return passed
        ? { story: `The charge sounded for ${name}.`, weight: "minor" }
        : { story: `The charge of ${name} faltered before it began.` };
    case "save":
      return { story: passed ? `${name} withstood the ${about}.` : `${name} took the full force of the ${about}.` };
    case "command":
      return passed
        ? { story: `The orders reached ${name}.`, weight: "minor" }
        : { story: `No orders reached ${name}.` };
    case "scaling":
      return { story: `${name} ${passed ? "scaled" : "failed to scale"} the wall.` };
    case "Drill":
      return { story: `${name} ${passed ? "passed" : "failed"} a Drill check.` };
  }
}

export function tell(event: LayeredEvent, voice: Voice): Telling | null {
  const name = voice.force(event.force);
  switch (event.type) {
    case "drill":
      return tellDrill(event, voice);
    case "wound": {
      const parts = [
        event.damage !== null && `${event.damage} damage`,
        event.hp > 0 && `${event.hp} of ${event.layer} hp left`,
      ];
      return { story: "", result: parts.filter(Boolean).join("; ") };
    }
    case "resized": {
      const result = `${sizeTitle(event.from)} to ${sizeTitle(event.to)}`;
      if (event.to > event.from) return { story: `The ranks of ${name} filled again.`, result, weight: "major" };
      return {
        story: voice.vary(`The ranks of ${name} thinned.`, `${name} paid dearly.`, `Gaps opened in ${name}.`),
        result,
        weight: "major",
      };
    }
    case "cast": {
      const target = voice.force(event.target);
      if (event.spell === "breath") return { story: `${name} breathed ruin on ${target}.` };
      const on = event.target === event.force ? "" : ` ${event.hostile ? "at" : "on"} ${target}`;
      return { story: `${name} cast ${event.spell}${on}.` };
    }
    case "calledShot":
      if (event.character === null)
        return { story: `${name} sought out a champion of ${voice.force(event.target)}, and missed.` };
      return { story: `${name} struck down ${voice.character(event.target, event.character)}.`, weight: "major" };
    case "barred":
      return {
        story: `Panic took hold of ${name}.`,
        result: `No rally for ${counted(event.rolls[0]?.total ?? 0, "round")}`,
      };
    case "split":
      return { story: `${name} split into ${listed(event.others.map(voice.force))}.` };
    case "merge":
      return { story: `${name} merged with ${listed(event.others.map(voice.force))}.` };
    case "spared":
      return { story: `${name} showed mercy, and let ${voice.force(event.target)} go.` };
    case "defected":
      return { story: `${name} went over to ${voice.team(event.team)}.`, weight: "major" };
    case "routed":
      return { story: voice.vary(`${name} broke and ran.`, `${name} dissolved into a rout.`), weight: "major" };
    case "disoriented":
      return { story: `Orders went astray in ${name}.` };
    case "unharmed":
      return { story: `That did not touch ${name}.` };
    case "defend":
      return { story: `${name} stood on the defensive.`, weight: "minor" };
    case "ready":
      return { story: `${name} stood ready.`, weight: "minor" };
    case "delay":
      return { story: `${name} waited for the right moment.`, weight: "minor" };
    case "hold":
      return { story: `${name} held position.`, weight: "minor" };
  }
}
