import { expect, test } from "vitest";
import { openApp } from "./harness.ts";
import { race } from "./horrorclix-player.ts";

test("people at one screen watch a moment together, until one steps in or they carry on", async () => {
  const app = await openApp({ seed: 2 });
  const { page } = app;
  await app.sitDown({ game: "horrorclix", scenario: "dead-heat", players: ["here", "here"] });
  while (!(await app.button("Carry on").isVisible()))
    await ((await page.locator(".pass-screen").isVisible()) ? app.pick(/^I am /) : race(app, false));
  const moment = await app.prompt();
  expect(moment).toMatch(/^Anyone: /);
  // Everyone is looking, so nobody's cards are on show.
  expect(await page.locator(".hand").count()).toBe(0);

  await app.pick(app.button(/steps in$/).first());
  await app.pick(/^I am /);
  expect(await page.locator(".hand li").count()).toBe(6);
  await app.pick("Pass");
  await app.button("Carry on").waitFor();
  expect([await page.locator(".hand").count(), await app.button(/steps in$/).count()]).toEqual([0, 1]);
  const before = await app.log();
  await app.pick("Carry on");
  await expect.poll(() => app.log()).not.toEqual(before);
}, 0);

test("on a phone, a player picks a crypt, arms a card and plays another", async () => {
  const app = await openApp({ seed: 3, phone: true });
  await app.sitDown({ game: "horrorclix" });
  for (const card of [/^Burst of Speed/, /^Grasping Roots/]) await app.pick(card);
  await app.expectAccessible();
  await app.pick("Do all my set-up");
  while ((await app.promptId()) !== "action") {
    await app.pick(
      app
        .button(/^(Pass|Leave the victims)$/)
        .or(app.page.locator(".offered:has(.face-down)"))
        .last(),
    );
  }
  await app.expectAccessible();
  await app.expectNoSidewaysScroll();

  await app.pick("Grasping Roots");
  await app.pick(app.page.getByText("Anyone", { exact: true }));
  await app.press("Escape");
  await app.pick("Burst of Speed Play now");
  await app.pick("Play Burst of Speed");
  await app.pick(app.place("E3"));
  while (await app.button("Pass").isVisible()) await app.pick("Pass");
  const log = (await app.log()).join("\n");
  expect(log).toContain("Moorland Stray plays Burst of Speed");
  expect(log).toContain("Moorland Stray plays Grasping Roots on");
}, 0);
