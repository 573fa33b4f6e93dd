// Nothing that a battle file can say needs the file to be edited by hand.
import { battleFileSchema } from "../../src/muster/schema.ts";
import { systems } from "../../src/rules/index.ts";
import { expect, test } from "./harness.ts";
import { show } from "./muster.ts";

/** An editor's pointer to the schema, and the marks that a campaign writes for itself. */
const NOT_THE_GMS = ["$schema", "campaign", "sides/*/forces/*/roster"];

/** The path of every value in a schema, with `*` for a place in a list or a name of the GM's. */
function leaves(schema, path: string[] = []): string[] {
  if (schema.anyOf) {
    const all = schema.anyOf.flatMap((one) => leaves(one, path));
    const deeper = all.filter((leaf) => leaf !== path.join("/"));
    return deeper.length > 0 ? deeper : all;
  }
  if (schema.properties) return Object.entries(schema.properties).flatMap(([key, one]) => leaves(one, [...path, key]));
  const each = schema.additionalProperties || schema.items;
  const within = each ? leaves(each, [...path, "*"]) : [];
  return within.some((leaf) => !leaf.endsWith("*")) ? within : [path.join("/")];
}

/** Opens every fold and adds an entry to every empty list, as a GM would, and gives the paths that have a control. */
async function explore(): Promise<string[]> {
  const frame = () => new Promise((resolve) => setTimeout(resolve));
  const pressed = new WeakSet();
  const found = new Set<string>();
  for (;;) {
    for (const holder of document.querySelectorAll<HTMLElement>("[data-path]"))
      if (holder.querySelector("input, select, textarea, button, [role=application]"))
        found.add(String(holder.dataset.path));
    const next = [...document.querySelectorAll<HTMLElement>("[data-fold][aria-expanded=false], [data-add]")].find(
      (button) => !pressed.has(button) && !button.ariaHasPopup,
    );
    if (next === undefined) return [...found];
    pressed.add(next);
    next.click();
    await frame();
  }
}

for (const { key, title } of systems()) {
  test(`every key of a battle file has a control under ${title}`, async ({ page, openFile }) => {
    const wanted = new Set(leaves(battleFileSchema(key)));
    expect(wanted.size).toBeGreaterThan(150);
    const force = "{ name: Levy, troops: [{ count: 8 }], modifiers: [{ name: Rain }] }";
    const sides = `[{ name: Town, forces: [${force}] }, { name: Horde, forces: [] }]`;
    await openFile("muster", "keys.yaml", `rules: ${key}\nmap: { width: 9, height: 9 }\nsides: ${sides}\n`);
    const shown: string[] = [];
    for (const name of ["Levy", "Town", "Battlefield", "Rule options", "Creatures"]) {
      await show(page, name);
      shown.push(...(await page.evaluate(explore)));
    }
    const controlled = shown.map((path) => path.replace(/(?<=\/)(?:\d+|New \w+)(?=\/|$)/g, "*"));
    expect([...wanted].filter((leaf) => !controlled.includes(leaf)).sort()).toEqual(NOT_THE_GMS);
  });
}
