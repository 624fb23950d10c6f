/** Real Chromium against the real built server. Run `npm run build` first; `npm test` does. */
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import axe from "axe-core";
import { type Browser, chromium, type Locator, type Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { findBrowser } from "../../scripts/browser.js";
import { PACKAGE_ROOT } from "../../src/formats/reading/files.ts";
import type { NewTable } from "../../src/server/protocol.ts";
import { scratchFolder } from "../support/scratch.ts";

/** Only there to stop a hang. */
const PATIENCE_MS = 60_000;

/** This list replaces Playwright's own, so it repeats those of its entries that keep the browser off the network. */
const NEEDLESS_FEATURES = [
  ...["AimEnabled", "HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades", "LensOverlay", "MediaRouter"],
  ...["NetworkTimeServiceQuerying", "OptimizationHints", "DestroyProfileOnBrowserClose", "PaintHolding"],
  // Even headless, each window would otherwise start a process to draw an address bar.
  ...[
    "InitialWebUI",
    "PreloadTopChromeWebUI",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxFullPopup",
    "WebUIOmniboxPopup",
  ],
];

const QUIET_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-component-update",
  "--disable-sync",
  // Nothing but loopback can be reached. Intercepting each request to the same end would slow them all.
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
  // A test's page, like its server, is gone before optimising its code would pay.
  "--js-flags=--no-turbofan",
  `--disable-features=${NEEDLESS_FEATURES.join(",")}`,
];

export class Server {
  url = "";
  complaints = "";
  /** Empty unless the server is reachable. */
  hostLink = "";
  readonly data = scratchFolder();
  readonly #options: string[];
  #process?: ChildProcess;

  /** One that is `reachable` still listens on loopback, but takes nobody for the host without their link. */
  constructor(seed: number, reachable = false) {
    this.#options = [
      "--seed",
      String(seed),
      "--json",
      ...(reachable ? ["--url", "http://club.example"] : []),
    ];
    onTestFinished(() => this.kill());
  }

  /** After a kill, it comes back with the same port and data. */
  async start() {
    const port = this.url ? new URL(this.url).port : "0";
    const options = ["--port", port, "--data", this.data, ...this.#options];
    const child = spawn(
      process.execPath,
      ["--no-opt", join(PACKAGE_ROOT, "dist/houserules.js"), "serve", ...options],
      {
        stdio: ["ignore", "pipe", "pipe"],
      },
    );
    this.#process = child;
    child.stderr.on("data", (text) => {
      this.complaints += text;
    });
    let printed = "";
    for await (const line of createInterface(child.stdout)) {
      printed += line;
      if (!line.endsWith("}")) continue;
      const { url, hostLink } = JSON.parse(printed);
      this.url = url;
      this.hostLink = hostLink?.replace("http://club.example", url) ?? "";
      return;
    }
    throw new Error(`The server did not start. Has "npm run build" been run?\n${this.complaints}`);
  }

  async kill() {
    const child = this.#process;
    this.#process = undefined;
    if (child?.kill("SIGKILL")) await once(child, "exit");
  }
}

/** One for all the files that a worker runs. It ends when the worker does, with the pipe that drives it. */
let browser: Promise<Browser> | undefined;

/**
 * A fresh server, and a browser at its home page, or `at` another, with playback set to instant. The test fails if the page
 * throws, breaks its content security policy, or asks anything of another server.
 */
export async function openApp({
  seed,
  reachable,
  at = "/",
  ...screen
}: Screen & { seed?: number; reachable?: boolean; at?: string } = {}) {
  const server = await startServer(seed, reachable);
  const app = await openScreen(server, server.hostLink || server.url + at, screen);
  await app.page.waitForURL(server.url + at);
  return app;
}

/** The same, straight at a new table. The home page would have the server load all five games. */
export async function openTable(table: NewTable, { seed, ...screen }: Screen & { seed?: number } = {}) {
  const server = await startServer(seed);
  const app = await openScreen(server, `${server.url}/api/health`, screen);
  await app.sitDown(table);
  return app;
}

async function startServer(seed = 1, reachable = false) {
  const server = new Server(seed, reachable);
  browser ??= chromium.launch({ executablePath: findBrowser(), args: QUIET_FLAGS });
  await server.start();
  return server;
}

