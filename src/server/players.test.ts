import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../../test/scratch.ts";
import { Game, muster, playersView } from "../index.ts";
import { Folder } from "../node/folder.ts";
import { gmApp } from "./app.ts";
import { LOOPBACK, listen } from "./listen.ts";
import { Pass } from "./pass.ts";
import { playersApp } from "./players.ts";
import { Screens } from "./screens.ts";
import { networkAddresses } from "./share.ts";

const VIEW = playersView(new Game(muster(readFileSync("examples/gorondar.yaml", "utf8")).state), {
  side: 0,
  enemy: "words",
});

const CHUNKS = {
  "players.html": { file: "assets/players.js", imports: ["_kit"] },
  _kit: { file: "assets/kit.js", css: ["assets/kit.css"] },
  "index.html": { file: "assets/gm.js", imports: ["_kit"] },
};

async function share() {
  const root = scratchFolder();
  const [folder, pages] = [new Folder(join(root, "battles")), join(root, "pages")];
  mkdirSync(join(pages, "assets"), { recursive: true });
  for (const name of ["index.html", "players.html", "icon.svg"]) writeFileSync(join(pages, name), name);
  for (const name of ["players.js", "kit.js", "kit.css", "gm.js"]) writeFileSync(join(pages, "assets", name), name);
  writeFileSync(join(pages, "chunks.json"), JSON.stringify(CHUNKS));
  writeFileSync(join(folder.path, "ford.yaml"), "name: The ford");
  const [screens, pass] = [new Screens(), new Pass(folder.path)];
  const players = await listen(playersApp(screens, pass, pages), 0);
  pass.keep(players.port);
  const gm = await listen(gmApp(folder, pages, { screens, pass, bound: LOOPBACK }), 0);
  onTestFinished(() => Promise.all([players.close(), gm.close()]));
  const tell = (route, body, headers = {}) =>
    fetch(
      `http://${LOOPBACK}:${gm.port}/api/share${route}`,
      body === undefined ? {} : { method: "POST", body, headers },
    );
  const [url] = (await (await tell("")).json()).urls;
  const show = async (news, after = "") => (await tell(`/news?after=${after}`, JSON.stringify(news))).json();
  return { folder, pass, url, tell, show };
}

/** Gives a function for the stream's next message, pulses aside; undefined once it has ended. */
async function watch(url) {
  const reader = (await fetch(`${url}stream`)).body.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  return async () => {
    for (;;) {
      const [whole, message] = /^(.*?)\n\n/s.exec(text) ?? [];
      if (whole === undefined) {
        const { done, value } = await reader.read();
        if (done) return undefined;
        text += value;
      } else {
        text = text.slice(whole.length);
        if (!message.includes("event: pulse"))
          return message.startsWith("data") ? JSON.parse(message.slice(5)) : message;
      }
    }
  };
}

test("the shared address gives the players' page and its files, and nothing of the GM's", async () => {
  const { url } = await share();
  const get = async (path) => {
    const response = await fetch(new URL(path, url));
    return response.ok ? response.text() : response.status;
  };
  expect(await Promise.all(["", "assets/players.js", "assets/kit.css", url.slice(0, -1)].map(get))).toEqual([
    ...["players.html", "players.js", "kit.css", "players.html"],
  ]);
  const others = ["index.html", "chunks.json", "assets/gm.js", "api/files/list", "api/share", "..%2fbattles/ford.yaml"];
  for (const path of [...others, ...others.map((one) => `/${one}`), "/", "/players.html", `/${"A".repeat(22)}/`])
    expect([path, await get(path)]).toEqual([path, 404]);
  expect((await fetch(url)).headers.get("referrer-policy")).toBe("no-referrer");
});

test("nothing can be changed through the shared address", async () => {
  const { url, tell } = await share();
  for (const path of ["", "stream", "api/share/news", "/api/share/renew", "/api/files/write?name=ford.yaml"])
    expect((await fetch(new URL(path, url), { method: "POST", body: "null" })).status).toBe(404);
  expect(await (await tell("")).json()).toEqual({ urls: [url], watching: 0, edition: null });
});

test("a screen gets the whole view, then only what changes, and nothing when nothing does", async () => {
  const { url, show } = await share();
  const first = await show(VIEW);
  const next = await watch(url);
  expect(await next()).toEqual(VIEW);
  await show(VIEW);
  const { edition } = await show(VIEW);
  expect(await show({ round: 9 }, first.edition)).toHaveProperty("error");
  expect(await show({ round: 2 }, edition)).toMatchObject({ watching: 1 });
  expect(await next()).toEqual({ round: 2 });
  expect(await (await watch(url))()).toEqual({ ...VIEW, round: 2 });
  await show(null);
  expect(await next()).toBeNull();
});

test("a new address cuts off every screen that has the old one, and is the one kept for a restart", async () => {
  const { folder, url, tell, show } = await share();
  const next = await watch(url);
  const [renewed] = (await (await tell("/renew", "")).json()).urls;
  await show(VIEW);
  expect(await next()).toBeUndefined();
  expect(await (await watch(url))()).toMatch(/^event: refused/);
  expect([(await fetch(url)).status, (await fetch(renewed)).status]).toEqual([404, 200]);
  const { port, token } = new Pass(folder.path);
  expect(renewed).toBe(`http://${LOOPBACK}:${port}/${token}/`);
  expect(await folder.list()).toHaveLength(1);
  if (process.platform !== "win32") expect(statSync(join(folder.path, ".players-address")).mode & 0o077).toBe(0);
});

test("only the GM's own page may show something, and only a view", async () => {
  const { tell } = await share();
  expect((await tell("/news", "null", { origin: "http://elsewhere.example" })).status).toBe(403);
  for (const body of ["", "7", "[]", "{"]) expect((await tell("/news", body)).status).toBe(400);
});

test("the address offered first is the one that a phone is likeliest to reach", () => {
  const card = (address, family = "IPv4", internal = false) => [{ address, family, internal }];
  const cards = {
    lo: card("127.0.0.1", "IPv4", true),
    docker: card("172.17.0.1"),
    cable: card("169.254.3.3"),
    wifi: [...card("fe80::1", "IPv6"), ...card("192.168.1.20")],
  };
  expect(networkAddresses(cards)).toEqual(["192.168.1.20", "172.17.0.1", "169.254.3.3"]);
});
