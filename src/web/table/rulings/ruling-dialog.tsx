import { type ReactElement, useState } from "react";
import { Dialog, Segmented, Select } from "../../kit/index.ts";
import type { SeatProps } from "../seat.ts";
import { AddForm } from "./add-form.tsx";
import { CheckForm } from "./check-form.tsx";
import { DeedForm } from "./deed-form.tsx";
import { DialsForm } from "./dials-form.tsx";
import { EndForm, MoveForm } from "./field-forms.tsx";
import { type ForceProps, forceOptions } from "./form.tsx";
import { ModifierForm } from "./modifier-form.tsx";

/** `ofOne` is whether the ruling is about the chosen force. */
const FORMS: readonly {
  readonly label: string;
  readonly ofOne: boolean;
  readonly Form: (props: ForceProps) => ReactElement;
}[] = [
  { label: "Figures", ofOne: true, Form: DialsForm },
  { label: "Damage", ofOne: false, Form: (props) => <DeedForm {...props} party={false} /> },
  { label: "Check", ofOne: true, Form: CheckForm },
  { label: "Modifier", ofOne: true, Form: ModifierForm },
  { label: "Move", ofOne: true, Form: MoveForm },
  { label: "Add a force", ofOne: false, Form: AddForm },
  { label: "End", ofOne: false, Form: EndForm },
];

export function RulingDialog({ seat }: SeatProps): ReactElement | null {
  const { battle, opened, show } = seat;
  const [id, setId] = useState(opened?.force ?? forceOptions(battle.forces)[0]?.value ?? 0);
  const [label, setLabel] = useState("Figures");
  const over = battle.outcome !== null;
  const form = over ? FORMS.at(-1) : FORMS.find((one) => one.label === label);
  const force = battle.forces[id];
  // A question that a ruling raises is answered first.
  if (force === undefined || form === undefined || seat.conduct.asking !== null) return null;
  const description = over
    ? "The battle is over. Undo to go back into it."
    : "You outrank the rules. Each ruling is in the chronicle, and can be undone.";
  return (
    <Dialog title="GM ruling" description={description} width={640} onClose={() => show(null)}>
      {!over && (
        <Segmented
          label="Kind of ruling"
          value={label}
          options={FORMS.map((one) => ({ value: one.label, label: one.label }))}
          onChange={setLabel}
        />
      )}
      {form.ofOne && <Select label="Force" value={id} options={forceOptions(battle.forces)} onChange={setId} />}
      <form.Form key={id} seat={seat} force={force} />
    </Dialog>
  );
}

export function PartyDialog({ seat }: SeatProps): ReactElement | null {
  const { battle, hand, show } = seat;
  // The party is with its heroes' side, or else the first.
  const host = battle.forces.find(({ plan }) => plan.heroes.length > 0 || plan.general.player) ?? battle.forces[0];
  const force = battle.forces[hand.inspected ?? (host && battle.foes(host)[0]) ?? 0];
  if (force === undefined) return null;
  const toll = battle.setup.sides.some(({ party }) => party !== null) ? " It takes the place of their usual toll." : "";
  return (
    <Dialog
      title="The party's deeds"
      description={`What the player characters did this round.${toll}`}
      width={540}
      onClose={() => show(null)}
    >
      <DeedForm party seat={seat} force={force} />
    </Dialog>
  );
}