interface Screen {
  phone?: boolean;
  animated?: boolean;
}

/** Another person's browser, at a link. */
export async function openScreen(
  server: Server,
  link: string,
  { phone = false, animated = false }: Screen = {},
) {
  const { origin } = new URL(link);
  const context = await (await browser).newContext({
    viewport: phone ? { width: 390, height: 844 } : { width: 1440, height: 900 },
    hasTouch: phone,
    isMobile: phone,
    reducedMotion: animated ? "no-preference" : "reduce",
    storageState: {
      cookies: [],
      origins: animated ? [] : [{ origin, localStorage: [{ name: "speed", value: '"instant"' }] }],
    },
  });
  context.setDefaultTimeout(PATIENCE_MS);
  const faults: string[] = [];
  context.on("request", (request) => {
    if (new URL(request.url()).origin !== origin) faults.push(`A request for ${request.url()}`);
  });
  context.on("weberror", (fault) => faults.push(String(fault.error().stack)));
  context.on("console", (message) => {
    if (message.type() === "error" && !/^(Failed to load|WebSocket connection)/.test(message.text()))
      faults.push(message.text());
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
    expect(server.complaints).not.toMatch(/Error/);
  });
  const page = await context.newPage();
  await page.goto(link);
  return new App(page, server, phone);
}

/** What a player sees and does. Each action waits until the table wants something of them again. */
export class App {
  readonly page: Page;
  readonly server: Server;
  /** Others play at other screens, so an action may end with the turn theirs. */
  waitsForOthers = false;
  readonly #touch: boolean;

  constructor(page: Page, server: Server, touch: boolean) {
    this.page = page;
    this.server = server;
    this.#touch = touch;
  }

  /** A short cut past the home page and Customise. */
  async sitDown(table: NewTable) {
    const reply = await this.page.request.post(`${this.server.url}/api/tables`, { data: table });
    expect(reply.ok(), await reply.text()).toBe(true);
    await this.page.goto(`${this.server.url}/tables/${(await reply.json()).id}`);
    await this.ready();
  }

  /** Until there is a prompt, a roll, a result, or a device to pass. */
  async ready() {
    const state = this.waitsForOthers ? "still" : "ready";
    await this.page.locator(`main[data-${state}=true], .pass-screen button:enabled`).waitFor();
  }

  piece(id: string) {
    return this.page.locator(`[data-piece="${id}"]`);
  }

  place(name: string) {
    return this.page.locator(`[data-place="${name}"]`);
  }

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** The pieces or places that would answer the prompt. */
  offered(kind: "piece" | "place") {
    return this.page
      .locator(`.offered[data-${kind}]`)
      .evaluateAll((spots, name) => spots.map((spot) => String(spot.getAttribute(name))), `data-${kind}`);
  }

  /** Clicks or taps something, or the button of that name. */
  async pick(target: Locator | string | RegExp) {
    const locator = typeof target === "string" || target instanceof RegExp ? this.button(target) : target;
    await (this.#touch ? locator.tap() : locator.click());
    await this.ready();
  }

  async press(...keys: string[]) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.ready();
    }
  }

  /** With "our own dice". */
  async roll(...faces: number[]) {
    for (const face of faces) await this.button(`Rolled a ${face}`).click();
    await this.pick("Use this roll");
  }

  prompt() {
    return this.page.locator(".prompt-bar [role=status]").innerText();
  }

  /** The id of the prompt on show, if any. */
  promptId() {
    return this.page.locator("main").getAttribute("data-prompt");
  }

  /** The latest lines, latest first. */
  log() {
    return this.page.locator("[role=log] li").allTextContents();
  }

  async expectAccessible() {
    if (!(await this.page.evaluate("'axe' in window"))) await this.page.evaluate(axe.source);
    // Popovers lie outside the page's landmarks, as they should. Listing all that passes would take longer than checking it.
    const run = `axe.run({
      resultTypes: ["violations"],
      rules: { region: { enabled: !document.querySelector(".popover") } },
    }).then(({ violations }) => violations)`;
    const violations = await this.page.evaluate<axe.Result[]>(run);
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  }

  async expectNoSidewaysScroll() {
    const width = await this.page.evaluate(() => document.documentElement.scrollWidth);
    expect(width).toBeLessThanOrEqual(this.page.viewportSize()?.width ?? 0);
  }
}
