/** A host and a guest, each in a browser of their own. */
import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished } from "vitest";
import type { NewTable } from "../../src/server/protocol.ts";
import { type App, openApp, openScreen } from "./harness.ts";

/** Drawing is most of what these tests cost. */
const SMALL_SCREEN = { width: 900, height: 600 };

/** A way to the server on another port, which can be cut. */
async function lineTo(url: string) {
  const sockets = new Set<Socket>();
  let isCut = false;
  const relay = createServer((near) => {
    if (isCut) return near.destroy();
    const far = connect(Number(new URL(url).port), "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from.setNoDelay());
      from
        .on("error", () => {})
        .on("close", () => to.destroy())
        .pipe(to);
    }
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");
  function cut() {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  }
  onTestFinished(() => {
    cut();
    relay.close();
  });
  return { url: `http://127.0.0.1:${relay.address().port}`, cut, mend: () => (isCut = false) };
}

export async function join(guest: App, name: string) {
  await guest.page.getByLabel("Your name").fill(name);
  await guest.button("Join the game").click();
  guest.waitsForOthers = true;
}

/** The host has the first seat, and Ben has joined the second by its invitation. */
export async function sitApart(table: NewTable, { seed = 1 } = {}) {
  const host = await openApp({ seed, reachable: true });
  host.waitsForOthers = true;
  await host.page.setViewportSize(SMALL_SCREEN);
  await host.sitDown({ ...table, players: ["here", "invited"] });
  const invitation = await host.page.getByRole("textbox", { name: /^Invitation/ }).inputValue();
  await host.pick("Close");
  const line = await lineTo(host.server.url);
  const guest = await openScreen(host.server, invitation.replace(host.server.url, line.url));
  await guest.page.setViewportSize(SMALL_SCREEN);
  await join(guest, "Ben");
  await guest.ready();
  return { host, guest, line };
}

type Screens = Awaited<ReturnType<typeof sitApart>>;

const isWanted = (app: App) => app.page.locator("main[data-ready=true]").isVisible();

async function nextToPlay({ host, guest }: Screens): Promise<App> {
  for (let pause = 10; pause < 30_000; pause *= 1.5) {
    for (const app of [host, guest]) if (await isWanted(app)) return app;
    await sleep(pause);
  }
  throw new Error(`Nobody is asked anything: "${await host.prompt()}", "${await guest.prompt()}"`);
}

/**
 * Plays to the end, a step at a time. On the way each page is reloaded at its own prompt, and the guest's line is
 * cut while the host plays. Gives the result that both are shown.
 */
export async function playOut(screens: Screens, step: (app: App) => Promise<unknown>): Promise<string> {
  const { host, guest, line } = screens;
  const reloaded = new Set<App>();
  let hasDropped = false;
  for (let steps = 0; ; steps++) {
    expect(steps).toBeLessThan(600);
    const app = await nextToPlay(screens);
    if (await app.page.locator(".results").isVisible()) break;
    if (steps > 4 && !reloaded.has(app)) {
      reloaded.add(app);
      const [latest] = await app.log();
      await app.page.reload();
      await app.ready();
      expect(await app.log()).toContain(latest);
    } else if (reloaded.size === 2 && !hasDropped && app === host) {
      hasDropped = true;
      line.cut();
      await guest.page.getByText("reconnecting…").waitFor();
      await host.page.getByRole("img", { name: "Away" }).waitFor();
      const [latest] = await host.log();
      while ((await isWanted(host)) && (await host.log())[0] === latest) await step(host);
      line.mend();
      await host.page.getByRole("img", { name: "Here" }).waitFor();
      await guest.ready();
    } else {
      await step(app);
    }
  }
  expect([reloaded.size, hasDropped]).toEqual([2, true]);
  const [told, alsoTold] = await Promise.all(
    [host, guest].map((app) => app.page.locator(".dialog .sentence").innerText()),
  );
  expect(alsoTold).toBe(told);
  expect((await guest.log())[0]).toBe((await host.log())[0]);
  return told;
}
