// The GM's end of `serve --share`.
import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { isWhole, type News, type Sharing } from "../play/players/news.ts";
import { LIMITS } from "../problems/limits.ts";
import type { Pass } from "./pass.ts";
import type { Screens } from "./screens.ts";

export const EVERY_ADDRESS = "0.0.0.0";

export interface Share {
  readonly screens: Screens;
  readonly pass: Pass;
  /** The address that the players' listener is bound to. */
  readonly bound: string;
}

/** Home networks first; 172.16 to 172.31 is most often a container's. */
const LIKELY = [/^192\.168\./, /^10\./, /^172\./, /^(?!169\.254\.)/, /./];

/** This computer's addresses on its networks, with the one that a phone is likeliest to reach first. */
export function networkAddresses(cards: NodeJS.Dict<NetworkInterfaceInfo[]>): string[] {
  const rank = (address: string): number => LIKELY.findIndex((range) => range.test(address));
  return Object.values(cards)
    .flatMap((card) => card ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address)
    .sort((one, other) => rank(one) - rank(other));
}

/** Asked afresh each time, since a laptop changes networks. */
export function sharedUrls({ pass, bound }: Share): string[] {
  const hosts = bound === EVERY_ADDRESS ? networkAddresses(networkInterfaces()) : [bound];
  return hosts.map((host) => `http://${host.includes(":") ? `[${host}]` : host}:${pass.port}/${pass.token}/`);
}

export function shareRoutes(share: Share | undefined): Hono {
  if (share === undefined) return new Hono().get("/", (context) => context.json(null));
  const { screens, pass } = share;
  const status = (): Sharing => ({ urls: sharedUrls(share), watching: screens.watching, edition: screens.edition });
  return new Hono()
    .get("/", (context) => context.json(status(), 200, { "Cache-Control": "no-store" }))
    .post("/news", bodyLimit({ maxSize: 2 * LIMITS.fileBytes }), async (context) => {
      const news: News | undefined = await context.req.json().catch(() => undefined);
      if (typeof news !== "object" || Array.isArray(news)) return context.json({ error: "That is not a view." }, 400);
      if (!isWhole(news) && context.req.query("after") !== screens.edition)
        return context.json({ error: "The screens have another view. Send the whole of this one." }, 409);
      screens.show(news);
      return context.json(status());
    })
    .post("/renew", (context) => {
      try {
        pass.renew();
      } finally {
        screens.wake();
      }
      return context.json(status());
    });
}
