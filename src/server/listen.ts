import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import type { Hono } from "hono";
import { InputError } from "../problems/problem.ts";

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

/** `option` is the one by which the user can choose another port. */
export async function listenOnFirstFree(
  app: Hono,
  ports: readonly number[],
  option: string,
  address = LOOPBACK,
): Promise<Listening> {
  for (const port of ports) {
    try {
      return await listen(app, port, address);
    } catch (error) {
      const { code = "" } = error as NodeJS.ErrnoException;
      if (code === "EADDRNOTAVAIL") throw new InputError(`${address} is not an address of this computer.`);
      if (!["EADDRINUSE", "EACCES"].includes(code)) throw error;
    }
  }
  throw new InputError(`Port ${ports[0]} is in use or reserved. Choose another with ${option}.`);
}
