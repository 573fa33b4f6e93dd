import { type ReactElement, useMemo, useRef, useState } from "react";
import type { Battle } from "../../../battle/battle.ts";
import type { BattleMap } from "../../../field/terrain.ts";
import type { Path } from "../../../muster/faults.ts";
import { alike } from "../../../muster/matching.ts";
import { counterOf, worksOf } from "../../../render/map/scene.ts";
import { UNIT } from "../../../render/map/svg.ts";
import { useHotkeys } from "../../kit/index.ts";
import { MapView } from "../../map/map-view.tsx";
import { useDesk } from "../desk.ts";
import { Heading } from "../heading.tsx";
import layout from "../muster.module.css";
import { marked } from "../pages.ts";
import { Problems } from "../reckoning.tsx";
import css from "./field.module.css";
import { ChosenPanel, MapLists, MapPanel } from "./field-panels.tsx";
import { GROUND, Toolbar } from "./toolbar.tsx";
import { isTerrain, type Kit, useTools } from "./use-tools.ts";

function Editor(props: {
  readonly battle: Battle;
  readonly map: BattleMap;
  onChoose(path: Path | null): void;
}): ReactElement {
  const { battle, onChoose } = props;
  // Every edit musters a new map, and the ground is worth drawing again only if it differs.
  const drawn = useRef(props.map);
  if (!alike(drawn.current, props.map)) drawn.current = props.map;
  const map = drawn.current;
  const [kit, setKit] = useState<Kit>({ tool: "move", brush: 1, owner: 0 });
  const { marks, held, letGo, ...pointing } = useTools(map, kit, onChoose);
  useHotkeys({ escape: held !== null && letGo });
  const scene = useMemo(
    () => ({ map, works: worksOf(battle), counters: battle.forces.map((force) => counterOf(battle, force)) }),
    [battle, map],
  );
  const outline = marks.map(
    ({ x, y, shape: { w, h } }) => `M${x * UNIT} ${y * UNIT}h${w * UNIT}v${h * UNIT}h${-w * UNIT}z`,
  );
  const { tool } = kit;
  return (
    <>
      <Toolbar
        kit={kit}
        held={held}
        onChange={(to) => {
          letGo();
          setKit(to);
        }}
      />
      <div {...marked(["map", "rows"])} className={css.map}>
        <MapView
          scene={scene}
          scale={battle.system.scale(battle.options)}
          cursor={tool === "move" ? "grab" : "crosshair"}
          over={
            isTerrain(tool) ? (
              <path d={outline.join("")} fill={GROUND[tool].colour} opacity={0.75} />
            ) : (
              <path d={outline.join("")} className={css.mark} />
            )
          }
          {...pointing}
        />
      </div>
    </>
  );
}

export function FieldPage(): ReactElement {
  const { battle } = useDesk();
  const [chosen, setChosen] = useState<Path | null>(null);
  const map = battle?.setup.map ?? null;
  return (
    <>
      <div className={layout.middle}>
        {battle && map ? (
          <>
            <h1 className="unseen">Battlefield</h1>
            <Editor battle={battle} map={map} onChoose={setChosen} />
          </>
        ) : (
          <div className={css.mapless}>
            <Heading
              title="The theatre of the mind"
              subtitle="With no map, the table is a board of unit cards, and every force can reach every other."
            />
          </div>
        )}
      </div>
      <aside className={layout.aside} aria-label="The map's settings">
        <MapPanel map={map} />
        {chosen && <ChosenPanel key={chosen.join()} path={chosen} onGone={() => setChosen(null)} />}
        <MapLists />
        <Problems />
      </aside>
    </>
  );
}
