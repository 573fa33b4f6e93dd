import { useEffect, useReducer, useState } from "react";
import { type News, PULSE_MS, withNews } from "../../../play/players/news.ts";
import type { PlayersView } from "../../../play/players/view.ts";
import { HELLO, type Message, openChannel } from "../channel.ts";

/** `refused`: the GM has made a new address. */
export type Line = "open" | "dropped" | "refused";

const RETRY_MS = 1000;

function overhear(hear: (news: News) => void): () => void {
  const channel = openChannel();
  channel.onmessage = ({ data }: MessageEvent<Message>) => data !== HELLO && hear(data);
  channel.postMessage(HELLO);
  return () => channel.close();
}

/** Each connection begins with the whole view, so a screen that was cut off has nothing to make up. */
function listen(hear: (news: News) => void, setLine: (line: Line) => void): () => void {
  let source: EventSource;
  let timer: ReturnType<typeof setTimeout>;
  const after = (delay: number, then: () => void): void => {
    clearTimeout(timer);
    timer = setTimeout(then, delay);
  };
  const drop = (): void => {
    source.close();
    setLine("dropped");
    after(RETRY_MS, connect);
  };
  // A phone that has slept, or left the Wi-Fi, is not told that its line is dead.
  const expectPulse = (): void => after(2.5 * PULSE_MS, drop);
  const connect = (): void => {
    source = new EventSource("stream");
    expectPulse();
    source.onmessage = ({ data }) => hear(JSON.parse(data));
    source.onerror = drop;
    source.addEventListener("pulse", () => {
      setLine("open");
      expectPulse();
    });
    source.addEventListener("refused", () => {
      stop();
      hear(null);
      setLine("refused");
    });
  };
  const wake = (): void => {
    if (document.hidden) return;
    source.close();
    connect();
  };
  const stop = (): void => {
    document.removeEventListener("visibilitychange", wake);
    clearTimeout(timer);
    source.close();
  };
  document.addEventListener("visibilitychange", wake);
  connect();
  return stop;
}

export function useView(): { readonly view: PlayersView | null; readonly line: Line } {
  const [view, hear] = useReducer(withNews, null);
  const [line, setLine] = useState<Line>("open");
  // The shared address is a folder; beside the GM's page, this one is a file.
  useEffect(() => (location.pathname.endsWith("/") ? listen(hear, setLine) : overhear(hear)), []);
  return { view, line };
}
