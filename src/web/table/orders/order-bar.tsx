import {
  Crown,
  Ellipsis,
  Hourglass,
  LayoutGrid,
  Lightbulb,
  type LucideIcon,
  Move,
  Pause,
  Play,
  RotateCcw,
  Shield,
  SkipForward,
  Sparkles,
  Sword,
  Users,
} from "lucide-react";
import { type ComponentProps, type ReactElement, useState } from "react";
import { type Offer, PROCEED } from "../../../battle/orders.ts";
import { NOBODY } from "../../../dice/roller.ts";
import { classes, KeyCap, Menu, toast, useHotkeys } from "../../kit/index.ts";
import type { Seat, SeatProps } from "../seat.ts";
import css from "./orders.module.css";

interface Action {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly hotkey?: string;
}

const GROUPS: readonly (Action & { readonly hotkey: string; readonly of: readonly Offer["group"][] })[] = [
  { label: "Move", icon: Move, hotkey: "M", of: ["move"] },
  { label: "Attack", icon: Sword, hotkey: "A", of: ["attack"] },
  { label: "Formation", icon: LayoutGrid, hotkey: "F", of: ["formation"] },
  { label: "Defend", icon: Shield, hotkey: "D", of: ["defend"] },
  { label: "Ready", icon: Hourglass, hotkey: "R", of: ["ready"] },
  { label: "Cast", icon: Sparkles, hotkey: "C", of: ["spell"] },
  { label: "Other", icon: Ellipsis, hotkey: "O", of: ["other", "organise", "end"] },
];

function OrderButton({
  label,
  icon: Icon,
  hotkey,
  className,
  ...rest
}: Action & ComponentProps<"button">): ReactElement {
  return (
    <button type="button" className={classes(css.order, className)} aria-keyshortcuts={hotkey} {...rest}>
      <span className="row spread">
        <Icon />
        {hotkey && <KeyCap>{hotkey}</KeyCap>}
      </span>
      <span className="clipped">{label}</span>
    </button>
  );
}

function choose({ hand }: Seat, offer: Offer): void {
  if (offer.options.length === 0) toast(offer.refusal ?? "It cannot do that now.");
  else hand.choose(offer);
}

/** One offer is a button, and several are a menu. */
function GroupButton(
  props: SeatProps & { readonly action: Action & { readonly hotkey: string }; readonly offers: readonly Offer[] },
): ReactElement {
  const {
    seat,
    action: { label, icon, hotkey },
    offers,
  } = props;
  const [open, setOpen] = useState(false);
  const only = offers.length === 1 ? offers[0] : undefined;
  const press = (): void => (only === undefined ? setOpen(true) : choose(seat, only));
  useHotkeys({ [hotkey.toLowerCase()]: press });
  const className = classes(
    offers.some((offer) => offer === seat.hand.armed) && css.armed,
    offers.every(({ options }) => options.length === 0) && css.spent,
  );
  if (only !== undefined)
    return (
      <OrderButton
        {...{ icon, hotkey, className }}
        label={only.label}
        title={only.refusal ?? only.hint}
        onClick={press}
      />
    );
  const items = offers.map((offer) => ({
    label: offer.label,
    hint: offer.refusal ?? offer.hint,
    disabled: offer.options.length === 0,
    onSelect: () => choose(seat, offer),
  }));
  return (
    <Menu items={items} side="top" open={open} onOpenChange={setOpen} onClosed={() => null}>
      <OrderButton {...{ label, icon, hotkey, className }} />
    </Menu>
  );
}

/** What moves the battle on from here. */
function mainAction(seat: Seat, end: Offer | undefined): Action & { readonly run: () => void } {
  const { open, battle, conduct } = seat;
  const hotkey = "Space";
  if (battle.outcome !== null) return { label: "Fight again", icon: RotateCcw, run: open.fightAgain };
  if (conduct.playing || (conduct.due && !conduct.paused))
    return { label: "Pause", icon: Pause, hotkey, run: conduct.stop };
  if (conduct.due) return { label: "Resume", icon: Play, hotkey, run: conduct.resume };
  if (battle.active === NOBODY)
    return { label: battle.system.proceedLabel(battle), icon: Play, hotkey, run: () => conduct.give(PROCEED) };
  if (end === undefined) return { label: "Step", icon: SkipForward, hotkey, run: conduct.step };
  return { label: end.label, icon: SkipForward, hotkey, run: () => choose(seat, end) };
}

function idleWords({ battle, conduct }: Seat): string {
  if (battle.outcome !== null) return "The battle is over. Undo goes back into it.";
  if (conduct.playing) return "The automatic commander is playing every side.";
  if (conduct.due) return `${battle.forces[battle.active]?.plan.name ?? "The round"}: playing automatically.`;
  if (battle.round === 0)
    return battle.field.mapped ? "Drag a counter to move it before the battle begins." : "The forces are drawn up.";
  return battle.system.awaiting(battle).length > 0 ? "All have their orders. Pick a force to change its own." : "";
}

export function OrderBar({ seat }: SeatProps): ReactElement {
  const { battle, hand, conduct, show } = seat;
  const end = hand.offers.find(({ group }) => group === "end");
  const { run, ...main } = mainAction(seat, end);
  const over = battle.outcome !== null;
  const fighting = battle.round > 0 && !over;
  const rule = (): void => show({ kind: "ruling", force: hand.inspected ?? hand.force?.id });
  const party = (): void => show({ kind: "party" });
  const suggest = (): void => show(seat.opened?.kind === "suggest" ? null : { kind: "suggest" });
  useHotkeys({ space: !over && run, g: rule, p: fighting && party, s: hand.force && suggest });
  const others = hand.offers.filter((offer) => offer !== (main.label === end?.label ? end : undefined));
  return (
    <section className={css.bar} aria-label="Orders" inert={conduct.asking !== null}>
      <div className={css.offers}>
        {hand.force === null && <p className="secondary">{idleWords(seat)}</p>}
        {GROUPS.map((action) => {
          const offers = action.of.flatMap((group) => others.filter((offer) => offer.group === group));
          return offers.length > 0 && <GroupButton key={action.label} {...{ seat, action, offers }} />;
        })}
      </div>
      <OrderButton label="Party" icon={Users} hotkey="P" disabled={!fighting} onClick={party} />
      <OrderButton label="GM ruling" icon={Crown} hotkey="G" onClick={rule} />
      <OrderButton
        label="Suggest"
        icon={Lightbulb}
        hotkey="S"
        disabled={hand.force === null}
        aria-expanded={seat.opened?.kind === "suggest"}
        onClick={suggest}
      />
      <OrderButton {...main} className={css.main} onClick={run} />
    </section>
  );
}
