import { type ReactElement, useState } from "react";
import { NOBODY } from "../../../dice/roller.ts";
import { capitalised } from "../../../problems/words.ts";
import { NumberField, Select, TextField } from "../../kit/index.ts";
import { type ForceProps, forceOptions, RulingForm } from "./form.tsx";
import css from "./rulings.module.css";

const ANOTHER = "";

/** One of the system's checks, or any other d20 roll, against a DC or another force. */
export function CheckForm({ seat, force }: ForceProps): ReactElement {
  const { battle } = seat;
  const checks = battle.system.checks(battle.options);
  const [key, setKey] = useState(checks[0]?.key ?? ANOTHER);
  const [name, setName] = useState("");
  const [dc, setDc] = useState<number | null>(null);
  const [modifier, setModifier] = useState(0);
  const [against, setAgainst] = useState(NOBODY);
  const [theirModifier, setTheirModifier] = useState(0);
  const mark = against !== NOBODY ? { against, theirModifier } : dc === null ? {} : { dc };
  const kinds = [
    ...checks.map((check) => ({ value: check.key, label: capitalised(check.label) })),
    { value: ANOTHER, label: "Another roll" },
  ];
  const rivals = [
    { value: NOBODY, label: "A DC" },
    ...forceOptions(battle.forces.filter((one) => one.present && one !== force)),
  ];
  const ownDc = checks.some((check) => check.key === key && check.make !== undefined);
  return (
    <RulingForm
      seat={seat}
      verb="Call for the check"
      ruling={{ type: "check", force: force.id, check: key || name, modifier, ...mark }}
    >
      <div className={css.pair}>
        <Select label="Check" value={key} options={kinds} onChange={setKey} />
        <NumberField signed label="Modifier" value={modifier} onChange={setModifier} />
        <Select label="Against" value={against} options={rivals} onChange={setAgainst} />
        {against === NOBODY ? (
          <NumberField
            label="DC"
            placeholder={ownDc ? "By the rules" : "None"}
            value={dc}
            onChange={setDc}
            onClear={() => setDc(null)}
          />
        ) : (
          <NumberField signed label="Their modifier" value={theirModifier} onChange={setTheirModifier} />
        )}
        {key === ANOTHER && (
          <TextField label="Its name" placeholder="Feint, trip, bull rush" value={name} onChange={setName} />
        )}
      </div>
    </RulingForm>
  );
}
