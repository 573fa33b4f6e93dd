// The orders for one force.

import { type ReactElement, useState } from "react";
import { planOf } from "../../../campaign/review.ts";
import { isFree, type RosterForce, rosterOf, soldiersIn, withoutBlanks } from "../../../campaign/state.ts";
import { inSentence } from "../../../play/chronicle-names.ts";
import { counted } from "../../../problems/words.ts";
import { goldFromCopper } from "../../../troops/cost.ts";
import { Select, TextField } from "../../kit/index.ts";
import { useCouncil } from "../council.ts";
import { useAmount } from "./amount.tsx";
import { OrderDialog } from "./order-dialog.tsx";
import { useItems, useLine } from "./pickers.tsx";

export interface ForceProps {
  readonly force: RosterForce;
}

export function TrainDialog({ force: { id, entry } }: ForceProps): ReactElement {
  const [by = 0, field] = useAmount("Drill to gain", 1);
  return (
    <OrderDialog
      title={`Train ${entry.name}`}
      description={`Drill is ${entry.drill} now. Each +1 takes a week and a fee by the force’s Size, on top of upkeep.`}
      order={{ type: "train", force: id, by }}
      verb="Train"
      priced
    >
      {field}
    </OrderDialog>
  );
}

export function EquipDialog({ force }: ForceProps): ReactElement {
  const [items, itemsField] = useItems();
  const [line, lineField] = useLine(force);
  return (
    <OrderDialog
      title={`Equip ${force.entry.name}`}
      description="A new weapon, suit, shield or mount takes the place of the old one, and the figures follow."
      order={items.length === 0 ? "Name what to buy." : { type: "equip", force: force.id, items, line }}
      verb="Buy"
      priced
    >
      {itemsField}
      {lineField}
    </OrderDialog>
  );
}

export function ReinforceDialog({ force }: ForceProps): ReactElement {
  const { id, entry } = force;
  const [count = 0, countField] = useAmount("Recruits", Math.ceil(soldiersIn(entry.troops) / 10));
  const [drill, drillField] = useAmount("Their Drill", entry.drill);
  const [line, lineField] = useLine(force);
  return (
    <OrderDialog
      title={`Reinforce ${entry.name}`}
      description="Recruits cost their equipment and their first day’s upkeep. Their Drill is averaged in."
      order={{ type: "reinforce", force: id, count, drill, line }}
      verb="Hire"
      priced
    >
      <div className="row">{[countField, drillField]}</div>
      {lineField}
    </OrderDialog>
  );
}

export function SplitDialog({ force }: ForceProps): ReactElement {
  const { id, entry } = force;
  const [count = 0, countField] = useAmount("Soldiers who leave", Math.floor(soldiersIn(entry.troops) / 2));
  const [line, lineField] = useLine(force);
  const [name, setName] = useState("");
  return (
    <OrderDialog
      title={`Split ${entry.name}`}
      description="The general, the heroes and the special units stay."
      order={{ type: "split", force: id, count, line, name: name.trim() || undefined }}
      verb="Split"
    >
      <div className="row">
        {countField}
        <TextField
          className="grow"
          label="Name of the new force"
          placeholder="Numbered"
          value={name}
          onChange={setName}
        />
      </div>
      {lineField}
    </OrderDialog>
  );
}

export function MergeDialog({ force }: ForceProps): ReactElement {
  const others = rosterOf(useCouncil().state, force.realm).filter((one) => one.id !== force.id && isFree(one));
  const [other, setOther] = useState(others[0]?.id);
  const options = others.map(({ id, entry }) => ({
    value: id,
    label: `${entry.name} (${counted(soldiersIn(entry.troops), "soldier")})`,
  }));
  return (
    <OrderDialog
      title={`Merge into ${inSentence(force.entry.name)}`}
      description="It keeps its name and its general. Drill is averaged over the soldiers."
      order={
        other === undefined ? "The realm has no other force that is free." : { type: "merge", force: force.id, other }
      }
      verb="Merge"
    >
      {other !== undefined && <Select label="Force to take in" value={other} options={options} onChange={setOther} />}
    </OrderDialog>
  );
}

export function DisbandDialog({ force }: ForceProps): ReactElement {
  const [count, countField] = useAmount("Soldiers to send home", "", { placeholder: "All" });
  const [line, lineField] = useLine(force);
  return (
    <OrderDialog
      title={`Disband ${force.entry.name}`}
      description="Their upkeep ends today. Nothing comes back for their equipment."
      order={{ type: "disband", force: force.id, count, line }}
      verb="Disband"
    >
      {countField}
      {lineField}
    </OrderDialog>
  );
}

export function AmendDialog({ force: { id, entry, realm: own } }: ForceProps): ReactElement {
  const { state, show } = useCouncil();
  const { general: was } = planOf(state.lore, entry);
  const [name, setName] = useState(entry.name);
  const [realm, setRealm] = useState(own);
  const [drill, drillField] = useAmount("Drill", entry.drill);
  const [extras, extrasField] = useAmount("Extras a day", entry.extraPerDay ?? "", { unit: "gp", placeholder: "0" });
  const [leader, setLeader] = useState(was.name ?? "");
  const [level, levelField] = useAmount("Level", was.level);
  const [bab, babField] = useAmount("Base attack", was.bab);
  const [initiative, initiativeField] = useAmount("Initiative", was.initiative);
  const [fort, fortField] = useAmount("Fortitude", was.fort);
  const [int, intField] = useAmount("Int", was.int);
  const [wis, wisField] = useAmount("Wis", was.wis);
  const [cha, chaField] = useAmount("Cha", was.cha);
  const general = { name: leader.trim() || null, level, bab, int, wis, cha, initiative, fort, player: was.player };
  const led = Object.entries(general).some(([key, value]) => value !== Reflect.get(was, key));
  const set = {
    name: name.trim(),
    drill: drill ?? null,
    extraPerDay: extras ? goldFromCopper(extras) : null,
    ...(led && { general: withoutBlanks(general) }),
  };
  const unread = [drill, extras, ...Object.values(general)].some(Number.isNaN);
  return (
    <OrderDialog
      title={`Edit ${entry.name}`}
      description="The GM’s own word, at no cost."
      width={520}
      order={unread ? "Give numbers for its figures." : { type: "amend", force: id, set, realm }}
      verb="Save"
      onDone={() => show(realm, id)}
    >
      <div className="row">
        <TextField className="grow" label="Name" value={name} onChange={setName} />
        <Select
          className="grow"
          label="Realm"
          value={realm}
          options={state.realms.map((one) => ({ value: one.id, label: one.name }))}
          onChange={setRealm}
        />
      </div>
      <div className="row">{[drillField, extrasField]}</div>
      <TextField label="General" placeholder="An unnamed officer" value={leader} onChange={setLeader} />
      <div className="row">{[levelField, babField, initiativeField, fortField]}</div>
      <div className="row">{[intField, wisField, chaField]}</div>
    </OrderDialog>
  );
}
