import { Plus } from "lucide-react";
import type { ReactElement } from "react";
import type { Glyph } from "../../render/map/glyphs.ts";
import { glyphSvg } from "../../render/map/heraldry.ts";
import { attempt } from "../app/attempt.ts";
import { go } from "../app/route.ts";
import { classes, Drawing } from "../kit/index.ts";
import { create } from "../store/library.ts";
import css from "./home.module.css";
import { SYSTEMS } from "./showcase.ts";

const TITLE = "New battle";
const EMBLEMS: readonly Glyph[] = ["spears", "crown", "swords", "helm"];

function blankBattle(rules: string): string {
  return `name: ${TITLE}
rules: ${rules}
map: { width: 24, height: 16 }
sides:
  - name: Defenders
    forces: []
  - name: Attackers
    forces: []
`;
}

/** A button for each system, which opens a blank battle under it. */
export function NewBattle(): ReactElement {
  return (
    <ul className={css.grid}>
      {SYSTEMS.map(({ key, title, goodFor }, place) => (
        <li key={key}>
          <button
            type="button"
            className={css.system}
            onClick={() => attempt(async () => go("muster", await create(TITLE, { file: blankBattle(key) })))}
          >
            <svg viewBox="0 0 100 100" className={css.emblem} aria-hidden="true">
              <Drawing svg={glyphSvg(EMBLEMS[place] ?? "banner", 50, 50, 68, "currentColor")} />
            </svg>
            <span className={classes(css.systemName, "display")}>{title}</span>
            <Plus className={css.plus} />
            <span className={classes(css.goodFor, "secondary")}>{goodFor}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}
