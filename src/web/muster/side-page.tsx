import { ArrowDown, ArrowUp, Trash2 } from "lucide-react";
import type { ReactElement } from "react";
import { removeSide, renameSide } from "../../muster/edit-names.ts";
import { sideKeys } from "../../muster/keys.ts";
import { counted } from "../../problems/words.ts";
import { IconButton, Panel, SideBadge, toast } from "../kit/index.ts";
import { useDesk } from "./desk.ts";
import { Keys } from "./form/form.tsx";
import { Heading } from "./heading.tsx";
import { focusAt, marked } from "./pages.ts";

export function SidePage({ side }: { readonly side: number }): ReactElement {
  const { file, battle, begun, change, open } = useDesk();
  const path = ["sides", side];
  const { name = "", forces = [] } = file.sides[side] ?? {};
  const moveTo = (to: number): void => {
    change([{ move: path, to: ["sides", to] }]);
    open({ kind: "side", side: to });
    focusAt(["sides", to], "[data-move]:enabled");
  };
  const remove = (): void => {
    change(removeSide(file, side));
    toast(`Deleted ${name}. Undo brings it back.`);
  };
  const last = file.sides.length - 1;
  return (
    <div {...marked(path)} className="stack">
      <Heading
        badge={<SideBadge side={side} glyph="banner" size={46} />}
        title={name}
        naming={{
          label: "Name of the side",
          path: [...path, "name"],
          rename: (to) => change(renameSide(file, side, to)),
        }}
        subtitle={`A side of ${counted(forces.length, "force")}`}
      >
        <IconButton
          label="Move the side up"
          icon={ArrowUp}
          data-move
          disabled={begun || side === 0}
          onClick={() => moveTo(side - 1)}
        />
        <IconButton
          label="Move the side down"
          icon={ArrowDown}
          data-move
          disabled={begun || side === last}
          onClick={() => moveTo(side + 1)}
        />
        <IconButton label="Delete the side" icon={Trash2} disabled={last < 2} onClick={remove} />
      </Heading>
      <Panel>
        <Keys
          path={path}
          schema={sideKeys}
          except={["name", "forces"]}
          usual={{ edge: battle?.setup.sides[side]?.edge }}
          explained
        />
      </Panel>
    </div>
  );
}
