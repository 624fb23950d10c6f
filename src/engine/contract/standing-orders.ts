import { InputError, must } from "../errors.ts";
import { requireName } from "../names.ts";
import type { Prompt } from "../procedure.ts";
import { readSetting, type Settings, type SettingValue, type ValuesOf } from "../settings.ts";
import type { Table } from "../table.ts";

/** What a game lets a player settle in advance, so that a long exchange need not wait for them at every step. */
export interface StandingOrders<T extends Table = Table, S extends Settings = Settings> {
  /** What one set of orders lasts for: "battle". */
  noun: string;
  summary: string;
  settings: S;
  /** Tells the one under way from every other, by public facts. Null if there is none. */
  occasion(table: T): string | null;
  /**
   * The option that the orders pick, or undefined to ask the player. It must depend on public facts alone, since
   * opponents can see whether the game waited.
   */
  answer(table: T, prompt: Prompt, orders: ValuesOf<S>): unknown;
}

/** Orders as a player gives them. */
export interface Orders {
  settings: Record<string, SettingValue>;
  /** They end with the occasion under way, and otherwise stand until they are taken back. */
  once: boolean;
}

export interface KeptOrders {
  settings: Record<string, SettingValue>;
  occasion: string | null;
}

/** Settings that are left out take their defaults. */
export function readOrders(
  game: { standingOrders?: StandingOrders },
  table: Table,
  orders: Orders,
): KeptOrders {
  const kind = game.standingOrders;
  if (!kind) throw new InputError("This game has no standing orders.");
  const occasion = orders.once ? kind.occasion(table) : null;
  if (orders.once && occasion === null) throw new InputError(`No ${kind.noun} is under way.`);
  const settings = Object.fromEntries(
    Object.entries(kind.settings).map(([name, spec]) => [name, spec.default]),
  );
  for (const [typed, value] of Object.entries(orders.settings)) {
    const name = requireName("order", typed, Object.keys(settings));
    settings[name] = readSetting(name, must(kind.settings[name], "setting"), value);
  }
  return { settings, occasion };
}
