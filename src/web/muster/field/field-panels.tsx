// The column beside the map.
import { Image, Pencil, Trash2, WandSparkles } from "lucide-react";
import type { ReactElement } from "react";
import { useRef } from "react";
import type { BattleMap } from "../../../field/terrain.ts";
import { valueAt } from "../../../muster/edit.ts";
import { resizeMap } from "../../../muster/edit-map.ts";
import { forcePath, postedForces } from "../../../muster/edit-names.ts";
import type { Path } from "../../../muster/faults.ts";
import { battleKeys, forceKeys } from "../../../muster/keys.ts";
import type { Schema } from "../../../muster/reading/shapes.ts";
import { LIMITS } from "../../../problems/limits.ts";
import { attempt } from "../../app/attempt.ts";
import { chooseFiles } from "../../app/download.ts";
import { Button, IconButton, NumberField, Panel, Switch, toast } from "../../kit/index.ts";
import { type Desk, isWithin, problemAt, useDesk } from "../desk.ts";
import { Fold } from "../form/disclosure.tsx";
import { Keys, Problem } from "../form/form.tsx";
import { usualEntry } from "../form/offered.ts";
import { keysOf } from "../form/shape.ts";
import { marked, pageOf } from "../pages.ts";
import css from "./field.module.css";
import { shrunk } from "./picture.ts";

const USUAL_SIZE = { width: 24, height: 16 };
const MAP = battleKeys.shape.map;

export function MapPanel({ map }: { readonly map: BattleMap | null }): ReactElement {
  const desk = useDesk();
  const { file, set, change } = desk;
  // The GM may go on editing while a picture is chosen and read.
  const latest = useRef<Desk>(desk);
  latest.current = desk;
  const toggle = (on: boolean): void => {
    change([{ set: ["map"], to: on ? USUAL_SIZE : undefined }]);
    if (!on && Object.keys(file.map ?? {}).length > 2) toast("The map is gone. Undo brings it back.");
  };
  const choosePicture = (): void =>
    attempt(async () => {
      const [chosen] = await chooseFiles(false);
      const picture = chosen && (await shrunk(chosen));
      if (picture) latest.current.set(["map", "picture"], picture);
    });
  const placed = postedForces(file).filter(({ entry }) => entry.at !== undefined);
  const side = (key: "width" | "height", label: string): ReactElement => (
    <div {...marked(["map", key])} className="grow">
      <NumberField
        label={label}
        value={map?.[key] ?? file.map?.[key] ?? null}
        least={1}
        most={LIMITS.mapSquares}
        problem={problemAt(desk, ["map", key])}
        after="squares"
        onChange={(to) => {
          if (map && !problemAt(desk, ["map"], true))
            change(resizeMap(file, map, { width: map.width, height: map.height, [key]: to }));
          else set(["map", key], to);
        }}
      />
    </div>
  );
  return (
    <div {...marked(["map"])} className="stack">
      <Switch label={<b>Fight on a map</b>} checked={file.map !== undefined} onChange={toggle} />
      {file.map && (
        <>
          <div className={css.sizes}>
            {side("width", "Width")}
            {side("height", "Height")}
          </div>
          <div {...marked(["map", "picture"])} className="row wrap">
            <Button icon={Image} onClick={choosePicture}>
              {file.map.picture ? "Change the picture" : "Background picture"}
            </Button>
            {valueAt(desk.typed, ["map", "picture"]) !== undefined && (
              <IconButton label="Remove the picture" icon={Trash2} onClick={() => set(["map", "picture"], undefined)} />
            )}
            <Button
              icon={WandSparkles}
              disabled={placed.length === 0}
              onClick={() => change(placed.map(({ post }) => ({ set: [...forcePath(post), "at"], to: undefined })))}
            >
              Line up anew
            </Button>
          </div>
          <Problem path={["map"]} />
          <Problem path={["map", "picture"]} />
        </>
      )}
    </div>
  );
}

/** The force, structure or label that was last chosen on the map. */
export function ChosenPanel({ path, onGone }: { readonly path: Path; onGone(): void }): ReactElement | null {
  const { file, typed, units, set, open } = useDesk();
  const name = valueAt(typed, [...path, "name"]);
  if (name === undefined) return null;
  const remove = (): void => {
    set(path, undefined);
    onGone();
  };
  if (path[2] === "forces") {
    const [unit] = units.get(String(name)) ?? [];
    const edit = <IconButton label="Edit the force" icon={Pencil} onClick={() => open(pageOf(file, path))} />;
    return (
      <Panel title={String(name)} aside={edit}>
        <Keys
          path={path}
          schema={forceKeys}
          only={["at", "arrives", "hidden"]}
          usual={{ at: unit && [unit.x, unit.y], arrives: 1, hidden: false }}
          className={css.pairs}
        />
      </Panel>
    );
  }
  const schema = (path[0] === "map" ? keysOf(MAP).labels : battleKeys.shape.structures) as Schema;
  return (
    <div {...marked(path)}>
      <Panel title={String(name)} aside={<IconButton label={`Remove ${name}`} icon={Trash2} onClick={remove} />}>
        <Keys
          path={path}
          schema={schema}
          usual={usualEntry(path.slice(0, -1), valueAt(typed, path))}
          className={css.pairs}
        />
      </Panel>
    </div>
  );
}

/** All that is on the map as lists, for exact figures. */
export function MapLists(): ReactElement {
  const { file, problems } = useDesk();
  const faulty = (...paths: Path[]): boolean => problems.some(({ path }) => paths.some((one) => isWithin(path, one)));
  return (
    <div>
      {file.map && (
        <Fold title="Labels and blocks of ground" faulty={faulty(["map", "labels"], ["map", "terrain"])}>
          <Keys path={["map"]} schema={MAP} except={["width", "height", "rows", "picture"]} />
        </Fold>
      )}
      <Fold title="Structures that no side owns" faulty={faulty(["structures"])} atFirst={!file.map}>
        <Keys path={[]} schema={battleKeys} only={["structures"]} />
      </Fold>
    </div>
  );
}
