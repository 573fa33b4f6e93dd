import type { Telling, Voice } from "../../battle/system.ts";
import { listed } from "../../problems/words.ts";
import type { SquadEvent } from "./kit.ts";

export function tell(event: SquadEvent, voice: Voice): Telling | null {
  const name = voice.force(event.force);
  switch (event.type) {
    case "hitPoints":
      return { story: `${name} formed up.`, result: `${event.rolls[0]?.total ?? 0} hp`, weight: "minor" };
    case "wound": {
      const left = `${event.hp} of ${event.most} hp left`;
      return { story: "", result: event.damage === null ? left : `${event.damage} damage; ${left}` };
    }
    case "cast": {
      const on = event.target === event.force ? "" : ` ${event.hostile ? "at" : "on"} ${voice.force(event.target)}`;
      return { story: event.spell === "breath" ? `${name} breathed ruin${on}.` : `${name} cast ${event.spell}${on}.` };
    }
    case "save":
      if (event.spell === "") return { story: `${name} ${event.passed ? "made" : "failed"} a saving throw.` };
      return { story: `${name} ${event.passed ? "escaped the worst" : "took the full force"} of the ${event.spell}.` };
    case "morale":
      return event.passed
        ? { story: voice.vary(`${name} stood firm.`, `The nerve of ${name} held.`) }
        : { story: voice.vary(`${name} lost heart and ran.`, `${name} broke.`), weight: "major" };
    case "combine":
    case "disband": {
      const names = event.others.map(voice.force);
      const [formed, old] = [listed(names.slice(0, event.formed)), listed([name, ...names.slice(event.formed)])];
      return { story: `${old} ${event.type === "combine" ? "combined as" : "broke up into"} ${formed}.` };
    }
    case "sendHero":
      return { story: `${event.hero} left ${name} to join ${voice.force(event.target)}.` };
    case "unharmed":
      return { story: `${name} shrugged it off.` };
    case "asleep":
      return { story: `Sleep took ${name}.`, weight: "major" };
    case "awake":
      return { story: `${name} woke.` };
    case "hold":
      return { story: `${name} stayed put.`, weight: "minor" };
  }
}
