// What Home shows of the systems and the examples. The build runs this, so the first screen does not load the rules.
import { openBattle, systems } from "../../rules/index.ts";
import { battlePicture } from "../store/battle-picture.ts";
import { battleSummary } from "../store/battle-summary.ts";
import { tryMuster } from "../store/revising.ts";
import { svgAddress } from "./svg-address.ts";

const FILES = import.meta.glob<string>("/examples/*.yaml", { query: "?raw", import: "default", eager: true });

export const SYSTEMS = systems().map(({ key, title, goodFor }) => ({ key, title, goodFor }));

/** Those with a map come first. */
export const EXAMPLES = Object.entries(FILES)
  .flatMap(([path, text]) => {
    const state = tryMuster(text, 0).value?.state;
    return state ? [{ path, text, state }] : [];
  })
  .sort((one, other) => Number(one.state.setup.map === null) - Number(other.state.setup.map === null))
  .map(({ path, text, state }) => ({
    name: path.slice("/examples/".length, -".yaml".length),
    text,
    about: { kind: "battle", ...battleSummary(state.setup.name, state) },
    picture: svgAddress(battlePicture(openBattle(state))),
  }));
