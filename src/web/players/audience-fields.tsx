import type { ReactElement } from "react";
import type { Side } from "../../battle/plan.ts";
import { type Audience, SIGHTS, type Sight } from "../../play/players/view.ts";
import { Segmented, Select } from "../kit/index.ts";
import css from "./players.module.css";

const SIGHT_WORDS: Readonly<Record<Sight, { readonly label: string; readonly hint: string }>> = {
  exact: { label: "Exact figures", hint: "The enemy’s hit points, AC and dice are shown like their own." },
  words: { label: "Words", hint: "The enemy is fresh, bloodied, wavering or near collapse, with no figures." },
  counters: { label: "Counters alone", hint: "Only who the enemy are, where they stand and whom they strike." },
};

export function AudienceFields(props: {
  readonly sides: readonly Side[];
  readonly audience: Audience;
  readonly onChange: (audience: Audience) => void;
}): ReactElement {
  const { sides, audience, onChange } = props;
  return (
    <div className={css.audience}>
      <Select
        label="The players’ side"
        value={audience.side}
        options={sides.map(({ name }, value) => ({ value, label: name }))}
        onChange={(side) => onChange({ ...audience, side })}
      />
      <div className={css.sight}>
        <span className="secondary" aria-hidden="true">
          They see the enemy as
        </span>
        <Segmented
          label="They see the enemy as"
          value={audience.enemy}
          options={SIGHTS.map((value) => ({ value, label: SIGHT_WORDS[value].label }))}
          onChange={(enemy) => onChange({ ...audience, enemy })}
        />
      </div>
      <p className="caption">{SIGHT_WORDS[audience.enemy].hint}</p>
    </div>
  );
}
