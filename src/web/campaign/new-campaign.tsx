// Starting a campaign: from Home, or from a battle's Campaign tab.

import { type FormEvent, type ReactElement, type ReactNode, useState } from "react";
import { beginCampaign } from "../../campaign/begin.ts";
import type { BattleFile } from "../../muster/keys.ts";
import type { Game } from "../../play/game.ts";
import { writeCampaign } from "../../saves/campaign.ts";
import { go } from "../app/route.ts";
import { Button, Dialog, Switch, TextField } from "../kit/index.ts";
import { messageOf } from "../store/document.ts";
import { create } from "../store/library.ts";
import { useAmount } from "./dialogs/amount.tsx";
import css from "./dialogs/dialogs.module.css";
import { useShelvedBattle } from "./dialogs/pickers.tsx";

/** For a side whose file gives it no treasury. */
const USUAL_TREASURY = 50_000;

export function CampaignForm(props: {
  readonly from: BattleFile | undefined;
  /** That battle, if it has begun. */
  readonly game: Game | null;
  readonly waiting?: boolean;
  readonly children?: ReactNode;
}): ReactElement {
  const { from, game, waiting, children } = props;
  const [name, setName] = useState("");
  const [treasury, treasuryField] = useAmount("Each treasury", USUAL_TREASURY, { unit: "gp" });
  const [income, incomeField] = useAmount("Income a month", 0, { unit: "gp" });
  const [following, setFollowing] = useState(true);
  const over = game !== null && game.state.outcome !== null;
  const [problem, setProblem] = useState("");
  const usual = from ? `${from.name.slice(0, 100)} campaign` : "New campaign";
  const stated = from?.sides.some((side) => (side.treasury ?? side.income) !== undefined);
  const begin = async (): Promise<void> => {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const campaign = beginCampaign({
      from,
      fought: over && following ? game : undefined,
      seed,
      name: name.trim() || usual,
      ...(from && !stated && { treasury, income }),
    });
    go("campaign", await create(campaign.state.name, { save: writeCampaign(campaign) }));
  };
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    begin().catch((error) => setProblem(messageOf(error)));
  };
  return (
    <form className={`${css.form} stack`} onSubmit={submit}>
      <TextField label="Name" placeholder={usual} value={name} onChange={setName} />
      {children}
      {over && (
        <Switch label="Begin with this battle’s losses and captives" checked={following} onChange={setFollowing} />
      )}
      {game && !over && <p className="secondary">The battle is not over, so its forces begin at full strength.</p>}
      {from && !stated && <div className="row">{[treasuryField, incomeField]}</div>}
      {stated && <p className="secondary">Each realm has the treasury and income that its side states.</p>}
      <div role="status">{problem && <p className="problem">{problem}</p>}</div>
      <Button look="main" type="submit" disabled={waiting}>
        Start the campaign
      </Button>
    </form>
  );
}

export default function NewCampaignDialog({ onClose }: { readonly onClose: () => void }): ReactElement {
  const { file, game, waiting, field } = useShelvedBattle("Start from", ["Nothing: I will add the realms"]);
  return (
    <Dialog
      title="New campaign"
      description="From a battle, each side becomes a realm, with its forces already raised."
      onClose={onClose}
    >
      <CampaignForm from={file} game={game} waiting={waiting}>
        {field}
      </CampaignForm>
    </Dialog>
  );
}
