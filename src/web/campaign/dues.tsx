// What waits for the GM's word, in whichever realm.
import { Dices, TriangleAlert } from "lucide-react";
import { type ReactElement, useState } from "react";
import { formatDate } from "../../campaign/calendar.ts";
import { TRAITS } from "../../campaign/events.ts";
import { type Realm, type RosterForce, rosterOf, type Standings } from "../../campaign/state.ts";
import { TRAIT_NAMES } from "../../campaign/telling.ts";
import { counted, signed } from "../../problems/words.ts";
import { formatGold } from "../../troops/cost.ts";
import { Button, Select } from "../kit/index.ts";
import css from "./campaign.module.css";
import { useCouncil } from "./council.ts";
import { LoyaltyDialog, type RealmProps, TreasuryDialog } from "./dialogs/realm-dialogs.tsx";

function atHome(state: Standings, { id }: Realm): RosterForce[] {
  return rosterOf(state, id).filter(({ away }) => away === null);
}

function Arrears({ realm }: RealmProps): ReactElement {
  const { state, give, ask } = useCouncil();
  const forces = atHome(state, realm);
  return (
    <section className={css.due} data-grave aria-label={`Arrears of ${realm.name}`}>
      <TriangleAlert />
      <p role="alert">
        <b>{realm.name} cannot pay.</b>
        <span className="secondary">
          {formatGold(realm.arrears)} owing since {formatDate(realm.shortSince ?? state.day)}
        </span>
      </p>
      <div className="row wrap">
        <Button onClick={() => ask(<TreasuryDialog realm={realm} />)}>Add gold</Button>
        <Button onClick={() => give({ type: "forgive", realm: realm.id })}>Write off</Button>
        <Button look="outline" disabled={forces.length === 0} onClick={() => ask(<LoyaltyDialog forces={forces} />)}>
          Loyalty check
        </Button>
      </div>
    </section>
  );
}

function Steps({ realm }: RealmProps): ReactElement {
  const { state, give, show } = useCouncil();
  const forces = atHome(state, realm);
  const [chosen, setChosen] = useState(-1);
  const force = forces.find(({ id }) => id === chosen) ?? forces[0];
  const options = forces.map(({ id, entry }) => ({ value: id, label: entry.name }));
  return (
    <section className={css.due} aria-label={`Steps of ${realm.name}`}>
      <Dices />
      <p role="status">
        <b>
          {realm.name}: {counted(Math.abs(realm.steps), "step")} to {realm.steps > 0 ? "gain" : "lose"}.
        </b>
        <span className="secondary">
          From the Military check.{" "}
          {force ? "A step of Size changes the head count." : "No force is at home to take one."}
        </span>
      </p>
      <div className="row wrap">
        {force && (
          <Select label="Force to take the step" hideLabel value={force.id} options={options} onChange={setChosen} />
        )}
        {force &&
          TRAITS.map((trait) => (
            <Button
              key={trait}
              onClick={() => {
                give({ type: "step", force: force.id, trait });
                show(realm.id, force.id);
              }}
            >
              {signed(Math.sign(realm.steps))} {TRAIT_NAMES[trait]}
            </Button>
          ))}
        <Button look="quiet" onClick={() => give({ type: "waive", realm: realm.id })}>
          Waive
        </Button>
      </div>
    </section>
  );
}

export function Dues(): ReactElement[] {
  return useCouncil().state.realms.flatMap((realm) => [
    ...(realm.arrears > 0 ? [<Arrears key={`arrears ${realm.id}`} realm={realm} />] : []),
    ...(realm.steps !== 0 ? [<Steps key={`steps ${realm.id}`} realm={realm} />] : []),
  ]);
}
