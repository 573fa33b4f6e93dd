// Who leads a force, and how well it is drilled.
import { ClipboardPaste, Pencil, X } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { Force } from "../../../battle/force.ts";
import type { General } from "../../../battle/plan.ts";
import { valueAt } from "../../../muster/edit.ts";
import type { Path } from "../../../muster/faults.ts";
import { OFFICER } from "../../../muster/general.ts";
import { forceKeys } from "../../../muster/keys.ts";
import type { Schema } from "../../../muster/reading/shapes.ts";
import { signed } from "../../../problems/words.ts";
import { abilityModifier } from "../../../troops/creature.ts";
import { Button, IconButton, Panel, Slider } from "../../kit/index.ts";
import { DeskContext, problemAt, useDesk } from "../desk.ts";
import { Fold } from "../form/disclosure.tsx";
import { Keys, Problem } from "../form/form.tsx";
import { Line } from "../form/line.tsx";
import { keysOf, titleOf } from "../form/shape.ts";
import { focusAt, marked } from "../pages.ts";
import css from "./force.module.css";
import { PasteDialog } from "./paste-dialog.tsx";

const FIGURES = ["name", "level", "bab", "int", "wis", "cha", "initiative", "fort"] as const;
const MOST_DRILL = 20;

/** Which of the two a unit's card says are ignored. While a slip leaves no card, the page keeps the shape that it had. */
export function useIdle(unit: Force | undefined): Readonly<Record<"general" | "drill", boolean>> {
  const { battle, system } = useDesk();
  const [last, setLast] = useState({ general: false, drill: false });
  if (battle === null || unit === undefined) return last;
  const { ignored } = system.card(battle, unit);
  const now = { general: ignored.includes("generals"), drill: ignored.includes("Drill") };
  if (now.general !== last.general || now.drill !== last.drill) setLast(now);
  return now;
}

/** `general` is who leads as things stand; nobody is known to while the force does not muster. */
export function GeneralPanel({
  force,
  general,
}: {
  readonly force: Path;
  readonly general: General | undefined;
}): ReactElement {
  const desk = useDesk();
  const [pasting, setPasting] = useState(false);
  const path = [...force, "general"];
  const schema = forceKeys.shape.general;
  const stated = valueAt(desk.typed, path);
  const write = (to: unknown): void => {
    desk.set(path, to);
    focusAt(path);
  };
  // Figures that are shown but not stated would fall back to a plain officer's as soon as one of them was typed over.
  const borrowed = Object.keys(stated ?? {}).every((key) => key === "name");
  const set = (at: Path, to: unknown): void => {
    const key = String(at.at(-1));
    const own = FIGURES.filter((one) => general && general[one] !== OFFICER[one]).map((one) => [one, general?.[one]]);
    if (borrowed && to !== undefined && key !== "creature") desk.set(path, { ...Object.fromEntries(own), [key]: to });
    else desk.set(at, to);
  };
  const slips = FIGURES.flatMap((key) => problemAt(desk, [...path, key]) ?? []);
  const aside = (
    <>
      <span className={css.extra}>{stated === undefined && "Left blank, the strongest creature leads"}</span>
      <Button
        look="quiet"
        icon={ClipboardPaste}
        aria-label="Paste the general's stat block"
        onClick={() => setPasting(true)}
      >
        Stat block
      </Button>
      {stated !== undefined && <IconButton label="Dismiss the general" icon={X} onClick={() => write(undefined)} />}
    </>
  );
  return (
    <Panel title="General" aside={aside} className={css.slim}>
      {typeof stated === "string" ? (
        <>
          <Line path={path} schema={schema} />
          {general && (
            <p className="row spread secondary">
              {FIGURES.slice(1)
                .map((key) => `${titleOf(keysOf(schema)[key] as Schema, key)} ${general[key]}`)
                .join(" · ")}
              <Button
                look="quiet"
                icon={Pencil}
                onClick={() => write({ ...general, player: general.player || undefined })}
              >
                Edit the figures
              </Button>
            </p>
          )}
        </>
      ) : (
        <DeskContext value={{ ...desk, set }}>
          <div {...marked(path)} className={css.general}>
            <div>
              {FIGURES.map((key) => (
                <Line
                  key={key}
                  path={[...path, key]}
                  schema={keysOf(schema)[key] as Schema}
                  usual={general?.[key]}
                  after={
                    general &&
                    (key === "int" || key === "wis" || key === "cha") && (
                      <span className={css.modifier}>{signed(abilityModifier(general[key]))}</span>
                    )
                  }
                />
              ))}
            </div>
            <p className="problem" aria-hidden="true">
              {slips.join(" ")}
            </p>
            <Problem path={path} />
            <Fold
              title="A creature or a player character"
              aside={[valueAt(stated, ["creature"]), general?.player && "player character"].filter(Boolean).join(", ")}
              faulty={problemAt(desk, path, true) !== null && slips.length === 0}
            >
              <Keys path={path} schema={schema} usual={general} except={FIGURES} explained />
            </Fold>
          </div>
        </DeskContext>
      )}
      {pasting && (
        <PasteDialog
          use="general"
          onTake={(levy, definitions) =>
            desk.change([...definitions, { set: path, to: { creature: levy[0]?.[0]?.troops?.[0]?.creature } }])
          }
          onClose={() => setPasting(false)}
        />
      )}
    </Panel>
  );
}

export function DrillPanel(props: {
  readonly force: Path;
  readonly drill: number | undefined;
  readonly aside: string | undefined;
}): ReactElement {
  const { force, drill = 10, aside } = props;
  const desk = useDesk();
  const path = [...force, "drill"];
  // One drag is one edit, so that it is one undo and one ruling.
  const [dragged, setDragged] = useState<number | null>(null);
  const release = (): void => {
    if (dragged !== null) desk.set(path, dragged);
    setDragged(null);
  };
  return (
    <Panel
      title={
        <>
          Drill <span className={css.drill}>{dragged ?? drill}</span>
        </>
      }
      aside={aside}
    >
      <div className={css.drilling} onPointerUp={release} onKeyUp={release} onBlur={release} role="none">
        <Slider
          label="Drill, from rabble to elite"
          hideLabel
          least={0}
          most={MOST_DRILL}
          marks={["Rabble", "Militia", "10", "Soldiers", "Elite"]}
          value={Math.max(0, Math.min(MOST_DRILL, dragged ?? drill))}
          onChange={setDragged}
        />
        <Line path={path} schema={forceKeys.shape.drill} usual={drill} />
      </div>
    </Panel>
  );
}
