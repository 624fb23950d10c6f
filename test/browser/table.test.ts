import { expect, test } from "vitest";
import { type App, openApp, openTable } from "./harness.ts";

const AGAINST_BOT = { game: "heroclix" };

async function squareOf(app: App, figure: string) {
  return /; ([A-Z]\d+),/.exec((await app.piece(figure).getAttribute("aria-label")) ?? "")?.[1];
}

async function move(app: App, figure: string, square: string) {
  await app.pick(app.piece(figure));
  await app.pick(app.place(square));
}

test("the board zooms and pans, a drag picks nothing, and moves are undone, looked back on and rewound", async () => {
  const app = await openTable(AGAINST_BOT);
  const { mouse } = app.page;
  const box = async () => (await app.piece("shade").boundingBox()) ?? { x: 0, y: 0, width: 0 };
  const start = await box();
  await app.piece("shade").hover();
  await mouse.wheel(0, -500);
  await expect.poll(async () => (await box()).width).toBeCloseTo(start.width * 2, 0);
  const zoomed = await box();
  await mouse.down();
  await mouse.move(zoomed.x, zoomed.y - 60, { steps: 3 });
  await mouse.up();
  expect((await box()).y).toBeLessThan(zoomed.y - 60);
  expect(await app.promptId()).toBe("figure");
  await app.press("0");
  expect(await box()).toEqual(start);

  expect(await app.button("Undo").isDisabled()).toBe(true);
  await move(app, "shade", "E6");
  await app.pick("Undo");
  expect(await squareOf(app, "shade")).toBe("B6");

  await move(app, "shade", "D6");
  await move(app, "patch", "C4");
  await app.pick("End turn");
  await app.page.locator("[role=log] li", { hasText: "Shade moves to D6" }).click();
  await app.button("Back to now").waitFor();
  expect([await squareOf(app, "shade"), await squareOf(app, "patch")]).toEqual(["D6", "A5"]);
  expect(await app.offered("piece")).toEqual([]);
  await app.expectAccessible();

  await app.button("Rewind to here").click();
  await app.pick("Rewind");
  expect((await app.log())[0]).toBe("By agreement, the game is rewound to this point.");
  expect(await app.offered("piece")).toEqual(["nightwarden", "harpoon", "patch"]);
});

test("the referee edits figures and terrain, changes a rule, and ends the game", async () => {
  const app = await openTable(AGAINST_BOT);
  const { page } = app;
  await app.pick("Referee");
  await app.pick(app.piece("enforcer"));
  await page.getByLabel("Click", { exact: true }).selectOption("3");
  await app.ready();
  await app.expectAccessible();
  await app.pick(app.place("G1"));
  await app.pick("Place Enforcer here");
  expect(await page.getByRole("alert").innerText()).toContain("Enforcer does not fit on G1.");
  await page.getByLabel("Terrain", { exact: true }).selectOption("water");
  await app.ready();
  await app.pick(page.getByRole("switch", { name: "Wall below" }));
  await app.expectAccessible();
  await app.pick("Place Enforcer here");
  expect(await app.piece("enforcer").getAttribute("aria-label")).toContain("G1, water; click 3 of 5");
  await app.pick(app.piece("lackey-1"));
  await app.pick("Knock out");

  await app.pick("Rules in play");
  await page.getByRole("switch", { name: "Team Probability Control" }).uncheck();
  await app.expectAccessible();
  await app.pick("Agree to 1 change");
  expect((await app.log()).slice(0, 4)).toEqual([
    "By agreement, Team Probability Control is turned off.",
    "The referee knocks Lackey 1 out.",
    "The referee places Enforcer on G1.",
    "The referee builds a wall between G1 and G2.",
  ]);
  expect(await page.locator(".pips").count()).toBe(0);

  await app.pick("End the game now");
  await app.pick("End the game");
  expect(await page.getByRole("dialog").innerText()).toMatch(/^You win!.*5 pts/s);
});

test("tips and rules explain things in place, and settings outlast a reload", async () => {
  const app = await openTable(AGAINST_BOT);
  const { page } = app;
  const tip = page.locator(".tip p");
  const opening = await tip.innerText();
  await app.pick(app.piece("shade"));
  expect(await tip.allInnerTexts()).not.toContain(opening);
  await page.reload();
  await app.ready();
  expect(await tip.allInnerTexts()).not.toContain(opening);
  await app.pick("No more tips");
  expect(await tip.count()).toBe(0);

  await app.pick(page.getByRole("list", { name: "Powers on this click" }).getByText("Toughness"));
  expect(await page.getByRole("dialog", { name: "Toughness" }).innerText()).toMatch(/damage/);
  await app.expectAccessible();
  await app.press("Escape");

  await app.pick("Settings");
  await page.getByLabel("Rerolls", { exact: true }).selectOption("never");
  await app.ready();
  await app.expectAccessible();
  await page.reload();
  await app.pick("Settings");
  expect(await page.getByLabel("Rerolls", { exact: true }).inputValue()).toBe("never");
  expect(await page.getByRole("switch", { name: "Show tips" }).isChecked()).toBe(false);
  await app.pick("Start the tips again");
  expect(await tip.innerText()).toBe(opening);
});

