// The GM's end of the players' screens. It is handed views, and never sees a battle.
import { newsBetween, type Sharing } from "../../play/players/news.ts";
import type { PlayersView } from "../../play/players/view.ts";
import { IS_SITE } from "../store/shelf.ts";
import { Signal } from "../store/signal.ts";
import { HELLO, type Message, openChannel } from "./channel.ts";

const POLL_MS = 1000;
const PATIENCE_MS = 10_000;

/** Sends each view to the windows of this browser, and to the server if it shares. */
class Broadcast {
  readonly changes = new Signal();
  /** Null unless the server shares. */
  sharing: Sharing | null = null;
  /** The phones may be showing something out of date. */
  cutOff = false;
  private readonly channel = openChannel();
  /** Undefined while another of the GM's tabs has spoken last: this one's battle may be stale. */
  private view: PlayersView | null | undefined;
  /** What the server was last given, and its name for that. */
  private held: { readonly view: PlayersView | null; readonly edition: string | null } | null = null;
  private queue: Promise<void> = Promise.resolve();
  private poll: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    this.channel.onmessage = ({ data }: MessageEvent<Message>) => {
      if (data !== HELLO) [this.view, this.held] = [undefined, null];
      else if (this.view !== undefined) this.channel.postMessage(this.view);
    };
  }

  /** Null blanks the screens. */
  show(view: PlayersView | null): void {
    const news = this.view === undefined ? view : newsBetween(this.view, view);
    if (news === undefined) return;
    this.view = view;
    this.channel.postMessage(news);
    this.contact();
  }

  /** Asks the server whether it shares, and gives it whatever it lacks. */
  contact(): void {
    if (IS_SITE) return;
    this.queue = this.queue.then(async () => {
      clearTimeout(this.poll);
      const was = JSON.stringify([this.sharing?.urls, this.sharing?.watching, this.cutOff]);
      this.cutOff = await this.catchUp().then(
        () => false,
        () => {
          this.held = null;
          return this.sharing !== null;
        },
      );
      // A restarted server has forgotten the view, and may be one that shares.
      if (this.view !== undefined) this.poll = setTimeout(() => this.contact(), POLL_MS);
      if (was !== JSON.stringify([this.sharing?.urls, this.sharing?.watching, this.cutOff])) this.changes.raise();
    });
  }

  /** The old address stops working at once. */
  async renew(): Promise<void> {
    this.sharing = await ask("/renew", "");
    this.changes.raise();
  }

  private async catchUp(): Promise<void> {
    if (this.sharing === null || this.held === null || this.held.view === this.view) this.sharing = await ask("");
    const { sharing, held, view } = this;
    if (sharing === null || view === undefined) return;
    const news = held !== null && held.edition === sharing.edition ? newsBetween(held.view, view) : view;
    if (news !== undefined) this.sharing = await ask(`/news?after=${sharing.edition}`, JSON.stringify(news));
    this.held = { view, edition: this.sharing?.edition ?? null };
  }
}

async function ask(route: string, body?: string): Promise<Sharing | null> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(`/api/share${route}`, { signal, ...(body !== undefined && { method: "POST", body }) });
  if (!response.ok) throw new Error("The server did not take that. Start it again with “warmuster serve --share”.");
  return response.json();
}

export const broadcast = new Broadcast();
