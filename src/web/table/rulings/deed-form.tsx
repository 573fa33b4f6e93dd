import { type ReactElement, useState } from "react";
import { DEEDS, type Deed } from "../../../battle/plan.ts";
import { LIMITS } from "../../../problems/limits.ts";
import { capitalised } from "../../../problems/words.ts";
import { NumberField, Segmented, Select } from "../../kit/index.ts";
import { type ForceProps, forceOptions, RulingForm } from "./form.tsx";
import css from "./rulings.module.css";

const WORDS: Readonly<Record<Deed, { readonly label: string; readonly amount: string }>> = {
  kill: { label: "Kill soldiers", amount: "Soldiers killed" },
  restore: { label: "Bring back soldiers", amount: "Soldiers brought back" },
  damage: { label: "Deal damage", amount: "Damage" },
  heal: { label: "Heal", amount: "Hit points healed" },
};

/** Harm or help to a force or a structure, from the party or from the GM. */
export function DeedForm(
  props: ForceProps & { readonly party: boolean; readonly heroes?: readonly string[] },
): ReactElement {
  const { seat, force, party, heroes = [] } = props;
  const { battle } = seat;
  const [deed, setDeed] = useState<Deed>(party ? "kill" : "damage");
  const [by, setBy] = useState("");
  const [amount, setAmount] = useState(1);
  // A structure's id is counted from the end of the forces.
  const [victim, setVictim] = useState(force.id);
  const structure = victim - battle.forces.length;
  const victims = [
    ...forceOptions(battle.forces.filter((one) => one.present || one === force)),
    ...battle.field.structures.map(({ name }, id) => ({ value: battle.forces.length + id, label: capitalised(name) })),
  ];
  return (
    <RulingForm
      seat={seat}
      verb={WORDS[deed].label}
      ruling={{
        type: "deed",
        deed,
        amount,
        party,
        ...(by && { by }),
        ...(structure < 0 ? { force: victim } : { structure }),
      }}
    >
      <div className={heroes.length > 0 ? css.three : css.pair}>
        <NumberField
          label={WORDS[deed].amount}
          least={1}
          most={LIMITS.soldiersInForce}
          value={amount}
          onChange={setAmount}
        />
        {heroes.length > 0 && (
          <Select
            label="By"
            value={by}
            options={["", ...heroes].map((value) => ({ value, label: value || "The party" }))}
            onChange={setBy}
          />
        )}
        <Select label="To" value={victim} options={victims} onChange={setVictim} />
      </div>
      <Segmented
        label="Deed"
        value={deed}
        options={DEEDS.map((value) => ({ value, label: WORDS[value].label }))}
        onChange={setDeed}
      />
    </RulingForm>
  );
}
