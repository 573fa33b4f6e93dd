import type { ReactElement } from "react";
import { glyphOf } from "../../../render/map/glyphs.ts";
import { PrintCardButton } from "../../handouts/export-button.tsx";
import { Dialog, UnitCard } from "../../kit/index.ts";
import type { SeatProps } from "../seat.ts";

export function CardDialog({ seat: { battle, opened, show } }: SeatProps): ReactElement | null {
  const force = battle.forces[opened?.force ?? 0];
  if (force === undefined) return null;
  const { system } = battle;
  const { plan, side } = force;
  return (
    <Dialog
      title={`${system.title} card`}
      description={battle.setup.sides[side]?.name}
      width={500}
      onClose={() => show(null)}
    >
      <UnitCard
        name={plan.name}
        side={side}
        glyph={glyphOf(plan)}
        action={<PrintCardButton force={force.id} />}
        card={system.card(battle, force)}
        standing={system.standing(battle, force)}
      >
        {plan.notes}
      </UnitCard>
    </Dialog>
  );
}
