import { X } from "lucide-react";
import type { ReactElement } from "react";
import type { Force } from "../../../battle/force.ts";
import type { Order } from "../../../battle/orders.ts";
import { inSentence } from "../../../play/chronicle-names.ts";
import { classes, IconButton } from "../../kit/index.ts";
import { Suggestions } from "../../odds/suggestions.tsx";
import type { SeatProps } from "../seat.ts";
import css from "./stage.module.css";

function takeFocus(panel: HTMLElement | null): void {
  panel?.focus();
}

export function SuggestPanel({ seat, force }: SeatProps & { readonly force: Force }): ReactElement {
  const choose = (order: Order): void => {
    seat.show(null);
    seat.conduct.give(order);
  };
  return (
    <section ref={takeFocus} tabIndex={-1} className={classes(css.floating, css.suggestions)} aria-label="Suggest">
      <div className="row spread">
        <h2 className="clipped">The best orders for {inSentence(force.plan.name)}</h2>
        <IconButton label="Close" hotkey="Esc" icon={X} onClick={() => seat.show(null)} />
      </div>
      <Suggestions force={force.id} onChoose={choose} />
    </section>
  );
}
