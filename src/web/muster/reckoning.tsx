// The column at the right: the card, the cost, what stands in the way, and the odds.
import { ArrowRight, Info, TriangleAlert } from "lucide-react";
import { type ReactElement, useMemo, useState } from "react";
import type { Battle } from "../../battle/battle.ts";
import { forceCosts } from "../../muster/costs.ts";
import { forcePath, type Post } from "../../muster/edit-names.ts";
import { counted } from "../../problems/words.ts";
import { glyphOf } from "../../render/map/glyphs.ts";
import { type Cost, formatGold, type Totals, totalCost } from "../../troops/cost.ts";
import { PrintCardButton } from "../handouts/export-button.tsx";
import { Panel, Select, SideBadge, UnitCard } from "../kit/index.ts";
import { useBattle } from "../store/use-battle.ts";
import { problemAt, useDesk } from "./desk.ts";
import css from "./muster.module.css";
import { isEmptySide, pageOf } from "./pages.ts";

const MOST_SHOWN = 8;

function inGold({ firstDay, perDay, perWeek, perMonth }: Totals): { figure: string; unit: string; label: string }[] {
  const sums = { "to raise, day 1": firstDay, "a day": perDay, "a week": perWeek, "a month": perMonth };
  return Object.entries(sums).map(([label, copper]) => ({
    label,
    unit: "gp",
    // Change matters only in a small sum.
    figure: formatGold(copper < 10_000 ? copper : Math.round(copper / 100) * 100).replace(" gp", ""),
  }));
}

function itemised({ bought, daily }: Cost): string {
  const told = (lines: Cost["bought"]): string =>
    lines.map(({ item, total }) => `${item} ${formatGold(total)}`).join("; ");
  return `${bought.length > 0 ? `Bought: ${told(bought)}. ` : ""}Each day: ${told(daily)}.`;
}

export function ForceCard({ post, name }: { readonly post: Post; readonly name: string }): ReactElement {
  const desk = useDesk();
  const { battle, system, units } = desk;
  const [chosen, setChosen] = useState(0);
  const parts = units.get(name) ?? [];
  const unit = parts[chosen] ?? parts[0];
  const inPlay = useBattle().state?.forces.findLast(({ plan }) => plan.name === unit?.plan.name);
  const costs = useMemo(() => (battle ? forceCosts(battle) : []), [battle]);
  const priced = costs.find((one) => one.name === name);
  if (!battle || !unit) return <p className={css.noCard}>Its card is drawn as soon as it has troops or figures.</p>;
  return (
    <>
      {parts.length > 1 && (
        <Select
          label={`${name} takes the field as ${parts.length} units`}
          value={parts.indexOf(unit)}
          options={parts.map((part, value) => ({
            value,
            label: `${part.plan.name} · ${system.standing(battle, part).headline}`,
          }))}
          onChange={setChosen}
        />
      )}
      <UnitCard
        name={unit.plan.name}
        side={post[0]}
        glyph={glyphOf(unit.plan)}
        card={system.card(battle, unit)}
        standing={system.standing(battle, unit)}
        subtitle={problemAt(desk, forcePath(post), true) ? "Without what has a problem" : `${system.title} card`}
        action={inPlay && <PrintCardButton force={inPlay.id} />}
        totals={priced ? inGold(priced.cost) : []}
      >
        {priced && (
          <details>
            <summary>
              {priced.unlisted
                ? "Priced as trained soldiers with no equipment"
                : `What the cost${parts.length > 1 ? " of all its units" : ""} is made of`}
            </summary>
            {itemised(priced.cost)}
          </details>
        )}
      </UnitCard>
    </>
  );
}

/** What each side's army costs. */
export function ArmyCosts({ battle }: { readonly battle: Battle }): ReactElement[] {
  const { file } = useDesk();
  const costs = useMemo(() => forceCosts(battle), [battle]);
  return file.sides.flatMap(({ name }, side) => {
    const own = costs.filter((one) => one.side === side);
    if (own.length === 0) return [];
    const soldiers = own.reduce((all, { count }) => all + count, 0);
    return (
      <Panel
        key={side}
        title={
          <span className="row">
            <SideBadge side={side} />
            {name}
          </span>
        }
        aside={counted(soldiers, "soldier")}
      >
        <ul className={css.costs}>
          {inGold(totalCost(own.map(({ cost }) => cost))).map(({ figure, label }) => (
            <li key={label}>
              <b>
                {figure} <small>gp</small>
              </b>
              <span className="caption">{label}</span>
            </li>
          ))}
        </ul>
      </Panel>
    );
  });
}

/** Each problem leads to its field. */
export function Problems(): ReactElement | null {
  const { file, problems, open } = useDesk();
  if (problems.length === 0) return null;
  return (
    <section className={css.remarks} aria-label="Before the battle">
      <h2 className="eyebrow">Before it can be fought</h2>
      {problems.slice(0, MOST_SHOWN).map((problem) => {
        const { path = [], cause } = problem;
        const [side, force] = [file.sides[Number(path[1])], Number(path[3])];
        const owner = path[0] === "sides" && (path[2] === "forces" ? (side?.forces[force] ?? side) : side)?.name;
        const empty = isEmptySide(file, problem);
        return (
          <button key={path.join() + cause} type="button" onClick={() => open(pageOf(file, path), path)}>
            {empty ? <ArrowRight /> : <TriangleAlert className={css.bad} />}
            <span>
              {empty ? (
                `Give ${owner} a force.`
              ) : (
                <>
                  {owner && <b>{owner}: </b>}
                  {cause}
                </>
              )}
            </span>
          </button>
        );
      })}
      {problems.length > MOST_SHOWN && <p className="caption">And {problems.length - MOST_SHOWN} more.</p>}
    </section>
  );
}

/** What a GM should know of a battle that musters. */
export function Remarks(): ReactElement | null {
  const { notes: remarks } = useDesk();
  if (remarks.length === 0) return null;
  return (
    <section className={css.remarks} aria-label="Worth knowing">
      <h2 className="eyebrow">Worth knowing</h2>
      {remarks.slice(0, MOST_SHOWN).map((remark) => (
        <p key={remark}>
          <Info />
          {remark}
        </p>
      ))}
      {remarks.length > MOST_SHOWN && <p className="caption">And {remarks.length - MOST_SHOWN} more.</p>}
    </section>
  );
}
