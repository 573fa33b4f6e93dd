// The orders for a realm, and for the whole campaign.

import { type ReactElement, useState } from "react";
import { LOYALTY_DC } from "../../../campaign/politics.ts";
import type { Realm, RosterForce } from "../../../campaign/state.ts";
import { inSentence } from "../../../play/chronicle-names.ts";
import { DAYS_IN_MONTH, DAYS_IN_WEEK, goldFromCopper } from "../../../troops/cost.ts";
import { Segmented, Select, Switch, TextField } from "../../kit/index.ts";
import { useCouncil } from "../council.ts";
import { useAmount } from "./amount.tsx";
import { OrderDialog } from "./order-dialog.tsx";
import { useForces } from "./pickers.tsx";

export interface RealmProps {
  readonly realm: Realm;
}

export function FoundDialog(): ReactElement {
  const { state, show } = useCouncil();
  const [name, setName] = useState("");
  const [treasury, treasuryField] = useAmount("Treasury", 10_000, { unit: "gp" });
  const [income, incomeField] = useAmount("Income a month", 0, { unit: "gp" });
  return (
    <OrderDialog
      title="Add a realm"
      order={name.trim() === "" ? "Give it a name." : { type: "found", name, treasury, income }}
      verb="Add"
      onDone={() => show(state.realms.length)}
    >
      <TextField label="Name" value={name} onChange={setName} />
      <div className="row">{[treasuryField, incomeField]}</div>
    </OrderDialog>
  );
}

export function RealmDialog({ realm }: RealmProps): ReactElement {
  const [name, setName] = useState(realm.name);
  const [alliance, setAlliance] = useState(realm.alliance ?? "");
  const [income = 0, incomeField] = useAmount("Income a month", goldFromCopper(realm.income), { unit: "gp" });
  return (
    <OrderDialog
      title={`Edit ${realm.name}`}
      order={{ type: "realm", realm: realm.id, name, income, alliance: alliance.trim() || null }}
      verb="Save"
    >
      {incomeField}
      <TextField label="Name" value={name} onChange={setName} />
      <TextField
        label="Alliance"
        hint="Realms of one alliance fight and win as one."
        value={alliance}
        onChange={setAlliance}
      />
    </OrderDialog>
  );
}

const WAYS = [
  { value: 1, label: "Add gold" },
  { value: -1, label: "Take gold" },
];

export function TreasuryDialog({ realm }: RealmProps): ReactElement {
  const [way, setWay] = useState(1);
  const [amount, amountField] = useAmount("Amount", realm.arrears > 0 ? goldFromCopper(realm.arrears) : "", {
    unit: "gp",
  });
  const [reason, setReason] = useState("");
  return (
    <OrderDialog
      title={`The treasury of ${inSentence(realm.name)}`}
      order={
        amount
          ? { type: "treasury", realm: realm.id, amount: way * amount, reason: reason.trim() || undefined }
          : "Give an amount."
      }
      verb={way > 0 ? "Add" : "Take"}
    >
      {amountField}
      <Segmented label="In or out" value={way} options={WAYS} onChange={setWay} />
      <TextField label="Reason" placeholder="Plunder, a loan, a bribe" value={reason} onChange={setReason} />
    </OrderDialog>
  );
}

export function MilitaryDialog({ realm }: RealmProps): ReactElement {
  const [dc, dcField] = useAmount("DC", 15);
  const [total, totalField] = useAmount("Roll", "", { placeholder: "Rolled for you" });
  const [modifier, modifierField] = useAmount("Modifier", "", { placeholder: "+0" });
  const roll = total === undefined ? { modifier } : { total };
  return (
    <OrderDialog
      title={`Military check for ${inSentence(realm.name)}`}
      description="Each full 5 over the DC earns a step. A failure costs one, and one more for each full 5 under. Give the whole roll, or leave it to a d20."
      order={dc === undefined ? "Give the DC." : { type: "military", realm: realm.id, dc, ...roll }}
      verb={total === undefined ? "Roll" : "Make the check"}
      chancy={total === undefined}
    >
      <div className="row">{[dcField, totalField, total === undefined && modifierField]}</div>
    </OrderDialog>
  );
}

export function LoyaltyDialog({ forces: all }: { readonly forces: readonly RosterForce[] }): ReactElement {
  const rivals = useCouncil().state.realms.filter(({ id }) => id !== all[0]?.realm);
  const [forces, forcesField] = useForces(all);
  const [dc, dcField] = useAmount("DC", LOYALTY_DC);
  const [modifier, modifierField] = useAmount("Modifier", "", { placeholder: "+0" });
  const [rolled, rolledField] = useAmount("d20", "", { placeholder: "Rolled for you" });
  const [enemy, setEnemy] = useState(-1);
  const lone = forces.length === 1;
  const options = [
    { value: -1, label: "The first realm that is no ally" },
    ...rivals.map(({ id, name }) => ({ value: id, label: name })),
  ];
  return (
    <OrderDialog
      title="Loyalty check"
      description="Each force rolls d20 + Drill + its general’s Int. One that fails deserts, and on a natural 1 it goes over to the enemy."
      order={{
        type: "loyalty",
        forces,
        dc,
        modifier,
        rolled: lone ? rolled : undefined,
        enemy: enemy < 0 ? undefined : enemy,
      }}
      verb="Roll"
      chancy
    >
      <div className="row">{[dcField, modifierField, lone && rolledField]}</div>
      {rivals.length > 1 && <Select label="The enemy" value={enemy} options={options} onChange={setEnemy} />}
      {all.length > 1 && forcesField}
    </OrderDialog>
  );
}

const SPANS = [
  { value: 1, label: "Days" },
  { value: DAYS_IN_WEEK, label: "Weeks" },
  { value: DAYS_IN_MONTH, label: "Months" },
];

export function AdvanceDialog(): ReactElement {
  const [count = 0, countField] = useAmount("How many", 3);
  const [span, setSpan] = useState(DAYS_IN_MONTH);
  const [untilShort, setUntilShort] = useState(true);
  return (
    <OrderDialog
      title="Pass time"
      width={520}
      order={{ type: "advance", days: count * span, untilShort }}
      verb="Pass time"
    >
      {countField}
      <Segmented label="Of" value={span} options={SPANS} onChange={setSpan} />
      <Switch label="Stop before a treasury runs out" checked={untilShort} onChange={setUntilShort} />
    </OrderDialog>
  );
}

export function SettingsDialog(): ReactElement {
  const { woundedShare } = useCouncil().state;
  const [share = 0, field] = useAmount("Wounded share", Number((100 * woundedShare).toFixed(4)), { unit: "%" });
  return (
    <OrderDialog
      title="The wounded"
      description="This share of the victor’s losses returns to its roster, and the same share of the loser’s become captives."
      order={
        share >= 0 && share <= 100
          ? { type: "settings", woundedShare: Number((share / 100).toFixed(6)) }
          : "Give a share from 0 to 100."
      }
      verb="Save"
    >
      {field}
    </OrderDialog>
  );
}

export function NoteDialog(): ReactElement {
  const [text, setText] = useState("");
  return (
    <OrderDialog
      title="Add a note"
      order={text.trim() === "" ? "It goes in the history, under today." : { type: "note", text }}
      verb="Add"
    >
      <TextField label="Note" value={text} onChange={setText} />
    </OrderDialog>
  );
}
