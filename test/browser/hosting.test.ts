import { expect, test } from "vitest";
import { openApp, openScreen } from "./harness.ts";

test("the host makes a member's link, and each of them and a visitor is offered only what they may do", async () => {
  const host = await openApp({ reachable: true });
  const { page, server } = host;
  await page.getByRole("link", { name: "Members and reminders" }).click();
  await page.getByLabel("Name").fill("Ann");
  await page.keyboard.press("Enter");
  const link = await page.getByRole("textbox", { name: "Ann's link" }).inputValue();
  await host.button("Copy Ann's link").click();
  await page.getByText("Copied").waitFor();
  await page.getByLabel("Webhook URL").fill("a typo");
  await host.button("Turn on").click();
  expect(await page.getByRole("alert").innerText()).toContain("starts with https://");
  await host.expectAccessible();
  const { id } = await (
    await page.request.post(`${server.url}/api/campaigns`, { data: { game: "brikwars", name: "Winter" } })
  ).json();

  const ann = await openScreen(server, link, { phone: true });
  await ann.page.getByText("Welcome, Ann.").waitFor();
  expect(ann.page.url()).toBe(`${server.url}/`);
  expect(await ann.button(/^Play /).count()).toBe(0);
  await ann.page.getByRole("link", { name: "Open Winter" }).click();
  await ann.button("Add a warband").click();
  await ann.button("Join").click();
  await ann.page.getByRole("rowheader").getByRole("link").waitFor();
  await ann.page.getByRole("rowheader").getByRole("link").click();
  expect(await ann.button("Recruit").isEnabled()).toBe(true);
  expect(await ann.button(/^(Adjust|Correct)/).count()).toBe(0);

  await page.goto(`${server.url}/campaigns/${id}/1`);
  await page.getByLabel("Played by").waitFor();
  await Promise.all([page.waitForResponse(/owners$/), page.getByLabel("Played by").selectOption("The host")]);
  await ann.page.reload();
  expect(await ann.button("Recruit").isEnabled()).toBe(false);

  await page.goto(`${server.url}/host`);
  await host.button("New link for Ann").click();
  await host.button("Make a new link").click();
  await page.getByRole("textbox", { name: "Ann's link" }).waitFor();
  await ann.page.goto(link);
  expect(await ann.page.getByRole("alert").innerText()).toContain("This link has been replaced");
  await ann.page.goto(server.url);
  await ann.page.getByText("open the link that the host sent you").waitFor();
  expect(await ann.page.getByText("Winter").count()).toBe(0);
  await ann.expectNoSidewaysScroll();
});
