import { type ReactElement, useId, useState } from "react";
import type { CampaignOrder } from "../../../campaign/orders.ts";
import { type Realm, withoutBlanks } from "../../../campaign/state.ts";
import { inSentence } from "../../../play/chronicle-names.ts";
import { creatureNames } from "../../../troops/catalogue/catalogue.ts";
import { Select, Switch, TextField } from "../../kit/index.ts";
import { useCouncil } from "../council.ts";
import { useAmount } from "./amount.tsx";
import { OrderDialog } from "./order-dialog.tsx";
import { useItems, useShelvedBattle } from "./pickers.tsx";

export function RaiseDialog({ realm }: { readonly realm: Realm }): ReactElement {
  const { state, show } = useCouncil();
  const source = useShelvedBattle("From", ["New recruits"]);
  const [name, setName] = useState("");
  const [creature, setCreature] = useState("");
  const [place, setPlace] = useState(0);
  const [trained, setTrained] = useState(true);
  const [free, setFree] = useState(false);
  const [count, countField] = useAmount("Soldiers", 100);
  const [hp, hpField] = useAmount("Hit points", "", { placeholder: "Usual" });
  const [drill, drillField] = useAmount("Drill", "", { placeholder: "Usual" });
  const [items, itemsField] = useItems();
  const creatures = useId();

  const from = source.file;
  const written = from?.sides.flatMap(({ forces }) => forces) ?? [];
  const model = written[place] ?? written[0];
  const line = withoutBlanks({ count, hp, creature: creature.trim() || undefined, trained: trained && undefined });
  const force = model
    ? { ...model, name: name.trim() || model.name }
    : withoutBlanks({ name: name.trim(), drill, troops: [line] });
  const lacking =
    (source.waiting && "Choose a battle that opens.") ||
    (force.name === "" && "Give it a name.") ||
    (!model && [count ?? Number.NaN, hp, drill].some(Number.isNaN) && "Give numbers for its figures.");
  const order: CampaignOrder | string = lacking || { type: "raise", realm: realm.id, force, from, items, free };
  return (
    <OrderDialog
      title={`Raise a force for ${inSentence(realm.name)}`}
      description="It costs its equipment and its first day’s upkeep."
      width={520}
      order={order}
      verb="Raise"
      priced
      onDone={() => show(realm.id, state.forces.length)}
    >
      <div className="row">
        <TextField className="grow" label="Name" placeholder={model?.name} value={name} onChange={setName} />
        {source.field}
      </div>
      {model ? (
        <Select
          label="Force"
          value={written.indexOf(model)}
          options={written.map((one, value) => ({ value, label: one.name }))}
          onChange={setPlace}
        />
      ) : (
        <>
          <TextField
            label="Creature"
            placeholder="Plain soldiers, or search the catalogue"
            list={creatures}
            value={creature}
            onChange={setCreature}
          />
          <datalist id={creatures}>
            {[...new Set([...Object.keys(state.lore.creatures ?? {}), ...creatureNames()])].map((one) => (
              <option key={one} value={one} />
            ))}
          </datalist>
          <div className="row">{[countField, hpField, drillField]}</div>
        </>
      )}
      {itemsField}
      <div className="row spread wrap">
        {!model && <Switch label="Untrained, at 1 sp a day" checked={!trained} onChange={(on) => setTrained(!on)} />}
        <Switch label="Already raised, so free" checked={free} onChange={setFree} />
      </div>
    </OrderDialog>
  );
}
