import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../../test/scratch.ts";
import { Folder } from "../node/folder.ts";
import { LIMITS } from "../problems/limits.ts";
import { gmApp } from "./app.ts";
import { LOOPBACK, listen } from "./listen.ts";

async function serve() {
  const root = scratchFolder();
  const [battles, pages] = [join(root, "battles"), join(root, "pages")];
  mkdirSync(pages);
  writeFileSync(join(pages, "index.html"), "<title>Warmuster</title>");
  writeFileSync(join(root, "outside.yaml"), "private");
  const { port, close } = await listen(gmApp(new Folder(battles), pages), 0);
  onTestFinished(close);
  // Unlike fetch, this sends a path and a Host exactly as they are given.
  const call = (path, { body, headers = {} } = {}) =>
    new Promise((resolve, reject) => {
      const method = body === undefined ? "GET" : "POST";
      request({ host: LOOPBACK, port, path, method, headers, agent: false }, async (response) => {
        const text = Buffer.concat(await response.toArray()).toString();
        resolve({ status: response.statusCode, headers: response.headers, text });
      })
        .on("error", reject)
        .end(body);
    });
  const files = (action, query, body) => call(`/api/files/${action}?${new URLSearchParams(query)}`, { body });
  return { root, battles, port, call, files };
}

test("a file is written, added to, listed and read back", async () => {
  const { battles, files } = await serve();
  const name = "Gué d’Aure.jsonl";
  const first = JSON.parse((await files("write", { name }, "one\n")).text);
  const revision = JSON.parse((await files("append", { name, revision: first }, "two\n")).text);
  expect(readFileSync(join(battles, name), "utf8")).toBe("one\ntwo\n");
  expect(JSON.parse((await files("read", { name })).text)).toEqual({ text: "one\ntwo\n", revision });
  expect(JSON.parse((await files("list", {})).text)).toMatchObject([{ name, revision }]);
});

test("nothing is written over a revision that the writer has not seen", async () => {
  const { battles, files } = await serve();
  const revision = JSON.parse((await files("write", { name: "a.yaml" }, "mine")).text);
  await files("write", { name: "b.yaml" }, "other");
  writeFileSync(join(battles, "a.yaml"), "edited by hand");
  for (const [action, query] of [
    ["write", { name: "a.yaml", revision }],
    ["append", { name: "a.yaml", revision }],
    ["write", { name: "a.yaml" }],
    ["move", { name: "b.yaml", to: "a.yaml" }],
  ])
    expect((await files(action, query, "late")).status).toBe(409);
  expect(readFileSync(join(battles, "a.yaml"), "utf8")).toBe("edited by hand");
});

test("only a file in the bin can be removed", async () => {
  const { battles, files } = await serve();
  await files("write", { name: "a.yaml" }, "mine");
  expect((await files("purge", { name: "a.yaml" }, "")).status).toBe(400);
  await files("move", { name: "a.yaml", to: ".deleted/a.yaml" }, "");
  expect(readFileSync(join(battles, ".deleted/a.yaml"), "utf8")).toBe("mine");
  await files("purge", { name: ".deleted/a.yaml" }, "");
  expect(readdirSync(join(battles, ".deleted"))).toEqual([]);
});

test("another site's Host, Origin or fetch is refused, and the app's own is answered", async () => {
  const { battles, call, port } = await serve();
  const write = (headers) => call("/api/files/write?name=a.yaml", { body: "text", headers });
  for (const headers of [
    { host: `other.example:${port}` },
    { host: `localhost.other.example:${port}` },
    { origin: "http://other.example" },
    { origin: "null" },
    { origin: `http://${LOOPBACK}:${port + 1}` },
    { "sec-fetch-site": "cross-site" },
    { "sec-fetch-site": "same-site" },
  ])
    expect((await write(headers)).status).toBe(403);
  expect((await call("/", { headers: { host: "other.example" } })).status).toBe(403);
  expect(readdirSync(battles)).toEqual([]);
  expect((await write({ host: `localhost:${port}`, origin: `http://localhost:${port}` })).status).toBe(200);
});

test("no name, link or page address leads outside the folder", async () => {
  const { root, battles, call, files } = await serve();
  symlinkSync(join(root, "outside.yaml"), join(battles, "link.yaml"));
  symlinkSync(join(root, "absent.yaml"), join(battles, "dangling.yaml"));
  symlinkSync(root, join(battles, ".deleted"));
  await files("write", { name: "own.yaml" }, "mine");
  const names = ["../outside.yaml", "..\\outside.yaml", join(root, "outside.yaml"), ".deleted/../../outside.yaml"];
  for (const name of [...names, "link.yaml", "dangling.yaml", ".deleted/outside.yaml", "run.sh", "a\0.yaml", ""]) {
    expect((await files("read", { name })).status, name).toBe(400);
    for (const action of ["write", "append", "purge"]) expect((await files(action, { name }, "x")).status).toBe(400);
    expect((await files("move", { name: "own.yaml", to: name }, "")).status).toBe(400);
  }
  for (const path of ["/../outside.yaml", "/%2e%2e/outside.yaml", "/..%2foutside.yaml", "/..%5coutside.yaml"])
    expect([400, 404], path).toContain((await call(path)).status);
  expect(JSON.parse((await files("list", {})).text)).toMatchObject([{ name: "own.yaml" }]);
  expect(readdirSync(root)).toEqual(["battles", "outside.yaml", "pages"]);
  expect(readFileSync(join(root, "outside.yaml"), "utf8")).toBe("private");
});

test("a body past the limit is refused on its stated length alone", async () => {
  const { battles, call } = await serve();
  const headers = { "content-length": LIMITS.fileBytes + 1 };
  const { status, text } = await call("/api/files/write?name=a.yaml", { body: "", headers });
  expect([status, text]).toEqual([413, '{"error":"The file can be at most 10,000,000 bytes."}']);
  expect(readdirSync(battles)).toEqual([]);
});

test("a battle file that is not UTF-8 is named, and so is never written back spoilt", async () => {
  const { battles, files } = await serve();
  writeFileSync(join(battles, "old.yaml"), Buffer.from("# Gué\n", "latin1"));
  expect((await files("read", { name: "old.yaml" })).text).toContain("old.yaml: The file is not UTF-8");
});

test("pages come with a Content-Security-Policy that allows only the app's own scripts", async () => {
  const { text, headers } = await (await serve()).call("/");
  expect(text).toContain("Warmuster");
  expect(headers["content-security-policy"]).toMatch(/^default-src 'self';.*frame-ancestors 'none'/);
  expect(headers["content-security-policy"]).not.toMatch(/script-src|eval/);
});
