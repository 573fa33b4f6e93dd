import { BrickWall, DoorClosed, Hand, House, type LucideIcon, Type } from "lucide-react";
import type { ReactElement } from "react";
import { TERRAIN_LETTERS, type Terrain } from "../../../field/terrain.ts";
import { inSentence } from "../../../play/chronicle-names.ts";
import { capitalised } from "../../../problems/words.ts";
import { Button, Segmented, Select, useHotkeys } from "../../kit/index.ts";
import { useDesk } from "../desk.ts";
import css from "./field.module.css";
import { isTerrain, type Kit, type Tool, type Tools } from "./use-tools.ts";

export const GROUND: Readonly<Record<Terrain, { readonly colour: string; readonly effect: string }>> = {
  open: { colour: "#e9dbb8", effect: "Open ground rubs out the rest." },
  road: { colour: "#c9a96e", effect: "A road is open ground that is drawn as a road." },
  difficult: { colour: "#a08f68", effect: "Difficult ground costs double and stops a charge." },
  woods: { colour: "#7d9757", effect: "Woods are difficult, and give cover against shots." },
  hill: { colour: "#c08f4a", effect: "High ground gives +1 in melee against those below." },
  rampart: { colour: "#8a5f36", effect: "Ramparts give cover against attacks from outside them." },
  water: { colour: "#6fa6b0", effect: "Only fliers cross water." },
  wall: { colour: "#7d7d80", effect: "A plain stone wall bars the way and blocks shots." },
};

const WORKS: readonly (readonly [Tool, string, LucideIcon, string])[] = [
  ["move", "Deploy", Hand, "d"],
  ["label", "Label", Type, "l"],
  ["built wall", "Named wall", BrickWall, "w"],
  ["built gate", "Gate", DoorClosed, "g"],
  ["built building", "Building", House, "b"],
];
const TERRAINS = Object.keys(TERRAIN_LETTERS) as Terrain[];
const BRUSHES = [1, 3, 5, 0].map((value) => ({ value, label: value === 0 ? "Block" : String(value) }));

function adviceFor({ tool }: Kit, held: Tools["held"]): string {
  if (typeof held === "number") return "Now choose the opposite corner.";
  if (held !== null) return `Choose a square for ${held.name}. Escape leaves it where it is.`;
  if (isTerrain(tool)) return GROUND[tool].effect;
  if (tool === "move") return "Drag a force, a structure or a label; or choose it, and then its new square.";
  if (tool === "label") return "Choose the square to name.";
  return tool === "built gate"
    ? "Choose its square, or drag. A gate opens to its owner."
    : "Drag it out, or choose two corners.";
}

export function Toolbar(props: {
  readonly kit: Kit;
  readonly held: Tools["held"];
  onChange(kit: Kit): void;
}): ReactElement {
  const { kit, held, onChange } = props;
  const { file } = useDesk();
  const take = (tool: Tool) => (): void => onChange({ ...kit, tool });
  useHotkeys(
    Object.fromEntries([
      ...WORKS.map(([tool, , , key]) => [key, take(tool)]),
      ...TERRAINS.map((kind, place) => [place + 1, take(kind)]),
    ]),
  );
  const owners = [
    ...file.sides.map(({ name }, value) => ({ value, label: `Held by ${inSentence(name)}` })),
    { value: -1, label: "Held by nobody" },
  ];
  return (
    <div className={css.toolbar}>
      <fieldset className={css.tools} aria-label="Tools">
        {WORKS.map(([tool, label, icon, key]) => (
          <Button
            key={tool}
            icon={icon}
            hotkey={key.toUpperCase()}
            aria-pressed={kit.tool === tool}
            onClick={take(tool)}
          >
            {label}
          </Button>
        ))}
      </fieldset>
      <fieldset className={css.tools} aria-label="Terrain">
        {TERRAINS.map((kind, place) => (
          <Button
            key={kind}
            aria-keyshortcuts={String(place + 1)}
            title={`Key ${place + 1}`}
            aria-pressed={kit.tool === kind}
            onClick={take(kind)}
          >
            <span className={css.swatch} style={{ background: GROUND[kind].colour }} />
            {capitalised(kind)}
          </Button>
        ))}
      </fieldset>
      <div className={css.advice}>
        <p className="grow secondary" aria-live="polite">
          {adviceFor(kit, held)}
        </p>
        {isTerrain(kit.tool) && (
          <>
            <span className="caption" aria-hidden="true">
              Brush
            </span>
            <Segmented
              small
              label="Brush"
              value={kit.brush}
              options={BRUSHES}
              onChange={(brush) => onChange({ ...kit, brush })}
            />
          </>
        )}
        {kit.tool.startsWith("built") && (
          <Select
            label="Owner"
            hideLabel
            value={kit.owner}
            options={owners}
            onChange={(owner) => onChange({ ...kit, owner })}
          />
        )}
      </div>
    </div>
  );
}
