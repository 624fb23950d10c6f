import { encode } from "uqr";
import { expect, test } from "vitest";
import { type App, openApp, openScreen } from "./harness.ts";
import { join, sitApart } from "./two-screens.ts";

const says = (app: App, words: string) => app.page.locator(".prompt-bar", { hasText: words }).waitFor();

async function move(app: App, figure: string, square: string) {
  await app.pick(app.piece(figure));
  await app.pick(app.place(square));
}

test("an invited player reads the rules, joins, talks, agrees to an undo, comes back to a replay, and resigns", async () => {
  const host = await openApp({ reachable: true });
  host.waitsForOthers = true;
  await host.page.getByRole("link", { name: "Invite to HeroClix" }).click();
  await host.page.getByRole("switch", { name: "Team Probability Control" }).uncheck();
  await host.pick("Start the game");
  const invitation = await host.page
    .getByRole("textbox", { name: "Invitation for Royal Escort" })
    .inputValue();
  await host.expectAccessible();
  await host.pick("Close");

  const guest = await openScreen(host.server, invitation, { phone: true, animated: true });
  const differences = guest.page.getByRole("list", { name: "Differences" });
  expect(await differences.innerText()).toBe("Team Probability Control is off");
  await guest.expectAccessible();
  await join(guest, "Ben");
  await guest.page.getByLabel("Message", { exact: true }).fill("<b>Good luck</b>");
  await guest.pick("Send");
  await host.page.getByRole("region", { name: "Messages" }).getByText("<b>Good luck</b>").waitFor();
  expect([await host.page.title(), await guest.page.title()].map((title) => title.split(" · ")[0])).toEqual([
    "Your turn",
    "First Patrol",
  ]);

  await host.pick("End turn");
  await says(guest, "Your decision");
  await host.pick("Ask to undo");
  await says(guest, "Night Patrol asks to take back their last move");
  await guest.expectNoSidewaysScroll();
  await guest.pick("Accept");
  await says(host, "Your decision");

  await guest.page.goto(host.server.url);
  await guest.page.getByRole("region", { name: "Games you have joined" }).waitFor();
  await move(host, "shade", "E6");
  await move(host, "patch", "C4");
  await host.pick("End turn");
  await guest.page.reload();
  await guest.page.getByRole("link", { name: "Take your turn" }).waitFor();
  expect(await guest.page.title()).toBe("Your turn (1) · Houserules");
  // The invitation is spent, but this browser knows what it became.
  await guest.page.clock.install();
  await guest.page.clock.pauseAt(Date.now() + 3_600_000);
  await guest.page.goto(invitation, { waitUntil: "commit" });
  await expect
    .poll(
      async () => {
        await guest.page.clock.runFor(100);
        return guest.button("Skip ahead").isVisible();
      },
      { timeout: 60_000 },
    )
    .toBe(true);
  expect((await guest.log()).join()).not.toContain("Patch moves to C4");
  await guest.button("Skip ahead").click();
  await guest.page.clock.resume();
  await says(guest, "Your decision");
  expect((await guest.log()).join()).toContain("Patch moves to C4");

  await guest.pick("Players");
  await guest.expectAccessible();
  await guest.pick("Resign");
  await guest.pick(
    guest.page.getByRole("dialog", { name: "Resign?" }).getByRole("button", { name: "Resign" }),
  );
  await host.page.getByRole("dialog", { name: "You win!" }).getByText("Royal Escort resigned.").waitFor();
  await host.pick("Rematch");
  await guest.pick(guest.page.getByRole("link", { name: "Go to the rematch" }));
  await says(guest, "Waiting for Night Patrol");
}, 0);

test("the host hands an absent seat to a bot, and its player takes it back", async () => {
  const { host, guest, line } = await sitApart({ game: "heroclix" });
  line.cut();
  await host.pick("Players");
  await host.pick("Hand to a bot: Royal Escort");
  await host.pick("Close");
  await host.pick("End turn");
  await host.page.getByRole("heading", { name: /Round 2/ }).waitFor();
  line.mend();
  await guest.pick("Take my seat back");
  await says(host, "Your decision");
  await host.pick("End turn");
  await says(guest, "Your decision");
}, 0);

test("on club night, phones take seats and forces from the big screen's code, and it shows no secret", async () => {
  const host = await openApp({ reachable: true });
  const { page, server } = host;
  await page.getByRole("link", { name: "Customise Wizard Kings" }).click();
  for (const seat of ["Seat 1", "Seat 2"])
    await page.getByRole("group", { name: seat }).getByLabel("Player").selectOption("invited");
  await page.getByRole("switch", { name: "Club night" }).check();
  await host.button("Start the game").click();
  const address = await page.getByRole("link", { name: "Open the big screen" }).getAttribute("href");
  await page.goto(server.url + address);
  const drawn = await page.getByRole("img", { name: "QR code" }).locator("path").getAttribute("d");
  const link = server.url + address.replace("?screen", "");
  expect(drawn.split("M").length - 1).toBe(encode(link, { ecc: "M" }).data.flat().filter(Boolean).length);

  const ann = await openScreen(server, link, { phone: true });
  await ann.page.getByLabel("Your force").selectOption({ label: "Elves" });
  await ann.expectNoSidewaysScroll();
  await join(ann, "Ann");
  await page.getByText("Elves (Ann)").waitFor();
  await host.expectAccessible();
  await host.button("Begin now").click();
  await ann.pick("Do all my set-up");

  await page.locator(".wk-stand").first().waitFor();
  await page.getByRole("heading", { name: /Turn 1/, level: 1 }).waitFor();
  await ann.page.getByRole("heading", { name: /Turn 1/, level: 1 }).waitFor();
  const facesOn = (app: App) => app.page.locator('.wk-stand [aria-label*=" of Elves at "]').count();
  expect([await facesOn(host), (await facesOn(ann)) > 3]).toEqual([0, true]);
  await page.getByText("Scan to take a seat").waitFor();
  await host.expectAccessible();
}, 0);
