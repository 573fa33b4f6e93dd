import { randomBytes, timingSafeEqual } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const FILE = ".players-address";
const KEPT = /^(\d{1,5}) ([\w-]{22})\n?$/;

function freshToken(): string {
  return randomBytes(16).toString("base64url");
}

/** The token and the port of the shared address. They are kept, so that phones find a server that has restarted. */
export class Pass {
  token = freshToken();
  port: number | null = null;
  private readonly path: string;

  constructor(folder: string) {
    this.path = join(folder, FILE);
    try {
      const [, port, token] = KEPT.exec(readFileSync(this.path, "utf8")) ?? [];
      if (token !== undefined && Number(port) < 2 ** 16) [this.port, this.token] = [Number(port), token];
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
    }
  }

  admits(token: string): boolean {
    const [given, own] = [Buffer.from(token), Buffer.from(this.token)];
    return given.length === own.length && timingSafeEqual(given, own);
  }

  keep(port: number): void {
    this.port = port;
    this.write();
  }

  renew(): void {
    this.token = freshToken();
    this.write();
  }

  private write(): void {
    writeFileSync(this.path, `${this.port} ${this.token}\n`, { mode: 0o600, flush: true });
  }
}
