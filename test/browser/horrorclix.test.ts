import { expect, test } from "vitest";
import { type App, openTable } from "./harness.ts";
import { look, pickInBar, race } from "./horrorclix-player.ts";

/** One player takes the screen for a look at their cards, and hands it back to everyone. */
async function stepInAndPass(app: App) {
  await app.pick(app.button(/steps in$/).first());
  await app.pick(/^I am /);
  expect(await app.page.locator(".hand li").count()).toBe(6);
  await app.pick("Pass");
  await app.button("Carry on").waitFor();
}

test("six people at one screen race to the finish, with a death and a rising", async () => {
  const players = Array(6).fill("here");
  const app = await openTable({ game: "horrorclix", scenario: "grand-prix", players }, { seed: 2 });
  const { page } = app;
  const seen = { graves: 0, risings: 0, moments: 0 };

  // Every click repaints the window.
  await page.setViewportSize({ width: 1000, height: 640 });

  for (let clicks = 0, sight = await look(app); !sight.isOver; clicks++, sight = await look(app)) {
    expect(clicks).toBeLessThan(500);
    if (sight.isCovered) {
      await app.press("Enter");
    } else if (sight.buttons.includes("Carry on")) {
      expect(sight.words).toMatch(/^Anyone: /);
      // Everyone is looking, so nobody's cards are on show.
      expect(sight.hands).toBe(0);
      if (seen.moments++ === 0) await stepInAndPass(app);
      await pickInBar(app, "Carry on");
    } else {
      if (sight.prompt === "rise") {
        seen.graves += sight.graves;
        seen.risings++;
      }
      await race(app, seen.risings === 0, sight);
    }
  }

  expect(await page.getByRole("dialog").innerText()).toContain("first back to the start with every token");
  expect(seen.graves).toBeGreaterThan(0);
  expect(seen.risings).toBeGreaterThan(0);
  expect(seen.moments).toBeGreaterThan(0);
  expect(await page.locator(".scoring-tokens[aria-label$=finished]").count()).toBe(1);
}, 0);

test("on a phone, a player picks a crypt, arms a card and plays another", async () => {
  const app = await openTable({ game: "horrorclix" }, { seed: 3, phone: true });
  const tip = app.page.getByRole("region", { name: "Tip" });
  expect(await tip.innerText()).toContain("Your crypt is six secret cards");
  expect(await app.page.locator("section", { hasText: "No use with" }).last().innerText()).toContain(
    "Sworn In",
  );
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
