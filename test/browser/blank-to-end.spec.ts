import { expect, saved, test } from "./harness.ts";
import { addForce, card, search } from "./muster.ts";
import { aftermath, chronicle, clickForce, dealDamage, finish, proceed, rollOneByHand, whoRolls } from "./table.ts";

// In each, the attackers are far the stronger.
const BATTLES = [
  ["Mass Combat", "30 kobolds", "400 hill giants"],
  ["Grand Scale", "3,000 kobolds", "60,000 hill giants"],
  ["Hyper-Simplified", "200 kobolds", "900 hill giants"],
  ["Squads", "2 kobolds", "8 hill giants"],
];

for (const [system, defenders, attackers] of BATTLES) {
  test(`${system} goes from a blank battle to a victory`, async ({ page }) => {
    await page.goto("/");
    await page.getByRole("button", { name: new RegExp(`^${system}`) }).click();
    await addForce(page, "Defenders", defenders);
    await addForce(page, "Attackers", attackers);
    await expect(card(page)).toContainText(system);
    await page.getByRole("button", { name: "To the table" }).click();
    await proceed(page);

    const harm = chronicle(page).getByText(/Harm came to the Hill giants/);
    await dealDamage(page, "Hill giants", 1);
    await dealDamage(page, "Hill giants", 2);
    await expect(harm).toHaveCount(2);
    await page.getByRole("button", { name: "Undo" }).click();
    await expect(harm).toHaveCount(1);

    await whoRolls(page, "We roll");
    await rollOneByHand(page);
    await whoRolls(page, "App rolls");

    await saved(page);
    const story = await chronicle(page).innerText();
    await page.reload();
    await expect(chronicle(page)).toHaveText(story, { useInnerText: true });
    // The blow that was rolled by hand may have been the last.
    if (!(await aftermath(page).isVisible())) await finish(page);
    await expect(aftermath(page).getByRole("heading", { level: 2 })).toHaveText("Victory for Attackers");
  });
}

test("a new user makes the first attack of their own battle within twelve actions", async ({ page }) => {
  await page.goto("/");
  const button = (name) => page.getByRole("button", { name }).first();
  const actions = [
    () => button(/^Mass Combat/).click(),
    async () => {
      await expect(search(page)).toBeFocused();
      await page.keyboard.type("150 archers");
    },
    () => page.keyboard.press("Enter"),
    () => button("Give Attackers a force").click(),
    async () => {
      await expect(search(page)).toBeFocused();
      await page.keyboard.type("100 elf warriors");
    },
    () => page.keyboard.press("Enter"),
    () => button("To the table").click(),
    () => proceed(page),
  ];
  for (const act of actions) await act();
  // Initiative is rolled, so either force may be the one to shoot.
  const archersAct = await page
    .getByText(/^Archers to act/)
    .first()
    .isVisible();
  const attack = chronicle(page).getByText(/vs AC/).first();
  for (let taken = actions.length; taken < 12 && !(await attack.isVisible()); taken++)
    await clickForce(page, archersAct ? "Elf warriors" : "Archers");
  await expect(attack).toBeVisible();
});
