import { Castle } from "lucide-react";
import { memo, type ReactElement, useEffect, useRef } from "react";
import type { PlayersView, SeenForce } from "../../../play/players/view.ts";
import { capitalised } from "../../../problems/words.ts";
import { liveryOf } from "../../../render/map/heraldry.ts";
import { counterSeen, stateSeen } from "../../../render/seen.ts";
import { Chip, classes, Meter, Pips, SideBadge, sameData } from "../../kit/index.ts";
import rowCss from "./row.module.css";
import css from "./screen.module.css";

interface RowProps {
  readonly force: SeenForce;
  readonly active: boolean;
  /** A card on parchment, with its figures always out. */
  readonly paper?: boolean;
}

const Row = memo(function Row({ force, active, paper = false }: RowProps): ReactElement {
  const { name, side, gone, figures, conditions } = force;
  const { glyph, bar, figure, pips } = counterSeen(force);
  const colour = liveryOf(side)[paper ? "counter" : "bar"];
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (active) row.current?.scrollIntoView({ block: "nearest" });
  }, [active]);
  const here = gone === null;
  return (
    <li ref={row} className={classes(rowCss.force, paper && rowCss.paper, !here && rowCss.gone)} aria-current={active}>
      <SideBadge side={side} glyph={glyph} size={paper ? 44 : 32} />
      <div className={rowCss.summary}>
        <b className={classes("clipped", paper && "display")}>{name}</b>
        <span className="row spread">
          <span>{stateSeen(force)}</span> {here && figure}
        </span>
        {here && bar !== null && (
          <span className={classes(rowCss.strength, "row")}>
            <Meter share={bar} colour={colour} />
            {pips && <Pips {...pips} colour={colour} />}
          </span>
        )}
      </div>
      {here && (active || paper) && figures && (
        <dl className={rowCss.facts}>
          {figures.facts.map(({ label, value }, index) => (
            <div key={index} className="row spread">
              <dt className="clipped">{label}</dt> <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {conditions.length > 0 && (
        <p className={rowCss.tags}>
          {conditions.map((condition) => (
            <Chip key={condition} side={side}>
              {condition}
            </Chip>
          ))}
        </p>
      )}
    </li>
  );
}, sameData);

function listedForces({ forces }: PlayersView): SeenForce[] {
  return forces.filter(({ gone }) => gone !== "reformed");
}

/** In the order that they act. */
export function ForceList({ view }: { readonly view: PlayersView }): ReactElement {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls by the keyboard
    <ul className={css.forces} aria-label="Forces" tabIndex={0}>
      {listedForces(view).map((force) => (
        <Row key={force.id} force={force} active={force.id === view.active} />
      ))}
    </ul>
  );
}

/** A battle with no map: each side's cards together. */
export function Hosts({ view }: { readonly view: PlayersView }): ReactElement {
  const { sides, structures, active } = view;
  const hosts = [...sides, { name: "", own: false }].map(({ name }, place) => {
    const side = place < sides.length ? place : -1;
    const forces = listedForces(view).filter((force) => force.side === side);
    return {
      name,
      side,
      forces: forces.sort((a, b) => a.id - b.id),
      works: structures.filter((one) => one.side === side),
    };
  });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls by the keyboard
    <div className={css.hosts} tabIndex={0}>
      {hosts.map(
        ({ name, side, forces, works }) =>
          forces.length + works.length > 0 && (
            <div key={side} className="stack">
              {name && <h2 className="display">{name}</h2>}
              <ul>
                {forces.map((force) => (
                  <Row key={force.id} force={force} active={force.id === active} paper />
                ))}
                {works.map(({ name: title, health }) => (
                  <li key={title} className={classes(rowCss.force, rowCss.paper, health <= 0 && rowCss.gone)}>
                    <Castle />
                    <div className={rowCss.summary}>
                      <b className="display clipped">{capitalised(title ?? "")}</b>
                      {health <= 0 ? "Razed" : health < 1 ? "Damaged" : "Whole"}
                    </div>
                  </li>
                ))}
              </ul>
            </div>
          ),
      )}
    </div>
  );
}
