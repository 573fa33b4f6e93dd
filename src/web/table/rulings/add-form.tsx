import { type FormEvent, type ReactElement, useId, useState } from "react";
import { musterForce } from "../../../muster/reinforce.ts";
import { LIMITS } from "../../../problems/limits.ts";
import { InputError } from "../../../problems/problem.ts";
import { capitalised } from "../../../problems/words.ts";
import { searchCatalogue } from "../../../troops/catalogue/catalogue.ts";
import { addressOf } from "../../app/route.ts";
import { Button, NumberField, Switch, TextField } from "../../kit/index.ts";
import { type ForceProps, SideSelect } from "./form.tsx";
import css from "./rulings.module.css";

const MOST_SUGGESTED = 12;

/** Reinforcements from the catalogue or the battle's own creatures. */
export function AddForm({ seat, force }: ForceProps): ReactElement {
  const { open, game, battle, conduct } = seat;
  const [side, setSide] = useState(force.side);
  const [creature, setCreature] = useState("");
  const [count, setCount] = useState(100);
  const [name, setName] = useState("");
  const [hidden, setHidden] = useState(false);
  const [problem, setProblem] = useState("");
  const list = useId();
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (event.currentTarget.querySelector("[aria-invalid=true]") !== null) return;
    try {
      const rulings = musterForce(game.state, side, {
        name: name.trim() || capitalised(creature.trim()),
        hidden,
        troops: [{ count, creature }],
      });
      seat.show(null);
      conduct.give(...rulings);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setProblem(error.problems.map(({ cause }) => cause).join(" "));
    }
  };
  return (
    <form className="stack" onSubmit={submit}>
      <div className={css.pair}>
        <TextField
          required
          label="Soldiers"
          placeholder="Search the catalogue"
          list={list}
          value={creature}
          onChange={setCreature}
        />
        <NumberField label="How many" least={1} most={LIMITS.soldiersInForce} value={count} onChange={setCount} />
        <TextField label="Name" placeholder={capitalised(creature)} value={name} onChange={setName} />
        <SideSelect seat={seat} value={side} onChange={setSide} />
      </div>
      <datalist id={list}>
        {searchCatalogue(creature)
          .creatures.slice(0, MOST_SUGGESTED)
          .map((found) => (
            <option key={found.name} value={found.name} />
          ))}
      </datalist>
      <Switch label="Hidden" checked={hidden} onChange={setHidden} />
      <p className="problem" role="alert">
        {problem}
      </p>
      <div className="row">
        <p className="secondary grow">
          {battle.field.mapped && "It enters at its side's edge; drag it from there. "}For a general, spells or typed
          figures, add it in <a href={addressOf("muster", open.id)}>Muster</a>.
        </p>
        <Button look="main" type="submit">
          Add the force
        </Button>
      </div>
    </form>
  );
}
