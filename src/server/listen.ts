import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import type { Hono } from "hono";

export const LOOPBACK = "127.0.0.1";

export interface Listening {
  readonly port: number;
  close(): Promise<void>;
}

/** Port 0 takes any free one. */
export async function listen(app: Hono, port: number, address = LOOPBACK): Promise<Listening> {
  const server = createServer(getRequestListener(app.fetch));
  await once(server.listen(port, address), "listening");
  return {
    port: (server.address() as AddressInfo).port,
    close: () =>
      new Promise((closed) => {
        server.close(() => closed());
        server.closeAllConnections();
      }),
  };
}
