import { LogIn, MapPin, Trash2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { Ruling } from "../../../battle/orders.ts";
import { NOBODY } from "../../../dice/roller.ts";
import { Button, Select } from "../../kit/index.ts";
import { whereabouts } from "../forces/view.ts";
import type { SeatProps } from "../seat.ts";
import { type ForceProps, RulingForm } from "./form.tsx";

/** Moves a force anywhere, brings it in or back, or takes it out of the battle. */
export function MoveForm({ seat, force }: ForceProps): ReactElement {
  const rule = (ruling: Ruling) => (): void => {
    seat.show(null);
    seat.conduct.give(ruling);
  };
  const place = (): void => {
    seat.show(null);
    seat.hand.change({ placing: force.id, armed: null });
  };
  return (
    <>
      <p className="secondary">
        {whereabouts(force) ?? "On the field"}. None of these spends its turn or provokes an attack.
      </p>
      <div className="row wrap">
        {seat.battle.field.mapped && (
          <Button icon={MapPin} onClick={place}>
            Place it on the map
          </Button>
        )}
        {!force.present && (
          <Button icon={LogIn} onClick={rule({ type: "place", force: force.id })}>
            {force.gone === null ? "Bring it in now" : "Bring it back"}
          </Button>
        )}
        {force.gone === null && (
          <Button look="danger" icon={Trash2} onClick={rule({ type: "remove", force: force.id })}>
            Remove it from the battle
          </Button>
        )}
      </div>
    </>
  );
}

export function EndForm({ seat }: SeatProps): ReactElement {
  const { setup, outcome } = seat.battle;
  const [side, setSide] = useState(0);
  const victors = setup.teams.map((label, team) => ({
    label,
    value: setup.sides.findIndex((one) => one.team === team),
  }));
  return (
    <RulingForm
      seat={seat}
      verb={outcome === null ? "End the battle" : "Change the result"}
      ruling={{ type: "end", ...(side !== NOBODY && { side }) }}
    >
      <Select
        label="Victor"
        value={side}
        options={[...victors, { value: NOBODY, label: "Nobody: a draw" }]}
        onChange={setSide}
      />
    </RulingForm>
  );
}
