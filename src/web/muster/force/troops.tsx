import { ChevronRight, X } from "lucide-react";
import { type ReactElement, useMemo, useState } from "react";
import { formatDice } from "../../../dice/notation.ts";
import { valueAt } from "../../../muster/edit.ts";
import { forcePath, type Post } from "../../../muster/edit-names.ts";
import type { Path } from "../../../muster/faults.ts";
import { LIMITS } from "../../../problems/limits.ts";
import { capitalised } from "../../../problems/words.ts";
import type { Attack } from "../../../troops/creature.ts";
import { type TroopLine, troopLine } from "../../../troops/figures.ts";
import { weaponItem } from "../../../troops/items.ts";
import { resolveTroop } from "../../../troops/troop.ts";
import { Button, classes, IconButton, Panel, Stepper } from "../../kit/index.ts";
import { isWithin, orNull, problemAt, useDesk } from "../desk.ts";
import { Fold, useFold } from "../form/disclosure.tsx";
import { Keys, Problem } from "../form/form.tsx";
import { focusAt, marked } from "../pages.ts";
import css from "./force.module.css";
import { Recruiter } from "./recruiter.tsx";
import { mainAttack, usualFigures, wornBy } from "./usual.ts";

const ARMS = ["weapon", "armour", "shield", "mount"];
const MAIN = ["name", "creature", "hp", "ac", "melee", "ranged"];

function critical({ threat, multiplier }: Attack): string {
  return [threat < 20 && `${threat}–20`, (multiplier > 2 || threat === 20) && `×${multiplier}`]
    .filter(Boolean)
    .join("/");
}

/** The stated figures that keep a change of arms from having its effect. */
function outranking({ weapon = "", armour, shield, ...line }: TroopLine): [figure: string, gear: string][] {
  const kind = weaponItem(weapon)?.weapon.kind;
  const clashes: [string, string][] = [];
  if (kind && line[kind] !== undefined) clashes.push([kind, "weapon"]);
  if ((armour ?? shield) !== undefined && line.ac !== undefined) clashes.push(["ac", armour ? "armour" : "shield"]);
  return clashes;
}

function TroopRow(props: { readonly path: Path; readonly line: TroopLine; onRemove(): void }): ReactElement {
  const { path, line, onRemove } = props;
  const desk = useDesk();
  const { creatures } = desk.file;
  const troop = useMemo(() => orNull(() => resolveTroop(line, creatures)), [line, creatures]);
  const faulty = desk.problems.flatMap((one) => (isWithin(one.path, path) ? [String(one.path?.[path.length])] : []));
  // A line that has only a name is waiting for its figures.
  const bare = Object.keys(line).every((key) => key === "count" || key === "name");
  const [open, toggle] = useFold(
    faulty.some((key) => key !== "count"),
    bare,
  );
  const name = troop?.name ?? line.name ?? line.creature ?? "Soldier";
  const attack = troop && mainAttack(troop, line.weapon);
  const armour = troop && wornBy(troop, "armour");
  const count = valueAt(desk.typed, [...path, "count"]) ?? 1;
  const form = { path, schema: troopLine, usual: () => usualFigures(line, creatures) };
  return (
    <li {...marked(path)}>
      <div className={css.troop}>
        <div {...marked([...path, "count"])}>
          <Stepper
            label={`Count of ${name}`}
            hideLabel
            value={typeof count === "number" ? count : null}
            placeholder={String(count)}
            least={1}
            most={LIMITS.soldiersInForce}
            problem={problemAt(desk, [...path, "count"])}
            onChange={(to) => desk.set([...path, "count"], to)}
          />
        </div>
        <button type="button" className={css.figures} aria-expanded={open} data-fold onClick={toggle}>
          <span className={css.soldier}>
            <span className="clipped">{name}</span>
            {troop?.mount && <small className="clipped">on {troop.mount.name.toLowerCase()}</small>}
            <ChevronRight />
          </span>
          <span>
            {troop?.hp}
            <span className="unseen"> hp, AC </span>
          </span>
          <span className="clipped">
            {troop?.ac} <small className={css.extra}>{armour === "none" ? "" : armour}</small>
          </span>
          <span className={classes(css.extra, "clipped")}>
            {attack ? capitalised(attack.name) : <small>{troop && "Unarmed"}</small>}
          </span>
          <span>{attack && formatDice(attack.damage)}</span>
          <small className={css.extra}>{attack && critical(attack)}</small>
        </button>
        <IconButton label={`Remove ${name}`} icon={X} onClick={onRemove} />
      </div>
      {open && (
        <div className={classes(css.outfit, "stack")}>
          <Keys {...form} only={[...MAIN.slice(0, 4), ...ARMS, ...MAIN.slice(4)]} className={css.quarters} />
          <Problem path={path} />
          {outranking(line).map(([key, gear]) => (
            <p key={key} className="row spread secondary">
              The {key === "ac" ? "AC" : `${key} attack`} that is typed here outranks its {gear}.
              <Button look="quiet" onClick={() => desk.set([...path, key], undefined)}>
                Go by its {gear}
              </Button>
            </p>
          ))}
          <Fold
            title="All its figures"
            aside="Size, speed, abilities, spells, breath, equipment and more"
            faulty={faulty.some((key) => ![...MAIN, ...ARMS, "count", "undefined"].includes(key))}
          >
            <Keys {...form} except={[...MAIN, ...ARMS, "count"]} />
          </Fold>
        </div>
      )}
    </li>
  );
}

export function Troops({ post, aside }: { readonly post: Post; readonly aside?: string | undefined }): ReactElement {
  const desk = useDesk();
  const path = [...forcePath(post), "troops"];
  const lines = desk.file.sides[post[0]]?.forces[post[1]]?.troops ?? [];
  // Rows are known by their places, so after a removal none may keep another's open form.
  const [removals, setRemovals] = useState(0);
  const remove = (index: number): void => {
    desk.set([...path, index], undefined);
    setRemovals(removals + 1);
    focusAt(path, "[role=combobox]");
  };
  return (
    <Panel title="Troops" aside={aside}>
      <div {...marked(path)} className={css.troops}>
        {lines.length > 0 && (
          <div className={classes(css.troop, css.headings, "caption")} aria-hidden="true">
            <span>Count</span>
            <span className={css.figures}>
              <span>Soldier</span>
              <span>hp</span>
              <span>AC</span>
              <span className={css.extra}>Weapon</span>
              <span>Damage</span>
              <span className={css.extra}>Critical</span>
            </span>
          </div>
        )}
        <ul key={removals}>
          {lines.map((line, index) => (
            <TroopRow key={index} path={[...path, index]} line={line} onRemove={() => remove(index)} />
          ))}
        </ul>
        <Recruiter side={post[0]} force={post[1]} />
      </div>
    </Panel>
  );
}
