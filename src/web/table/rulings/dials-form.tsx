import { type ReactElement, useState } from "react";
import { refusal } from "../../../battle/conduct.ts";
import { dialsOf } from "../../../battle/dials.ts";
import type { DialValue, Ruling } from "../../../battle/orders.ts";
import type { Dial } from "../../../battle/system.ts";
import { capitalised } from "../../../problems/words.ts";
import { NumberField, Select, Switch, TextField } from "../../kit/index.ts";
import { charactersIn, Fates } from "../story/fates.tsx";
import type { ForceProps } from "./form.tsx";
import css from "./rulings.module.css";

function DialField({
  seat,
  force,
  dial: { key, label, takes, value },
}: ForceProps & { readonly dial: Dial }): ReactElement {
  const [problem, setProblem] = useState<string | null>(null);
  const set = (to: DialValue): void => {
    const ruling: Ruling = { type: "set", force: force.id, key, value: to };
    const why = refusal(seat.battle, ruling);
    setProblem(why);
    if (why === null && to !== value) seat.conduct.give(ruling);
  };
  if (takes.kind === "flag") return <Switch label={label} checked={value === true} onChange={set} />;
  if (takes.kind === "number")
    return (
      <NumberField {...{ label, problem }} least={takes.least} most={takes.most} value={Number(value)} onChange={set} />
    );
  if (takes.kind !== "word") return <TextField {...{ label, problem }} value={String(value)} onCommit={set} />;
  return (
    <Select
      {...{ label, problem }}
      value={String(value)}
      options={takes.words.map((word) => ({ value: word, label: capitalised(word) }))}
      onChange={set}
    />
  );
}

/** Every figure and condition of a force. Each takes effect as it is set. */
export function DialsForm({ seat, force }: ForceProps): ReactElement {
  if (force.gone !== null)
    return <p className="secondary">It has left the battle. Bring it back under Move to set its figures.</p>;
  const dials = dialsOf(seat.battle, force);
  const fields = (flags: boolean): ReactElement[] =>
    dials
      .filter(({ takes }) => (takes.kind === "flag") === flags)
      .map((dial) => <DialField key={dial.key} {...{ seat, force, dial }} />);
  const named = charactersIn(seat.battle, [force]).filter(({ name, fate }) => name !== null || fate !== "well");
  return (
    <>
      <div className={css.grid}>{fields(false)}</div>
      <div className={css.grid}>{fields(true)}</div>
      {named.length > 0 && <h3 className="eyebrow">Characters</h3>}
      {named.length > 0 && <Fates seat={seat} characters={named} />}
    </>
  );
}
