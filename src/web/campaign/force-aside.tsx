// The column at the right: a force's card, its cost, and its orders.
import { CircleStop, Dumbbell, Flag, Merge, Pencil, Shield, Split, UserMinus, UserPlus } from "lucide-react";
import { type ReactElement, useMemo } from "react";
import { costOfForce, parade, planOf } from "../../campaign/review.ts";
import { isFree } from "../../campaign/state.ts";
import { dutyOf, remarksOn } from "../../campaign/summary.ts";
import { counted, numeral } from "../../problems/words.ts";
import { glyphOf } from "../../render/map/glyphs.ts";
import { formatGold } from "../../troops/cost.ts";
import { Button, Chip, UnitCard } from "../kit/index.ts";
import css from "./campaign.module.css";
import { useCouncil } from "./council.ts";
import {
  AmendDialog,
  DisbandDialog,
  EquipDialog,
  type ForceProps,
  MergeDialog,
  ReinforceDialog,
  SplitDialog,
  TrainDialog,
} from "./dialogs/force-dialogs.tsx";
import { LoyaltyDialog } from "./dialogs/realm-dialogs.tsx";

function Card({ force }: ForceProps): ReactElement {
  const { state } = useCouncil();
  const { lore } = state;
  const { entry, realm } = force;
  const battle = useMemo(() => parade(lore, entry), [lore, entry]);
  const { perDay, perWeek, perMonth } = costOfForce(lore, entry);
  const totals = Object.entries({ "a day": perDay, "a week": perWeek, "a month": perMonth }).map(([label, copper]) => ({
    label,
    unit: "gp",
    figure: formatGold(copper).replace(" gp", ""),
  }));
  if (battle === null)
    return (
      <div className={css.empty}>
        <h2 className="display">{entry.name}</h2>
        <p>It costs {formatGold(perDay)} a day. The campaign’s rules have no card for a force of this size.</p>
      </div>
    );
  const { system, forces } = battle;
  const unit = battle.force(0);
  return (
    <UnitCard
      name={entry.name}
      side={realm}
      glyph={glyphOf(planOf(lore, entry))}
      card={system.card(battle, unit)}
      standing={system.standing(battle, unit)}
      subtitle={forces.length > 1 ? `The first of its ${counted(forces.length, "unit")}` : `${system.title} card`}
      totals={totals}
    >
      {(force.might !== 0 || force.ac !== 0) && "Its steps of Might and AC are added to these figures in battle."}
    </UnitCard>
  );
}

function Orders({ force }: ForceProps): ReactElement {
  const { give, ask } = useCouncil();
  const [free, home] = [isFree(force), force.away === null];
  const orders = [
    ["Equip", Shield, home, <EquipDialog key="equip" force={force} />],
    ["Reinforce", UserPlus, free, <ReinforceDialog key="reinforce" force={force} />],
    ["Loyalty", Flag, home, <LoyaltyDialog key="loyalty" forces={[force]} />],
    ["Split", Split, free, <SplitDialog key="split" force={force} />],
    ["Merge", Merge, free, <MergeDialog key="merge" force={force} />],
    ["Disband", UserMinus, home, <DisbandDialog key="disband" force={force} />],
    ["Edit", Pencil, home, <AmendDialog key="edit" force={force} />],
  ] as const;
  return (
    <fieldset className={css.orders} aria-label={`Orders for ${force.entry.name}`}>
      <Button
        icon={force.training ? CircleStop : Dumbbell}
        disabled={!home}
        aria-label={force.training ? "Stop training" : undefined}
        onClick={() =>
          force.training ? give({ type: "stopTraining", force: force.id }) : ask(<TrainDialog force={force} />)
        }
      >
        {force.training ? "Stop" : "Train"}
      </Button>
      {orders.map(([label, icon, allowed, dialog]) => (
        <Button key={label} icon={icon} disabled={!allowed} onClick={() => ask(dialog)}>
          {label}
        </Button>
      ))}
    </fieldset>
  );
}

export function ForceAside({ force }: ForceProps): ReactElement {
  const { state } = useCouncil();
  const { troops, general, heroes } = planOf(state.lore, force.entry);
  const remarks = [dutyOf(state, force) ?? [], remarksOn(state, force)].flat();
  const people = [...(general.name === null ? [] : [`General: ${general.name}`]), ...heroes.map(({ name }) => name)];
  return (
    <>
      <Card force={force} />
      {remarks.length > 0 && (
        <p className="row wrap">
          {remarks.map((remark) => (
            <Chip key={remark}>{remark}</Chip>
          ))}
        </p>
      )}
      <Orders force={force} />
      <section className={css.troops} aria-label="Troops">
        <div className="row spread">
          <h2 className="eyebrow">Troops</h2>
          <span className="caption clipped">{people.join(" · ")}</span>
        </div>
        <ul>
          {[...troops.entries()].map(([line, { count, name, equipment, mount }]) => (
            <li key={line}>
              <b>{numeral(count)}</b>
              <p>
                {name}{" "}
                <span className="secondary">{[...equipment, mount?.name.toLowerCase() ?? []].flat().join(", ")}</span>
              </p>
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}
