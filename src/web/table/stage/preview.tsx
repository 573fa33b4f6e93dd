import type { ReactElement } from "react";
import { hpLeft } from "../../../battle/structures.ts";
import { capitalised } from "../../../problems/words.ts";
import { classes, KeyCap, SideBadge } from "../../kit/index.ts";
import { Facts, Tags } from "../forces/parts.tsx";
import { viewOf } from "../forces/view.ts";
import type { Aim, Plan } from "../orders/plan.ts";
import type { SeatProps } from "../seat.ts";
import { Chances } from "./chances.tsx";
import { placing, type Surroundings } from "./placing.ts";
import css from "./stage.module.css";

interface PreviewProps extends SeatProps {
  readonly aim: Aim;
  readonly plan: Plan | null;
  readonly among: Surroundings;
}

function isBlow({ option }: Plan): boolean {
  return (option.target ?? option.structure) !== undefined;
}

function verbOf(plan: Plan): string {
  const { first, offer } = plan;
  if (!isBlow(plan)) return `${offer.label} toward`;
  if (offer.group !== "attack" && first === undefined) return `${offer.label}:`;
  return first === undefined ? offer.label : `${first.offer.label}, then ${offer.label.toLowerCase()}`;
}

/** What is pointed at, and what a click would do to it. */
export function Preview(props: PreviewProps): ReactElement | null {
  const {
    seat: { battle },
    aim,
    plan,
  } = props;
  const view = aim.target === undefined ? null : viewOf(battle, battle.force(aim.target));
  const structure = battle.field.structures[aim.structure ?? -1];
  const left = Math.ceil(hpLeft(battle, aim.structure ?? -1));
  if (view === null && (structure === undefined || left <= 0)) return null;
  const name = view?.name ?? structure?.name ?? "";
  return (
    <aside
      className={classes(css.floating, css.preview)}
      style={placing(props.among)}
      aria-label="Preview"
      aria-live="polite"
    >
      <div className="row">
        {view && <SideBadge side={view.side} glyph={view.glyph} />}
        <div className="grow">
          <h2>{plan === null ? capitalised(name) : `${verbOf(plan)} ${name}`}</h2>
          <p className="secondary">
            {view
              ? `${view.headline} · ${view.figure}`
              : `${left} of ${structure?.hp} hp · hardness ${structure?.hardness}`}
          </p>
        </div>
      </div>
      {view && <Tags view={view} now={[]} />}
      {view && plan === null && <Facts facts={view.facts} />}
      {plan &&
        (isBlow(plan) ? (
          <Chances battle={battle} plan={plan} />
        ) : (
          <p className="caption">It cannot attack this turn.</p>
        ))}
      {plan && (
        <p className={classes(css.hints, "row spread secondary")}>
          <span className="row">
            <KeyCap>Enter</KeyCap> {plan.offer.label}
          </span>
          <span className="row">
            <KeyCap>N</KeyCap> Next target
          </span>
        </p>
      )}
      {plan && <p className={classes(css.tap, "secondary")}>Tap it again to give the order.</p>}
    </aside>
  );
}
