import { unescape as percentDecoded } from "node:querystring";
import * as z from "zod";
import type { SettingStore } from "../../store/setting-store.ts";
import { Refusal, saving } from "../refusal.ts";
import type { Service, WebhookSetting, WebhookStatus } from "./protocol.ts";

export const webhookSetting: z.ZodType<WebhookSetting> = z.strictObject({
  service: z.enum(["discord", "slack", "ntfy"]),
  url: z.url({ protocol: /^https?$/, error: "It must be an address that starts with https://." }).max(2000),
});

const SETTING = "webhook";
const PATIENCE_MS = 10_000;
const JSON_TYPE = "application/json";
const SLACK_ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/** Players choose the names in a message, so none may become a mention, a link or formatting. */
const MESSAGES: Record<Service, (text: string, link: string) => { type: string; body: string }> = {
  discord: (text, link) => ({
    type: JSON_TYPE,
    body: JSON.stringify({
      content: `${text.replace(/[\\*_~`|<>[\]#]|:(?=\/)/g, "\\$&")}\n<${link}>`,
      allowed_mentions: { parse: [] },
    }),
  }),
  slack: (text, link) => ({
    type: JSON_TYPE,
    body: JSON.stringify({
      text: `${text.replace(/[&<>]/g, (sign) => SLACK_ESCAPES[sign] ?? "")}\n${link}`,
      mrkdwn: false,
    }),
  }),
  ntfy: (text, link) => ({ type: "text/plain; charset=utf-8", body: `${text}\n${link}` }),
};

/** The one address outside that the server ever calls, and only if the host sets it. */
export class Webhook {
  readonly #store: SettingStore;
  #setting: WebhookSetting | null;
  #trouble: string | null = null;

  private constructor(store: SettingStore, setting: WebhookSetting | null) {
    this.#store = store;
    this.#setting = setting;
  }

  static async load(store: SettingStore): Promise<Webhook> {
    return new Webhook(store, webhookSetting.safeParse(await store.read(SETTING)).data ?? null);
  }

  get status(): WebhookStatus {
    const setting = this.#setting;
    return {
      set: setting && { service: setting.service, host: new URL(setting.url).host },
      trouble: this.#trouble,
    };
  }

  get isSet(): boolean {
    return this.#setting !== null;
  }

  async set(setting: WebhookSetting | null): Promise<void> {
    await saving(this.#store.write(SETTING, setting));
    this.#setting = setting;
    this.#trouble = null;
  }

  /** Throws a Refusal if it does not arrive. */
  async say(text: string, link: string): Promise<void> {
    if (!this.#setting) throw new Refusal(400, "No webhook has been set.");
    this.#trouble = await post(this.#setting, text, link);
    if (this.#trouble) throw new Refusal(502, this.#trouble);
  }
}

/** Gives what went wrong, in words that leave out the URL. */
async function post({ service, url }: WebhookSetting, text: string, link: string): Promise<string | null> {
  const { type, body } = MESSAGES[service](text, link);
  const address = new URL(url);
  const { host, username, password } = address;
  const login = Buffer.from(`${percentDecoded(username)}:${percentDecoded(password)}`).toString("base64");
  const headers = {
    "content-type": type,
    ...((username || password) && { authorization: `Basic ${login}` }),
  };
  Object.assign(address, { username: "", password: "" });
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const reply = await fetch(address, { method: "POST", headers, body, redirect: "manual", signal });
    await reply.body?.cancel();
    return reply.ok ? null : `${host} refused the message, with status ${reply.status}.`;
  } catch {
    return `${host} could not be reached.`;
  }
}
