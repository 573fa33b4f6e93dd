// The list down the left: every side with its forces, and the pages for the battle as a whole.
import {
  BookOpen,
  FileText,
  type LucideIcon,
  Map as MapIcon,
  Plus,
  SlidersHorizontal,
  TriangleAlert,
} from "lucide-react";
import { type KeyboardEvent, memo, type ReactElement, useMemo } from "react";
import { lineCounts, numberedName } from "../../muster/edit-forces.ts";
import { forcePath } from "../../muster/edit-names.ts";
import type { ForceEntry } from "../../muster/keys.ts";
import { sameName } from "../../muster/names.ts";
import { LIMITS } from "../../problems/limits.ts";
import { capitalised, counted, listed, numeral } from "../../problems/words.ts";
import { type Glyph, glyphOf } from "../../render/map/glyphs.ts";
import { liveryOf } from "../../render/map/heraldry.ts";
import { classes, SideBadge } from "../kit/index.ts";
import css from "./armies.module.css";
import { type Desk, type Draft, useDesk } from "./desk.ts";
import { isEmptySide, type Page, pageOf } from "./pages.ts";

interface Listing {
  readonly name: string;
  readonly summary: string;
  readonly count: number;
  readonly glyph: Glyph;
}

function listingOf({ system, battle, units }: Pick<Draft, "system" | "battle" | "units">, entry: ForceEntry): Listing {
  const parts = units.get(entry.name) ?? [];
  const [first] = parts;
  const counts = first ? parts.map(({ figures }) => figures.count) : lineCounts(entry);
  return {
    name: entry.name,
    summary: parts.length > 1 ? `${parts.length} units` : battle && first ? system.card(battle, first).summary : "",
    count: counts.reduce((all, count) => all + count, 0),
    glyph: glyphOf(first?.plan ?? { name: entry.name, glyph: entry.glyph ?? null, troops: [] }),
  };
}

const Warning = (): ReactElement => <TriangleAlert className={css.warning} role="img" aria-label="Has a problem" />;

function reveal(row: HTMLElement | null): void {
  row?.scrollIntoView({ block: "nearest" });
}

const ForceRow = memo(function ForceRow(
  props: Listing &
    Pick<Desk, "open"> & { side: number; index: number; current: boolean; stop: boolean; faulty: boolean },
): ReactElement {
  const { name, summary, count, glyph, side, index, current, stop, faulty, open } = props;
  return (
    <li ref={current ? reveal : undefined}>
      <button
        type="button"
        className={css.force}
        data-force={`${side} ${index}`}
        aria-current={current}
        tabIndex={stop ? 0 : -1}
        onClick={() => open({ kind: "force", post: [side, index] })}
      >
        <SideBadge side={side} glyph={glyph} />
        <span className="grow">
          <span className="row spread">
            <b className="clipped">{name || "Unnamed"}</b>
            {faulty ? <Warning /> : <span className="secondary">{numeral(count)}</span>}
          </span>
          <small className="clipped">{summary}</small>
        </span>
      </button>
    </li>
  );
});

