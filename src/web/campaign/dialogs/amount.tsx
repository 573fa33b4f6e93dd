import { type ReactElement, type ReactNode, useState } from "react";
import { copperFromGold } from "../../../troops/cost.ts";
import { TextField, typedNumber } from "../../kit/index.ts";

interface Wording {
  readonly hint?: ReactNode;
  readonly placeholder?: string;
  /** What follows the number. With `gp`, the value is in copper. */
  readonly unit?: string;
}

/** A number that follows every key, so that a price can too. It is undefined while blank, and NaN while it is no number. */
export function useAmount(
  label: string,
  first: number | "" = "",
  wording: Wording = {},
): [number | undefined, ReactElement] {
  const [text, setText] = useState(String(first));
  const { hint, placeholder, unit } = wording;
  const typed = text.trim() === "" ? undefined : typedNumber(unit === "gp" ? text.replace(/gp\s*$/i, "") : text);
  const field = (
    <TextField
      key={label}
      className="grow"
      {...{ label, hint, placeholder }}
      value={text}
      onChange={setText}
      onFocus={(event) => event.target.select()}
      problem={Number.isNaN(typed) ? "This is not a number." : null}
      after={unit && <span className="secondary">{unit}</span>}
    />
  );
  return [unit === "gp" && typed !== undefined ? copperFromGold(typed) : typed, field];
}
