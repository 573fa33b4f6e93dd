import { AppWindow, Eye, EyeOff, Printer } from "lucide-react";
import type { ReactElement } from "react";
import { Button, Dialog } from "../kit/index.ts";
import type { OpenBattle } from "../store/use-battle.ts";
import { audienceSettings, likelyAudience } from "./audience.ts";
import { AudienceFields } from "./audience-fields.tsx";
import { Phones } from "./phones.tsx";
import css from "./players.module.css";
import { showBattle } from "./use-showing.ts";

export function PlayersDialog(props: {
  readonly open: OpenBattle;
  readonly showing: boolean;
  readonly onExport: () => void;
  readonly onClose: () => void;
}): ReactElement {
  const { open, showing, onExport, onClose } = props;
  const { id, state, settings, setSettings } = open;
  const audience = state && likelyAudience(settings, state);
  const show = (): void => {
    if (state === null || audience === null) return;
    setSettings(audienceSettings(audience, state));
    showBattle(id);
  };
  const openWindow = (): void => {
    if (!showing) show();
    window.open("players.html", "_blank", "popup,noopener,width=1280,height=720");
  };
  const footer = (
    <>
      <Button look="quiet" icon={Printer} className={css.apart} onClick={onExport}>
        Handouts
      </Button>
      <Button icon={showing ? EyeOff : Eye} onClick={showing ? () => showBattle(null) : show}>
        {showing ? "Stop showing" : "Show this battle"}
      </Button>
      <Button look="main" icon={AppWindow} onClick={openWindow}>
        Open in a window
      </Button>
    </>
  );
  return (
    <Dialog
      title="Players’ screen"
      description="A live view for a television or for phones. It has the battle’s name and its map, but no hidden force, reinforcement, secret note or odds."
      width={540}
      {...{ footer, onClose }}
    >
      {state && audience && (
        <AudienceFields
          sides={state.setup.sides}
          audience={audience}
          onChange={(chosen) => setSettings(audienceSettings(chosen, state))}
        />
      )}
      <Phones />
      <p className={css.status} data-live={showing} role="status">
        {showing ? "The players are being shown this battle." : "This battle is not being shown."}
      </p>
    </Dialog>
  );
}
