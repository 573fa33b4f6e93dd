import { Copy, RefreshCw } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import { encode } from "uqr";
import { counted } from "../../problems/words.ts";
import { attempt } from "../app/attempt.ts";
import { Button, classes, Select, toast } from "../kit/index.ts";
import { IS_SITE } from "../store/shelf.ts";
import { useSignal } from "../store/signal.ts";
import { broadcast } from "./broadcast.ts";
import css from "./players.module.css";

function QrCode({ text }: { readonly text: string }): ReactElement {
  const { size, data } = encode(text, { border: 3, ecc: "M" });
  const dots = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg className={css.code} viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code of the address">
      <path d={dots.join("")} shapeRendering="crispEdges" />
    </svg>
  );
}

function Address({ urls, watching }: { readonly urls: readonly string[]; readonly watching: number }): ReactElement {
  const [network, setNetwork] = useState(0);
  const url = urls[network] ?? urls[0];
  if (url === undefined) return <p className="problem">This computer is on no network that a phone could reach.</p>;
  const copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(url);
    toast("The address is copied.");
  };
  const renew = async (): Promise<void> => {
    await broadcast.renew();
    toast("The old address no longer works. Each phone must scan the new code.");
  };
  return (
    <div className={css.address}>
      <QrCode text={url} />
      <div className="stack grow">
        <p className="secondary">Scan this on the same Wi-Fi. Anyone who has the address can watch, and do no more.</p>
        <code data-address>{url}</code>
        {urls.length > 1 && (
          <Select
            label="If it does not open, try another network"
            value={network}
            options={urls.map((one, value) => ({ value, label: new URL(one).hostname }))}
            onChange={setNetwork}
          />
        )}
        <div className="row wrap">
          <Button icon={Copy} onClick={() => attempt(copy)}>
            Copy
          </Button>
          <Button icon={RefreshCw} onClick={() => attempt(renew)}>
            New address
          </Button>
        </div>
        <p className="caption">{counted(watching, "screen")} connected</p>
      </div>
    </div>
  );
}

export function Phones(): ReactElement {
  useSignal(broadcast.changes);
  useEffect(() => broadcast.contact(), []);
  const { sharing, cutOff } = broadcast;
  return (
    <section className={classes(css.phones, "stack")}>
      <h3 className="eyebrow">On phones</h3>
      {cutOff && <p className="problem">The server is not answering. The phones will catch up once it is back.</p>}
      {sharing === null ? (
        <p className="secondary">
          {IS_SITE ? "Phones need Warmuster installed on a computer, and started with " : "Start Warmuster with "}
          <code>warmuster serve --share</code>
          {IS_SITE ? "." : ", and a QR code for phones on your network appears here."}
        </p>
      ) : (
        <Address {...sharing} />
      )}
    </section>
  );
}
