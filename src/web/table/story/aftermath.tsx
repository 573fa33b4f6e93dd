import { Castle, ScrollText, X } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { Battle } from "../../../battle/battle.ts";
import { MERCIES } from "../../../battle/events.ts";
import type { Force } from "../../../battle/force.ts";
import { capitalised, counted, listed, numeral } from "../../../problems/words.ts";
import { glyphOf } from "../../../render/map/glyphs.ts";
import { liveryOf } from "../../../render/map/heraldry.ts";
import { go } from "../../app/route.ts";
import { ExportButton } from "../../handouts/export-button.tsx";
import { Button, classes, IconButton, Meter, Segmented, SideBadge } from "../../kit/index.ts";
import { verdictOf } from "../forces/turn-list.tsx";
import { whereabouts } from "../forces/view.ts";
import type { SeatProps } from "../seat.ts";
import stage from "../stage/stage.module.css";
import { charactersIn, Fates } from "./fates.tsx";
import css from "./story.module.css";

function Losses({
  battle,
  forces,
  side,
}: {
  readonly battle: Battle;
  readonly forces: readonly Force[];
  readonly side: number;
}): ReactElement {
  const { bar, text } = liveryOf(side);
  const mustered = forces.reduce((sum, { figures }) => sum + figures.count, 0);
  const left = forces.reduce((sum, force) => sum + battle.system.headCount(force), 0);
  return (
    <tbody>
      <tr>
        <th scope="rowgroup" colSpan={3} className="display" style={{ color: text }}>
          {battle.setup.sides[side]?.name}
        </th>
        <td>{numeral(left)}</td>
        <td>{numeral(mustered - left)}</td>
      </tr>
      {forces.map((force) => {
        const heads = battle.system.headCount(force);
        return (
          <tr key={force.id}>
            <th scope="row">
              <span className="row">
                <SideBadge side={side} glyph={glyphOf(force.plan)} size={20} /> {force.plan.name}
              </span>
            </th>
            <td className="secondary">{whereabouts(force) ?? "On the field"}</td>
            <td>
              <Meter share={heads / force.figures.count} colour={bar} />
            </td>
            <td>{numeral(heads)}</td>
            <td>{numeral(force.figures.count - heads)}</td>
          </tr>
        );
      })}
    </tbody>
  );
}

function survivorsOf({ system }: Battle, force: Force): string {
  const lines = system
    .survivors(force)
    .flatMap((count, line) => (count > 0 ? [`${numeral(count)} × ${force.plan.troops[line]?.name}`] : []));
  return listed(lines) || counted(system.headCount(force), "soldier");
}

/** What the battle cost, who lived, and what the victor does with the beaten. */
export function Aftermath({ seat }: SeatProps): ReactElement {
  const { battle, conduct } = seat;
  const { outcome, setup } = battle;
  const [folded, setFolded] = useState(false);
  if (folded) {
    return (
      <Button icon={ScrollText} className={css.unfold} onClick={() => setFolded(false)}>
        The aftermath
      </Button>
    );
  }
  const forces = battle.forces.filter(({ gone }) => gone !== "reformed");
  const fated = charactersIn(battle, forces).filter(
    ({ fate, force, name }) => fate !== "well" || (name !== null && force.fates.length > 0),
  );
  const named = fated.filter(({ name }) => name !== null);
  const nameless = fated.filter(({ name }) => name === null);
  const handed = forces.filter(({ gone }) => gone === "handed over");
  const victor = setup.sides.findIndex(({ team }) => team === outcome?.team);
  return (
    <section className={classes(stage.floating, css.aftermath, "stack")} aria-label="Aftermath">
      <div className={classes(css.verdict, "row")}>
        {victor >= 0 && <SideBadge side={victor} glyph="crown" size={44} />}
        <div className="grow">
          <h2 className="display">{verdictOf(battle)}</h2>
          <p className="secondary">
            After {counted(battle.round, "round")}
            {outcome?.ending === "ruling" && ", by the GM's ruling"}
          </p>
        </div>
        <IconButton label="Look at the field" icon={X} onClick={() => setFolded(true)} />
      </div>
      {victor >= 0 && (
        <div className="row spread wrap">
          <h3>The victor's choice</h3>
          <Segmented<string>
            label="The victor's choice"
            value={outcome?.mercy ?? ""}
            options={MERCIES.map((value) => ({ value, label: capitalised(value) }))}
            onChange={(word) =>
              conduct.give(
                ...MERCIES.filter((choice) => choice === word).map((choice) => ({ type: "mercy" as const, choice })),
              )
            }
          />
        </div>
      )}
      {fated.length > 0 && <h3>Survival</h3>}
      {named.length > 0 && <Fates seat={seat} characters={named} />}
      {nameless.length > 0 && (
        <p className="secondary">
          Of {counted(nameless.length, "officer or special unit", "officers and special units")} with no name,{" "}
          {listed(
            [...new Set(nameless.map(({ fate }) => fate))].map(
              (fate) => `${nameless.filter((one) => one.fate === fate).length} ${fate}`,
            ),
          )}
          .
        </p>
      )}
      {handed.length > 0 && <h3>Handed over, to be played one by one</h3>}
      {handed.map((force) => (
        <p key={force.id}>
          <b>{force.plan.name}:</b> {survivorsOf(battle, force)}
        </p>
      ))}
      <table className={css.losses}>
        <thead className="eyebrow">
          <tr>
            <th colSpan={3}>Losses</th>
            <th>Left</th>
            <th>Lost</th>
          </tr>
        </thead>
        {setup.sides.map(({ name }, side) => (
          <Losses key={name} battle={battle} side={side} forces={forces.filter((force) => force.side === side)} />
        ))}
      </table>
      <div className={classes(css.onward, "row wrap")}>
        <ExportButton look="plain" label="Report and handouts" />
        <Button icon={Castle} onClick={() => go("campaign")}>
          On to the campaign
        </Button>
      </div>
    </section>
  );
}
