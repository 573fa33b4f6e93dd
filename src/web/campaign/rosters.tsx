// The column at the left: each realm and its forces.
import { Dumbbell, HeartPulse, Plus, Swords, TriangleAlert } from "lucide-react";
import type { ReactElement } from "react";
import { costOfForce, troopsOf } from "../../campaign/review.ts";
import { type Realm, type RosterForce, rosterOf, soldiersIn } from "../../campaign/state.ts";
import { LIMITS } from "../../problems/limits.ts";
import { counted, numeral } from "../../problems/words.ts";
import { glyphOf } from "../../render/map/glyphs.ts";
import { liveryOf } from "../../render/map/heraldry.ts";
import { formatGold } from "../../troops/cost.ts";
import { classes, SideBadge } from "../kit/index.ts";
import css from "../muster/armies.module.css";
import own from "./campaign.module.css";
import { useCouncil } from "./council.ts";
import { RaiseDialog } from "./dialogs/raise-dialog.tsx";
import { FoundDialog, SettingsDialog } from "./dialogs/realm-dialogs.tsx";

function ForceRow({ force, current }: { readonly force: RosterForce; readonly current: boolean }): ReactElement {
  const { state, show } = useCouncil();
  const { id, realm, entry, away, training } = force;
  const duty = away !== null ? "At a battle" : training && "In training";
  const Duty = away !== null ? Swords : Dumbbell;
  return (
    <li>
      <button type="button" className={css.force} aria-current={current} onClick={() => show(realm, id)}>
        <SideBadge
          side={realm}
          glyph={glyphOf({ name: entry.name, glyph: entry.glyph ?? null, troops: troopsOf(state.lore, entry) })}
        />
        <span className="grow">
          <b className="clipped">{entry.name}</b>
          <small className="clipped">
            {duty && <Duty className={own.duty} />}
            {duty ?? `Drill ${entry.drill} · ${formatGold(costOfForce(state.lore, entry).perDay)}/day`}
          </small>
        </span>
        <span className="secondary">{numeral(soldiersIn(entry.troops))}</span>
      </button>
    </li>
  );
}

export function Rosters(props: {
  readonly realm: Realm | undefined;
  readonly force: RosterForce | undefined;
}): ReactElement {
  const { state, show, ask } = useCouncil();
  return (
    <nav className={css.armies} aria-label="Realms">
      <div className={css.sides}>
        {state.realms.map((realm) => {
          const { id, name, treasury, arrears } = realm;
          const roster = rosterOf(state, id);
          return (
            <section key={id} className={css.side} aria-label={`Roster of ${name}`}>
              <button
                type="button"
                className={css.banner}
                aria-current={realm === props.realm && !props.force}
                onClick={() => show(id)}
              >
                <span className="row">
                  <span className="display grow clipped" style={{ color: liveryOf(id).text }}>
                    {name}
                  </span>
                  {arrears > 0 && <TriangleAlert className={css.warning} />}
                  <SideBadge side={id} />
                </span>
                <span className={arrears > 0 ? "problem" : "secondary"}>
                  {arrears > 0 ? `Owes ${formatGold(arrears)}` : formatGold(treasury)} ·{" "}
                  {counted(roster.length, "force")}
                </span>
              </button>
              <ul>
                {roster.map((force) => (
                  <ForceRow key={force.id} force={force} current={force === props.force} />
                ))}
              </ul>
              <button
                type="button"
                className={classes(css.force, css.add)}
                onClick={() => ask(<RaiseDialog realm={realm} />)}
              >
                <Plus /> Raise a force
              </button>
            </section>
          );
        })}
        {state.realms.length < LIMITS.sides && (
          <button type="button" className={css.addSide} onClick={() => ask(<FoundDialog />)}>
            <Plus /> Add a realm
          </button>
        )}
      </div>
      <div className={css.links}>
        <button type="button" className={css.link} onClick={() => ask(<SettingsDialog />)}>
          <HeartPulse />
          <span className="grow">Wounded share</span>
          <span className="secondary">{Number((100 * state.woundedShare).toFixed(1))}%</span>
        </button>
      </div>
    </nav>
  );
}
