import type { FormEvent, ReactElement, ReactNode } from "react";
import { refusal } from "../../../battle/conduct.ts";
import type { Force } from "../../../battle/force.ts";
import type { Ruling } from "../../../battle/orders.ts";
import { Button, Select } from "../../kit/index.ts";
import { whereabouts } from "../forces/view.ts";
import type { SeatProps } from "../seat.ts";

export interface ForceProps extends SeatProps {
  readonly force: Force;
}

/** Fields that make up one ruling. It says why the ruling cannot be given before the GM tries. */
export function RulingForm(
  props: SeatProps & { readonly ruling: Ruling; readonly verb: string; readonly children: ReactNode },
): ReactElement {
  const { seat, ruling, verb, children } = props;
  const why = refusal(seat.battle, ruling);
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (why !== null || event.currentTarget.querySelector("[aria-invalid=true]") !== null) return;
    seat.show(null);
    seat.conduct.give(ruling);
  };
  return (
    <form className="stack" onSubmit={submit}>
      {children}
      <div className="row">
        <p className="secondary grow" role="status">
          {why}
        </p>
        <Button look="main" type="submit" aria-disabled={why !== null}>
          {verb}
        </Button>
      </div>
    </form>
  );
}

export function forceOptions(forces: readonly Force[]): { value: number; label: string }[] {
  return forces
    .filter(({ gone }) => gone !== "reformed")
    .map((force) => ({
      value: force.id,
      label: force.present ? force.plan.name : `${force.plan.name} (${whereabouts(force)?.toLowerCase()})`,
    }));
}

export function SideSelect(
  props: SeatProps & { readonly value: number; readonly onChange: (side: number) => void },
): ReactElement {
  const { seat, ...choosing } = props;
  return (
    <Select
      label="Side"
      options={seat.battle.setup.sides.map(({ name }, value) => ({ value, label: name }))}
      {...choosing}
    />
  );
}
