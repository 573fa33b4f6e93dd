import type { ReactElement } from "react";
import type { Battle } from "../../../battle/battle.ts";
import type { BattleEvent, Roll } from "../../../battle/events.ts";
import type { Character, Fate, Force } from "../../../battle/force.ts";
import { voiceOf } from "../../../play/chronicle.ts";
import type { Game } from "../../../play/game.ts";
import { isCoreEvent } from "../../../play/telling.ts";
import { capitalised } from "../../../problems/words.ts";
import { Button, Select, SideBadge } from "../../kit/index.ts";
import type { SeatProps } from "../seat.ts";
import { Strip } from "../stage/strip.tsx";
import { Rolls } from "./line.tsx";
import css from "./story.module.css";

interface Fated extends Character {
  readonly title: string;
  readonly force: Force;
  readonly index: number;
  readonly fate: Fate;
}

const RULED = ["well", "survived", "maimed", "dead"] as const;

export function charactersIn(battle: Battle, forces: readonly Force[]): Fated[] {
  const voice = voiceOf(battle);
  return forces.flatMap((force) =>
    force.figures.characters.map((character, index) => ({
      ...{ ...character, force, index },
      title: capitalised(voice.character(force.id, index)),
      fate: force.fates[index] ?? "well",
    })),
  );
}

/** The last save that a character rolled. */
function saveOf({ steps }: Game, { force, index }: Fated): readonly Roll[] {
  const isSave = (event: BattleEvent): boolean =>
    isCoreEvent(event) &&
    event.type === "survival" &&
    event.force === force.id &&
    event.character === index &&
    event.rolls.length > 0;
  return steps.findLast(({ events }) => events.some(isSave))?.events.findLast(isSave)?.rolls ?? [];
}

function LastWord({ seat, who }: SeatProps & { readonly who: Fated }): ReactElement {
  const rule = (fate: (typeof RULED)[number]) => (): void =>
    seat.conduct.give({ type: "fate", force: who.force.id, character: who.index, fate });
  return (
    <div className="row">
      <Button onClick={rule("survived")}>Lives</Button>
      <Button onClick={rule("maimed")}>Maimed</Button>
      <Button look="danger" onClick={rule("dead")}>
        Confirm the death
      </Button>
    </div>
  );
}

/** A player character dies only at the GM's word. */
export function DyingStrips({ seat }: SeatProps): ReactElement[] {
  const stricken = seat.battle.forces.filter(({ fates }) => fates.includes("dying"));
  return charactersIn(seat.battle, stricken)
    .filter(({ fate }) => fate === "dying")
    .map((who) => (
      <Strip key={`${who.force.id} ${who.index}`} title={`${who.title} is dying.`} text="The save was failed.">
        <LastWord seat={seat} who={who} />
      </Strip>
    ));
}

/** Each character's fate, for the GM to confirm or overrule. */
export function Fates({ seat, characters }: SeatProps & { readonly characters: readonly Fated[] }): ReactElement {
  return (
    <ul className={css.fates}>
      {characters.map((who) => (
        <li key={`${who.force.id} ${who.index}`} className={who.fate === "dying" ? css.dying : undefined}>
          <SideBadge side={who.force.side} />
          <div className="row spread wrap grow">
            <span>
              {who.title} {who.fate === "dying" && <span className="problem">is dying</span>}
            </span>
            <Rolls rolls={saveOf(seat.game, who)} reasons={false} />
          </div>
          {who.fate === "dying" ? (
            <LastWord seat={seat} who={who} />
          ) : (
            <Select<Fate>
              hideLabel
              label={`Fate of ${who.title}`}
              value={who.fate}
              options={[...new Set([...RULED, who.fate])].map((value) => ({ value, label: capitalised(value) }))}
              onChange={(fate) => seat.conduct.give({ type: "fate", force: who.force.id, character: who.index, fate })}
            />
          )}
        </li>
      ))}
    </ul>
  );
}
