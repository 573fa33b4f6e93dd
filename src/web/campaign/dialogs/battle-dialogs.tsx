// Sending forces to a battle, bringing back its result, and judging its captives.

import { type ReactElement, useState } from "react";
import type { CampaignEvent } from "../../../campaign/events.ts";
import { VERDICTS } from "../../../campaign/orders.ts";
import { type Captives, isFree, isServing } from "../../../campaign/state.ts";
import { whoIsHeld } from "../../../campaign/telling.ts";
import { inSentence } from "../../../play/chronicle-names.ts";
import type { Game } from "../../../play/game.ts";
import { capitalised, counted } from "../../../problems/words.ts";
import { systemNamed, systems } from "../../../rules/index.ts";
import { attempt } from "../../app/attempt.ts";
import { go } from "../../app/route.ts";
import { Segmented, Select, Switch, TextField } from "../../kit/index.ts";
import { create } from "../../store/library.ts";
import { useCouncil } from "../council.ts";
import { useAmount } from "./amount.tsx";
import { OrderDialog } from "./order-dialog.tsx";
import { useForces, useShelvedBattle } from "./pickers.tsx";
import { Returns } from "./returns.tsx";

const BLANK = "A blank map";
const BLANK_MAP: [number, number] = [36, 24];

/** Makes the battle that a sending wrote, and goes to it. */
export function openSent(events: readonly CampaignEvent[]): void {
  const sent = events.find((event) => event.type === "sent");
  if (sent) attempt(async () => go("muster", await create(sent.battle, { file: sent.file })));
}

export function SendDialog(): ReactElement {
  const { state } = useCouncil();
  const busy = state.forces.filter((force) => isServing(force) && !isFree(force)).length;
  const [forces, forcesField] = useForces(state.forces.filter(isFree));
  const ground = useShelvedBattle("Battlefield", [BLANK, "No map"]);
  const [name, setName] = useState("");
  const [chosen, setRules] = useState<string>();
  const rules = chosen ?? ground.file?.rules ?? state.lore.rules;
  const map = ground.choice === BLANK ? BLANK_MAP : undefined;
  return (
    <OrderDialog
      title="Send forces to a battle"
      description="It opens in Muster, where you can draw the map and add an enemy who is no realm."
      width={520}
      order={
        ground.waiting
          ? "Choose a battle that opens."
          : { type: "send", forces, rules, map, field: ground.file, name: name.trim() || undefined }
      }
      verb="March"
      onDone={openSent}
    >
      <div className="row">
        <TextField
          className="grow"
          label="Name of the battle"
          placeholder={ground.file?.name ?? "After its sides"}
          value={name}
          onChange={setName}
        />
        {ground.field}
      </div>
      <Select
        label="Rules"
        hint={systemNamed(rules).goodFor}
        value={rules}
        options={systems().map(({ key, title }) => ({ value: key, label: title }))}
        onChange={setRules}
      />
      {forcesField}
      {busy > 0 && <p className="caption">Not listed: {counted(busy, "force")} in training or away.</p>}
    </OrderDialog>
  );
}

export function ReturnDialog({ game }: { readonly game: Game }): ReactElement {
  const { campaign } = useCouncil();
  const [enrol, setEnrol] = useState(true);
  const [joiners] = useState(() => {
    const result = campaign.preview({ type: "return", game });
    return result.kind === "done" && result.events.some((event) => "cause" in event && event.cause === "joined");
  });
  return (
    <OrderDialog
      title={`The result of ${inSentence(game.state.setup.name)}`}
      width={560}
      order={{ type: "return", game, enrol }}
      verb="Bring it back"
      outcome={(events) => <Returns events={events} />}
    >
      {joiners && (
        <Switch label="Forces that joined for this battle stay on the roster" checked={enrol} onChange={setEnrol} />
      )}
    </OrderDialog>
  );
}

export function CaptivesDialog({ captives }: { readonly captives: Captives }): ReactElement {
  const { state } = useCouncil();
  const [verdict, setVerdict] = useState<(typeof VERDICTS)[number]>("release");
  const [price, priceField] = useAmount("Ransom", "", { unit: "gp" });
  const ransom = verdict === "ransom" ? price : undefined;
  const group = state.captives.indexOf(captives);
  return (
    <OrderDialog
      title={`Captives of ${inSentence(captives.captor)}`}
      description={`${whoIsHeld(captives)} of ${state.forces[captives.force]?.entry.name}.`}
      order={
        verdict === "ransom" && ransom === undefined ? "Give the ransom." : { type: "captives", group, verdict, ransom }
      }
      verb={capitalised(verdict)}
    >
      <Segmented
        label="Verdict"
        value={verdict}
        options={VERDICTS.map((value) => ({ value, label: capitalised(value) }))}
        onChange={setVerdict}
      />
      {verdict === "ransom" && priceField}
    </OrderDialog>
  );
}
