import { type ReactElement, useState } from "react";
import type { Game } from "../../../play/game.ts";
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

/** The force that the party last had to do with, if it is still there: five players in a row mostly fight the same one. */
function lastFoe({ steps, battle }: Game): number | undefined {
  const { order } = steps.findLast((step) => step.order.type === "deed" && step.order.party) ?? {};
  const force = order && "force" in order ? battle.forces[Number(order.force)] : undefined;
  return force?.present ? force.id : undefined;
}

export function PartyDialog({ seat }: SeatProps): ReactElement | null {
  const { game, battle, hand, show } = seat;
  // The party is with its heroes' side, or else the first.
  const host = battle.forces.find(({ plan }) => plan.heroes.length > 0 || plan.general.player) ?? battle.forces[0];
  const force = battle.forces[hand.inspected ?? lastFoe(game) ?? (host && battle.foes(host)[0]) ?? 0];
  if (force === undefined) return null;
  const heroes = battle.forces.flatMap(({ plan }) =>
    [...plan.heroes, ...(plan.general.player ? [plan.general] : [])].flatMap(({ name }) => name ?? []),
  );
  const toll = battle.setup.sides.some(({ party }) => party !== null) ? " It takes the place of their usual toll." : "";
  return (
    <Dialog
      title="The party's deeds"
      description={`What the player characters did this round.${toll}`}
      width={540}
      onClose={() => show(null)}
    >
      <DeedForm party heroes={[...new Set(heroes)]} seat={seat} force={force} />
    </Dialog>
  );
}
