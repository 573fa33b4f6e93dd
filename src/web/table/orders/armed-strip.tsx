import { ChevronDown } from "lucide-react";
import { type ReactElement, useEffect, useRef } from "react";
import type { Offer, Option } from "../../../battle/orders.ts";
import { Button, Menu, Stepper } from "../../kit/index.ts";
import type { SeatProps } from "../seat.ts";
import { Strip } from "../stage/strip.tsx";
import { type Aim, wantsPointing } from "./plan.ts";

const MOST_BUTTONS = 4;

/** What an offer still needs: its target, one of its options, or its blanks. */
export function ArmedStrip(
  props: SeatProps & { readonly offer: Offer; readonly onPoint: (aim: Aim | null) => void },
): ReactElement {
  const {
    seat: { hand },
    offer,
    onPoint,
  } = props;
  // Squares are chosen on the map.
  const listed = offer.options.filter(
    ({ at, target, structure }) => at === undefined || target !== undefined || structure !== undefined,
  );
  const numbers = Object.fromEntries(Object.entries(hand.filled).filter(([, value]) => typeof value === "number"));
  const give = (option: Option): void =>
    hand.act({ offer, option }, { target: option.target, structure: option.structure }, numbers);
  const usual: Readonly<Record<string, unknown>> = offer.options[0]?.order ?? {};
  const strip = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!wantsPointing(offer)) strip.current?.querySelector<HTMLElement>("input, button:not([tabindex])")?.focus();
  }, [offer]);
  return (
    <Strip
      ref={strip}
      title={offer.label}
      text={`${offer.hint}${listed.length === 0 ? " Choose a square." : ""}`}
      onCancel={hand.drop}
    >
      {offer.blanks?.map((blank) => {
        const value = hand.filled[blank.key] ?? usual[blank.key];
        return blank.kind === "number" ? (
          <Stepper
            key={blank.key}
            {...{ label: blank.label, least: blank.least, most: blank.most }}
            size={6}
            value={typeof value === "number" ? value : blank.least}
            onChange={(given) => hand.change({ filled: { ...hand.filled, [blank.key]: given } })}
          />
        ) : (
          <span key={blank.key} className="secondary">
            {blank.label}: {[hand.filled[blank.key] ?? []].flat().length} of {blank.count} picked on the map, or
          </span>
        );
      })}
      {listed.length > MOST_BUTTONS ? (
        <Menu items={listed.map((option) => ({ label: option.label, onSelect: () => give(option) }))}>
          <Button>
            Choose from {listed.length} <ChevronDown />
          </Button>
        </Menu>
      ) : (
        listed.map((option) => (
          <Button
            key={option.label}
            onClick={() => give(option)}
            onFocus={() => onPoint(option)}
            onMouseEnter={() => onPoint(option)}
          >
            {option.label}
          </Button>
        ))
      )}
    </Strip>
  );
}