export function Armies({ page }: { readonly page: Page }): ReactElement {
  const { file, system, battle, units, problems, change, open } = useDesk();
  const listings = useMemo(
    () => file.sides.map(({ forces }) => forces.map((entry) => listingOf({ system, battle, units }, entry))),
    [file, system, battle, units],
  );
  const mistakes = problems.filter((problem) => !isEmptySide(file, problem));
  const faulty = new Set(mistakes.map(({ path }) => JSON.stringify(pageOf(file, path))));
  const hasFault = (one: Page): boolean => faulty.has(JSON.stringify(one));
  const [shownSide, shownForce] = page.kind === "force" ? page.post : [-1, -1];

  // The arrows go through a side's forces, so that Tab need not stop at two hundred. With Alt they reorder them.
  const onKeyDown = (event: KeyboardEvent): void => {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const [side = 0, index = Number.NaN] = (event.target as HTMLElement).dataset.force?.split(" ").map(Number) ?? [];
    const next = by && document.querySelector<HTMLElement>(`[data-force="${side} ${index + by}"]`);
    if (!next) return;
    event.preventDefault();
    if (event.altKey) change([{ move: forcePath([side, index]), to: forcePath([side, index + by]) }]);
    next.click();
    next.focus();
  };
  const addSide = (): void => {
    const side = file.sides.length;
    const name = numberedName(`Side ${side + 1}`, new Set(file.sides.map((one) => sameName(one.name))));
    change([{ insert: ["sides", side], values: [{ name, forces: [] }] }]);
    open({ kind: "side", side }, ["sides", side, "name"]);
  };
  const link = (
    kind: "field" | "options" | "library" | "text",
    Icon: LucideIcon,
    label: string,
    aside = "",
  ): ReactElement => (
    <button type="button" className={css.link} aria-current={page.kind === kind} onClick={() => open({ kind })}>
      <Icon />
      <span className="grow clipped">{label}</span>
      {hasFault({ kind }) ? <Warning /> : <span className="secondary">{aside}</span>}
    </button>
  );
  const map = battle?.setup.map;
  const stated = Object.keys(file.options ?? {}).filter(
    (key) => key === "roundLimit" || key in system.fileKeys.options,
  );
  const kinds = ["creatures", ...Object.keys(system.fileKeys.definitions)];
  const own = kinds.flatMap((key) => Object.keys(file[key] ?? {}));
  return (
    <nav className={css.armies} aria-label="Sides and forces" onKeyDown={onKeyDown}>
      <div className={css.sides}>
        {file.sides.map(({ name }, side) => {
          const forces = listings[side] ?? [];
          const soldiers = forces.reduce((all, { count }) => all + count, 0);
          const edge = map && `${battle.setup.sides[side]?.edge} edge`;
          return (
            <section key={side} className={css.side} aria-label={name}>
              <button
                type="button"
                className={css.banner}
                aria-current={page.kind === "side" && page.side === side}
                onClick={() => open({ kind: "side", side })}
              >
                <span className="row spread">
                  <span className="display clipped" style={{ color: liveryOf(side).text }}>
                    {name || "Unnamed"}
                  </span>
                  {hasFault({ kind: "side", side }) ? <Warning /> : <SideBadge side={side} />}
                </span>
                <span className={classes(css.strength, "caption clipped")}>
                  {[counted(forces.length, "force"), soldiers > 0 && counted(soldiers, "soldier"), edge]
                    .filter(Boolean)
                    .join(" · ")}
                </span>
              </button>
              <ul>
                {forces.map((listing, index) => (
                  <ForceRow
                    key={index}
                    {...{ ...listing, side, index, open }}
                    current={side === shownSide && index === shownForce}
                    stop={index === (side === shownSide ? shownForce : 0)}
                    faulty={hasFault({ kind: "force", post: [side, index] })}
                  />
                ))}
              </ul>
              <button
                type="button"
                className={classes(css.force, css.add)}
                aria-label={`Add a force to ${name}`}
                aria-current={page.kind === "recruit" && page.side === side}
                onClick={() => open({ kind: "recruit", side }, ["sides", side, "forces"])}
              >
                <Plus /> Add a force
              </button>
            </section>
          );
        })}
        {file.sides.length < LIMITS.sides && (
          <button type="button" className={css.addSide} onClick={addSide}>
            <Plus /> Add a side
          </button>
        )}
      </div>
      <div className={css.links}>
        {link("field", MapIcon, "Battlefield", map ? `${map.width} × ${map.height}` : "No map")}
        {link("options", SlidersHorizontal, "Rule options", stated.length > 0 ? `${stated.length} set` : "Defaults")}
        {link("library", BookOpen, capitalised(listed(kinds.slice(0, 2))), own.length > 0 ? String(own.length) : "")}
        {link("text", FileText, "Battle file")}
      </div>
    </nav>
  );
}
