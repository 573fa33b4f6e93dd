// Choosing items, lines of troops, forces and battles.

import { X } from "lucide-react";
import { type ReactElement, useEffect, useId, useState } from "react";
import { troopsOf } from "../../../campaign/review.ts";
import { type RosterForce, soldiersIn } from "../../../campaign/state.ts";
import type { BattleFile } from "../../../muster/keys.ts";
import type { Game } from "../../../play/game.ts";
import { numeral } from "../../../problems/words.ts";
import { formatGold } from "../../../troops/cost.ts";
import { allItems, findItem } from "../../../troops/items.ts";
import { Button, classes, Select, SideBadge, TextField } from "../../kit/index.ts";
import { messageOf } from "../../store/document.ts";
import { useCouncil } from "../council.ts";
import { type ShelvedBattle, shelvedBattle, useKin, useTitled } from "../kin.ts";
import css from "./dialogs.module.css";

/** A comma parts two items, unless it is in a price. */
const COMMA = /,(?!\d{3})/;

/** Items from the price list. One that is typed in full counts at once, and Enter or a comma makes room for the next. */
export function useItems(): [string[], ReactElement] {
  const [chosen, setChosen] = useState<string[]>([]);
  const [typed, setTyped] = useState("");
  const list = useId();
  const take = (text: string): void => {
    const parts = text.split(/\d,\d{0,2}$/.test(text) ? /$^/ : COMMA);
    setChosen([...new Set([...chosen, ...parts.slice(0, -1).map((part) => part.trim())])].filter(Boolean));
    setTyped(parts.at(-1)?.trimStart() ?? "");
  };
  const field = (
    <div className={css.items}>
      <TextField
        label="Equipment"
        hint="For each soldier, with commas between. Give your own price like this: rifle 250 gp."
        placeholder="longsword, chainmail, light warhorse"
        list={list}
        value={typed}
        onChange={take}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || typed.trim() === "") return;
          event.preventDefault();
          take(`${typed} ,`);
        }}
      />
      <datalist id={list}>
        {[...new Map(allItems().map((item) => [item.name, item.price]))].map(([name, price]) => (
          <option key={name} value={name} label={formatGold(price)} />
        ))}
      </datalist>
      {chosen.length > 0 && (
        <div className="row wrap">
          {chosen.map((name) => (
            <Button
              key={name}
              aria-label={`Leave out ${name}`}
              onClick={() => setChosen(chosen.filter((one) => one !== name))}
            >
              <span className={findItem(name) ? undefined : "problem"}>{name}</span>
              <X />
            </Button>
          ))}
        </div>
      )}
    </div>
  );
  return [typed.trim() === "" ? chosen : [...chosen, typed.trim()], field];
}

/** One line of a force's troops, or undefined for all. There is no field for a force of one line. */
export function useLine({ entry }: RosterForce): [number | undefined, ReactElement | null] {
  const troops = troopsOf(useCouncil().state.lore, entry);
  const [line, setLine] = useState(-1);
  const lines = troops.map(({ name, count }, value) => ({ value, label: `${name} (${numeral(count)})` }));
  const options = [{ value: -1, label: "Every kind" }, ...lines];
  const field = <Select className="grow" label="Troops" value={line} options={options} onChange={setLine} />;
  return [line < 0 ? undefined : line, troops.length > 1 ? field : null];
}

/** Some of these forces; at first, all. */
export function useForces(forces: readonly RosterForce[]): [number[], ReactElement] {
  const { realms } = useCouncil().state;
  const [left, setLeft] = useState<readonly number[]>([]);
  const tick = (ids: readonly number[], ticked: boolean): void =>
    setLeft(ticked ? left.filter((id) => !ids.includes(id)) : [...left, ...ids]);
  const row = (ids: readonly number[], name: string, aside: ReactElement, className?: string): ReactElement => (
    <label key={ids.join()} className={classes(className, "row")}>
      <input
        type="checkbox"
        checked={ids.every((id) => !left.includes(id))}
        onChange={(event) => tick(ids, event.target.checked)}
      />
      <span className="grow clipped">{name}</span>
      {aside}
    </label>
  );
  const field = (
    <div className={css.forces}>
      {realms.map((realm) => {
        const own = forces.filter((force) => force.realm === realm.id);
        return (
          own.length > 0 && (
            <fieldset key={realm.id} aria-label={realm.name}>
              {row(
                own.map(({ id }) => id),
                realm.name,
                <SideBadge side={realm.id} />,
                css.realm,
              )}
              {own.map(({ id, entry }) =>
                row([id], entry.name, <span className="secondary">{numeral(soldiersIn(entry.troops))}</span>),
              )}
            </fieldset>
          )
        );
      })}
    </div>
  );
  return [forces.map(({ id }) => id).filter((id) => !left.includes(id)), field];
}

export interface ChosenBattle {
  /** A battle's id, or one of the other choices. */
  readonly choice: string;
  /** Undefined for another choice, or until it is read. */
  readonly file: BattleFile | undefined;
  /** Null unless it has begun. */
  readonly game: Game | null;
  /** A battle is chosen and is not, or cannot be, read. */
  readonly waiting: boolean;
  readonly field: ReactElement;
}

/** One of the GM's battles, or of the other choices, the first of which is made at first. */
export function useShelvedBattle(label: string, others: readonly [string, ...string[]]): ChosenBattle {
  const battles = useTitled(useKin(), "battle");
  const [choice, setChoice] = useState(others[0]);
  const [read, setRead] = useState<{ readonly id: string; readonly problem?: string } & Partial<ShelvedBattle>>();
  const isBattle = !others.includes(choice);
  useEffect(() => {
    if (!isBattle) return;
    shelvedBattle(choice).then(
      (battle) => setRead({ id: choice, ...battle }),
      (error) => setRead({ id: choice, problem: messageOf(error) }),
    );
  }, [choice, isBattle]);
  const { file, game = null, problem } = read?.id === choice ? read : {};
  const options = [
    ...others.map((value) => ({ value, label: value })),
    ...battles.map(({ id, title }) => ({ value: id, label: title })),
  ];
  const field = <Select className="grow" {...{ label, options, problem }} value={choice} onChange={setChoice} />;
  return { choice, file, game, waiting: isBattle && file === undefined, field };
}
