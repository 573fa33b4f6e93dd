import { Coins, Dices, Pencil } from "lucide-react";
import type { ReactElement } from "react";
import { rosterOf, soldiersIn } from "../../campaign/state.ts";
import { outlookOf } from "../../campaign/summary.ts";
import { dailyUpkeep } from "../../campaign/time.ts";
import { counted } from "../../problems/words.ts";
import { DAYS_IN_MONTH, formatGold } from "../../troops/cost.ts";
import { Button, IconButton, Panel, SideBadge } from "../kit/index.ts";
import css from "./campaign.module.css";
import { useCouncil } from "./council.ts";
import { MilitaryDialog, RealmDialog, type RealmProps, TreasuryDialog } from "./dialogs/realm-dialogs.tsx";
import { TreasuryChart } from "./treasury-chart.tsx";

export function RealmHeading({ realm }: RealmProps): ReactElement {
  const { state, ask } = useCouncil();
  const roster = rosterOf(state, realm.id);
  const soldiers = counted(soldiersIn(roster.flatMap(({ entry }) => entry.troops)), "soldier");
  return (
    <header className={css.heading}>
      <SideBadge side={realm.id} glyph="crown" size={46} />
      <div className="grow">
        <div className="row">
          <h1 className="display clipped">{realm.name}</h1>
          <IconButton
            icon={Pencil}
            label="Edit the realm and its income"
            onClick={() => ask(<RealmDialog realm={realm} />)}
          />
        </div>
        <p className="clipped">
          {[realm.alliance ?? [], counted(roster.length, "force"), soldiers].flat().join(" · ")}
        </p>
      </div>
      <Button look="quiet" icon={Coins} onClick={() => ask(<TreasuryDialog realm={realm} />)}>
        Gold
      </Button>
      <Button look="quiet" icon={Dices} onClick={() => ask(<MilitaryDialog realm={realm} />)}>
        Military check
      </Button>
    </header>
  );
}

export function Treasury({ realm }: RealmProps): ReactElement {
  const { state } = useCouncil();
  const upkeep = dailyUpkeep(state, realm.id) * DAYS_IN_MONTH;
  const net = realm.income - upkeep;
  const figures = [
    ["In the treasury", formatGold(realm.treasury)],
    ["Income a month", formatGold(realm.income)],
    ["Upkeep a month", formatGold(upkeep)],
    ["Net a month", `${net > 0 ? "+" : ""}${formatGold(net)}`],
  ];
  return (
    <Panel
      title="Treasury"
      aside={<span className={realm.arrears > 0 ? "problem" : undefined}>{outlookOf(state, realm)}</span>}
    >
      <dl className={css.figures}>
        {figures.map(([label, gold]) => (
          <div key={label}>
            <dt className="secondary">{label}</dt>
            <dd>
              {gold?.replace(" gp", "")} <small>gp</small>
            </dd>
          </div>
        ))}
      </dl>
      <TreasuryChart realm={realm} />
    </Panel>
  );
}
