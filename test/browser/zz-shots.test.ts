import { test } from "vitest";
import { openApp } from "./harness.ts";

const G = JSON.parse(process.env.G);
for (const [game, scenario, phone] of G)
  test(`${game} ${phone}`, async () => {
    const app = await openApp({ seed: 3, phone });
    const { page } = app;
    page.setDefaultTimeout(25000);
    const shot = (n) => page.screenshot({ path: `/tmp/odds-shots/${game}-${n}${phone ? "-p" : ""}.png` });
    await app.sitDown({ game, scenario });
    if (scenario === "real-bricks") {
      for (let i = 0; i < 8 && (await app.promptId()) !== "situation"; i++)
        await app.pick(page.locator(".no-board-answers button, .no-board-unit.offered").first());
      await page.locator(".odds").waitFor();
      await page.waitForTimeout(2500);
      await shot("bricks");
      await app.expectAccessible();
      return;
    }
    let moved = false;
    for (let i = 0; i < 45; i++) {
      if (await app.button("Do all my set-up").count()) {
        await app.pick("Do all my set-up");
        continue;
      }
      if (await page.getByRole("dialog").count()) return console.log("over");
      const reply = page.waitForResponse(/\/hint$/);
      await app.pick("Hint");
      const { steps } = await (await reply).json();
      await app.button("Take the hint").waitFor();
      await page.waitForTimeout(150);
      await app.ready();
      const last = steps.at(-1);
      console.log(
        game,
        steps.map((s) => s.label).join(" > "),
        await page.locator(".hinted").count(),
        await app.promptId(),
      );
      if (last.place && !moved) {
        moved = true;
        await shot("hint");
      }
      const aim = steps.findLast((s) => s.piece);
      if (last.key === "fire") {
        await page.locator(".wk-morale .gauge").first()[phone ? "tap" : "hover"]();
        await page.locator(".odds").waitFor();
        await shot("morale");
        await app.expectAccessible().catch((e) => console.log(e.actual));
        if (!phone) {
          await app.button(/^Fire/).hover();
          await page.getByText("No hits").waitFor();
          await shot("odds");
        }
        return;
      }
      if (
        game !== "wizard-kings" &&
        last.piece &&
        ["target", "charge"].includes(await app.promptId()) &&
        !/door|open|look/i.test(steps.map((s) => s.label).join())
      ) {
        await app.piece(aim.piece)[phone ? "tap" : "hover"]({ force: true });
        await page.locator(".odds").waitFor();
        await page.waitForTimeout(2500);
        await shot("odds");
        await app.expectAccessible().catch((e) => console.log(e.actual));
        return;
      }
      await app.pick("Take the hint");
    }
  });
