import { Fragment, type ReactElement, useEffect, useEffectEvent, useState } from "react";
import type { Battle } from "../../../battle/battle.ts";
import type { Range, Throw } from "../../../forecast/blows.ts";
import { type Preview, preview } from "../../../forecast/preview.ts";
import { percent } from "../../../forecast/words.ts";
import { signed } from "../../../problems/words.ts";
import { Meter } from "../../kit/index.ts";
import type { Plan } from "../orders/plan.ts";
import css from "./stage.module.css";

/** The pointer must rest this long, so that passing over a crowd works nothing out. */
const REST_MS = 30;
const MOST_RISKS = 4;

function usePreview(battle: Battle, { first, option }: Plan): Preview | null {
  const [made, setMade] = useState<{
    readonly battle: Battle;
    readonly order: string;
    readonly preview: Preview;
  } | null>(null);
  const order = JSON.stringify([first?.option.at, option.order]);
  const workOut = useEffectEvent(() => preview((first?.after ?? battle).state(), option.order));
  useEffect(() => {
    const timer = setTimeout(() => setMade({ battle, order, preview: workOut() }), REST_MS);
    return () => clearTimeout(timer);
  }, [battle, order]);
  return made?.battle === battle && made.order === order ? made.preview : null;
}

function span([least, most]: Range, unit: string): string {
  const [from, to] = [least, most].map((end) => Number(end.toFixed(1)));
  return `${from === to ? from : `${from}–${to}`}${unit === "%" ? "%" : ""}`;
}

function sumOf({ modifiers, against }: Throw): string {
  const terms = modifiers.map(({ value, reason }) => `${signed(value).replace(/^./, "$& ")} ${reason}`);
  return ["d20", ...terms, against && `vs\u00a0${against.label}\u00a0${against.value}`].filter(Boolean).join(" ");
}

/** The odds of a plan's attack, spell or check. */
export function Chances({ battle, plan }: { readonly battle: Battle; readonly plan: Plan }): ReactElement | null {
  const seen = usePreview(battle, plan);
  if (seen === null) return <div className={css.unworked} />;
  const { hit, attacks, check, damage, effects, risks } = seen;
  const [blow] = attacks;
  const roll = blow ?? check;
  const unit = damage?.unit ?? "damage";
  const exact = attacks.length === 1 ? blow?.damage : null;
  const range = exact ?? (damage && ([damage.low, damage.high] as const));
  const critical = attacks.length === 1 ? blow?.critical : null;
  const rows = [
    ...(blow && check ? [{ label: `${check.label} passed`, chance: check.chance }] : []),
    ...effects.slice(0, MOST_RISKS),
    ...risks.slice(0, 1).map(({ label, chance }) => ({ label: `Itself: ${label.toLowerCase()}`, chance })),
  ];
  return (
    <>
      {(roll || range) && (
        <div className={css.chances}>
          {roll && (
            <div>
              <b>{percent(hit ?? roll.chance, 0)}</b>
              {blow === undefined ? "to pass" : attacks.length > 1 ? `to hit, of ${attacks.length} attacks` : "to hit"}
              <p className="caption">{roll.needs === null ? "No roll will do" : `${roll.needs} or more on d20`}</p>
            </div>
          )}
          {range && (
            <div>
              <b>{span(range, unit)}</b>
              {unit === "%" ? "casualties" : unit}
              {exact ? "" : ", usually"}
              <p className="caption">
                {critical
                  ? `${span(critical, unit)} on a critical`
                  : damage && `${span([damage.mean, damage.mean], unit)} expected`}
              </p>
            </div>
          )}
        </div>
      )}
      {rows.length > 0 && (
        <div className={css.risks}>
          {rows.map(({ label, chance }) => (
            <Fragment key={label}>
              <span className="secondary">{label}</span>
              <Meter share={chance} colour="var(--gold)" />
              <b>{percent(chance, 0)}</b>
            </Fragment>
          ))}
        </div>
      )}
      <p className="caption">{roll ? sumOf(roll) : plan.offer.hint}</p>
    </>
  );
}