test("a turn by keyboard alone", async () => {
  const app = await openApp();
  const focused = () => app.page.evaluate(() => document.activeElement?.ariaLabel);
  await app.button("Play HeroClix").waitFor();
  while ((await focused()) !== "Play HeroClix") await app.page.keyboard.press("Tab");
  await app.press("Enter", "n", "n");
  expect(await focused()).toMatch(/^Shade; Night Patrol; B6/);
  await app.press("Enter");
  expect(await app.promptId()).toBe("action");
  await app.press("Escape");
  expect(await app.promptId()).toBe("figure");
  await app.press("Enter", "ArrowRight", "ArrowRight", "ArrowDown");
  expect(await focused()).toMatch(/^D7, hindering terrain/);
  await app.press("Enter");
  expect(await squareOf(app, "shade")).toBe("D7");
  await app.press("z");
  expect(await squareOf(app, "shade")).toBe("B6");
  await app.press("e");
  expect(await app.page.getByRole("heading", { level: 1 }).innerText()).toContain("Round 2");
});

test("a bot's turn is played back a line at a time, and can be skipped", async () => {
  const app = await openTable(AGAINST_BOT, { animated: true });
  await app.page.clock.install();
  await app.page.clock.pauseAt(Date.now() + 3_600_000);
  await app.button("End turn").click();
  await app.button("Skip ahead").waitFor();
  expect(await app.offered("piece")).toEqual([]);
  expect(await app.page.getByRole("heading", { level: 1 }).innerText()).toContain("Round 1");
  const shown = (await app.log()).length;
  await app.page.clock.runFor(1300);
  await expect.poll(async () => (await app.log()).length).toBeGreaterThan(shown);
  await app.button("Skip ahead").click();
  await app.page.clock.resume();
  await app.ready();
  expect(await app.promptId()).toBe("figure");
});

test("on a phone, squares are big enough to tap, the board pinches, and nothing runs off the side", async () => {
  const app = await openTable(AGAINST_BOT, { phone: true });
  await app.pick(app.piece("shade"));
  await app.expectNoSidewaysScroll();
  await app.expectAccessible();
  expect((await app.place("E6").boundingBox())?.width).toBeGreaterThan(24);
  const bar = await app.page.locator(".prompt-bar").boundingBox();
  expect(bar && bar.y + bar.height).toBeLessThanOrEqual(844);
  await app.pick(app.place("E6"));
  expect(await squareOf(app, "shade")).toBe("E6");
  await app.pick(app.page.locator(".log-pick").first());
  await app.button("Back to now").waitFor();
  expect(await app.page.evaluate(() => scrollY)).toBe(0);
  await app.pick("Back to now");

  const width = async () => (await app.place("D6").boundingBox())?.width ?? 0;
  const before = await width();
  const screen = await app.page.context().newCDPSession(app.page);
  const fingers = (gap: number) => [-gap, gap].map((x, id) => ({ id, x: 195 + x, y: 350 }));
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(40) });
  await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(80) });
  await expect.poll(width).toBeCloseTo(before * 2, 0);
});

test("in a hot-seat game with secrets, nothing of a seat's is fetched until its player confirms", async () => {
  const app = await openApp({ at: "/api/health" });
  const { page } = app;
  const seatsFetched = new Set<string>();
  page.on("request", (request) => {
    const seat = new URL(request.url()).searchParams.get("seat") ?? request.postDataJSON()?.seat;
    if (seat !== undefined) seatsFetched.add(String(seat));
  });
  page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => {
      const { seat } = JSON.parse(String(payload));
      if (typeof seat === "number") seatsFetched.add(String(seat));
    }),
  );
  const confirm = app.button(/^I am /);
  await app.sitDown({ game: "wizard-kings", players: ["here", "here"] });
  expect([...seatsFetched]).toEqual([]);
  await app.expectAccessible();

  await app.pick(confirm);
  expect(await app.button("Hint").count()).toBe(1);
  while (!(await confirm.isVisible())) await app.pick("Do all my set-up");
  expect([...seatsFetched]).toEqual(["0"]);
  expect(await page.locator(".board-frame, [role=log]").count()).toBe(0);
  await page.reload();
  await confirm.waitFor();
  expect([...seatsFetched]).toEqual(["0"]);
  await app.pick(confirm);
  expect([...seatsFetched]).toEqual(["0", "1"]);
});
