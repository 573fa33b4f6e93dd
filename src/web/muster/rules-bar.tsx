import type { ReactElement } from "react";
import { fitToRules } from "../../muster/edit-forces.ts";
import { listed } from "../../problems/words.ts";
import { systemNamed, systems } from "../../rules/index.ts";
import { Segmented, toast } from "../kit/index.ts";
import { useDesk } from "./desk.ts";
import css from "./muster.module.css";
import { marked } from "./pages.ts";

/** The switch between the systems. */
export function RulesBar(): ReactElement {
  const { file, system, battle, change } = useDesk();
  const scale = battle && system.scale(battle.options);
  const switchTo = (rules: string): void => {
    const { edits, divided } = fitToRules(file, rules);
    change(edits);
    if (divided.length === 0) return;
    const told = listed(divided.slice(0, 4).map(({ name, parts }) => `${name} into ${parts}`));
    const more = divided.length > 4 ? `, and ${divided.length - 4} more` : "";
    toast(`Too large for one force in ${systemNamed(rules).title}, so divided: ${told}${more}. Undo takes it back.`);
  };
  return (
    <div {...marked(["rules"])} className={css.rules}>
      <span className="eyebrow" aria-hidden="true">
        Rules
      </span>
      <Segmented
        label="Rules"
        value={system.key}
        options={systems().map(({ key, title }) => ({ value: key, label: title.replace(/,.*/, "") }))}
        onChange={switchTo}
      />
      {scale && (
        <span className="secondary clipped">
          1-{scale.round} rounds · {scale.square} {scale.unit.replace(/s$/, "")} squares
        </span>
      )}
    </div>
  );
}
