import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { warmuster } from "../../test/command.ts";
import { scratchFolder } from "../../test/scratch.ts";
import { Server } from "../../test/server.ts";

const serve = (...flags) => warmuster(["serve", ...flags]);

test("serve makes its folder, names it and its loopback address, and refuses a port that is taken", async () => {
  const server = new Server(join(scratchFolder(), "my", "battles"));
  onTestFinished(() => server.kill());
  const { url, port, dir } = await server.start();
  expect([url, dir]).toEqual([`http://127.0.0.1:${port}/`, server.folder]);
  expect(await (await fetch(`${url}api/files/list`)).json()).toEqual([]);
  const { status, stderr } = serve("--port", String(port), "--dir", server.folder);
  expect([status, stderr]).toEqual([2, `Port ${port} is in use or reserved. Choose another with --port.\n`]);
});

test("serve refuses a folder that is a file", () => {
  const file = join(scratchFolder(), "ford.yaml");
  writeFileSync(file, "");
  expect(serve("--dir", file, "--port", "0")).toMatchObject({
    status: 2,
    stderr: `${file}: This is a file, not a folder.\n`,
  });
});
