import { type FormEvent, type ReactElement, type ReactNode, useId } from "react";
import type { CampaignEvent } from "../../../campaign/events.ts";
import type { CampaignOrder } from "../../../campaign/orders.ts";
import { sum } from "../../../campaign/state.ts";
import { tellEvents } from "../../../campaign/telling.ts";
import { counted } from "../../../problems/words.ts";
import { formatGold } from "../../../troops/cost.ts";
import { Button, classes, Dialog } from "../../kit/index.ts";
import { useCouncil } from "../council.ts";
import css from "./dialogs.module.css";

const MOST_TOLD = 40;

export function Told({ events }: { readonly events: readonly CampaignEvent[] }): ReactElement {
  const told = tellEvents(useCouncil().state, events);
  return (
    <ul className={css.told} tabIndex={told.length > 8 ? 0 : undefined}>
      {[...told.slice(0, MOST_TOLD).entries()].map(([place, { text }]) => (
        <li key={place}>{text}</li>
      ))}
      {told.length > MOST_TOLD && <li>And {counted(told.length - MOST_TOLD, "more line")}.</li>}
    </ul>
  );
}

export interface OrderDialogProps {
  readonly title: string;
  readonly description?: ReactNode;
  /** The order as the form stands, or what the form still needs. */
  readonly order: CampaignOrder | string;
  /** The main button's label. */
  readonly verb: string;
  /** The label goes on to give the price. */
  readonly priced?: boolean;
  /** It rolls dice, so what it will do is not shown beforehand, but afterwards. */
  readonly chancy?: boolean;
  readonly width?: number;
  /** Shows what it will do, in place of its lines for the history. */
  readonly outcome?: (events: readonly CampaignEvent[]) => ReactNode;
  readonly onDone?: (events: readonly CampaignEvent[]) => void;
  readonly children?: ReactNode;
}

/** A form for one order, which says what the order will do, or why it cannot, before it is given. */
export function OrderDialog(props: OrderDialogProps): ReactElement {
  const { title, description, order, verb, priced, chancy, width, outcome, onDone, children } = props;
  const { campaign, give, ask } = useCouncil();
  const form = useId();
  const preview = typeof order === "string" ? null : campaign.preview(order);
  const events = preview?.kind === "done" ? preview.events : null;
  const price = -sum(events?.flatMap((event) => (event.type === "money" ? event.amount : [])) ?? []);
  const close = (): void => ask(null);
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    const result = typeof order === "string" ? null : give(order);
    if (result?.kind !== "done") return;
    ask(chancy ? <Outcome title={title} events={result.events} /> : null);
    onDone?.(result.events);
  };
  const footer = (
    <>
      <Button onClick={close}>Cancel</Button>
      <Button look="main" type="submit" form={form} disabled={events === null}>
        {priced && price > 0 ? `${verb} for ${formatGold(price)}` : verb}
      </Button>
    </>
  );
  return (
    <Dialog {...{ title, description, width, footer }} onClose={close}>
      <form id={form} className={classes(css.form, "stack")} onSubmit={submit}>
        {children}
        <div role="status">
          {typeof order === "string" && <p className="secondary">{order}</p>}
          {preview?.kind === "refused" && <p className="problem">{preview.reason}</p>}
          {events &&
            !chancy &&
            (outcome?.(events) ?? (
              <>
                <p className="caption">The history will read:</p>
                <Told events={events} />
              </>
            ))}
        </div>
      </form>
    </Dialog>
  );
}

function Outcome({
  title,
  events,
}: {
  readonly title: string;
  readonly events: readonly CampaignEvent[];
}): ReactElement {
  const { ask } = useCouncil();
  const close = (): void => ask(null);
  return (
    <Dialog
      title={title}
      onClose={close}
      footer={
        <Button look="main" onClick={close}>
          Done
        </Button>
      }
    >
      <Told events={events} />
    </Dialog>
  );
}
