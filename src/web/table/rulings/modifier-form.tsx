import { X } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { Effect } from "../../../battle/force.ts";
import { LIMITS } from "../../../problems/limits.ts";
import { signed } from "../../../problems/words.ts";
import { IconButton, NumberField, Select, TextField } from "../../kit/index.ts";
import { type ForceProps, RulingForm } from "./form.tsx";
import css from "./rulings.module.css";

const FIGURES = [
  ["attack", "Attack"],
  ["ac", "AC"],
  ["damage", "Damage"],
  ["checks", "Checks"],
  ["speed", "Speed (ft)"],
] as const;
const KINDS = [
  { value: "all", label: "All attacks" },
  { value: "melee", label: "Melee only" },
  { value: "ranged", label: "Ranged only" },
] as const;

function describe(effect: Effect): string {
  const figures = FIGURES.filter(([key]) => effect[key] !== 0).map(([key, label]) => `${label} ${signed(effect[key])}`);
  return [...figures, effect.against, effect.until === null ? "for the battle" : `to round ${effect.until}`]
    .filter(Boolean)
    .join(" · ");
}

export function ModifierForm({ seat, force }: ForceProps): ReactElement {
  const [name, setName] = useState("");
  const [figures, setFigures] = useState({ attack: 0, ac: 0, damage: 0, checks: 0, speed: 0 });
  const [kind, setKind] = useState<(typeof KINDS)[number]["value"]>("all");
  const [rounds, setRounds] = useState<number | null>(null);
  return (
    <RulingForm
      seat={seat}
      verb="Add the modifier"
      ruling={{
        type: "modify",
        force: force.id,
        name: name.trim(),
        ...figures,
        against: kind === "all" ? null : kind,
        ...(rounds !== null && { rounds }),
      }}
    >
      {force.effects.map((effect) => (
        <div key={effect.name} className="row">
          <b>{effect.name}</b>
          <span className="secondary grow">{describe(effect)}</span>
          <IconButton
            label={`End ${effect.name}`}
            icon={X}
            onClick={() => seat.conduct.give({ type: "unmodify", force: force.id, name: effect.name })}
          />
        </div>
      ))}
      <div className={css.three}>
        <TextField label="Name" placeholder="Flanking, cover, bless" value={name} onChange={setName} />
        <NumberField
          label="Rounds"
          placeholder="The whole battle"
          least={1}
          most={LIMITS.rounds}
          value={rounds}
          onChange={setRounds}
          onClear={() => setRounds(null)}
        />
        <Select label="Counts in" value={kind} options={KINDS} onChange={setKind} />
      </div>
      <div className={css.five}>
        {FIGURES.map(([key, label]) => (
          <NumberField
            signed
            key={key}
            label={label}
            value={figures[key]}
            onChange={(value) => setFigures({ ...figures, [key]: value })}
          />
        ))}
      </div>
    </RulingForm>
  );
}
