import { type Hook, type PointInfo, type Rule, STAGES } from "./rule.ts";
import { defaultSettings, type RuleChoices } from "./rule-choices.ts";

export interface Handler extends Hook {
  rule: string;
  /** Its place in the order of all hooks: by stage, then by rule id. */
  order: number;
}

/** A handler, and the piece that it runs for. */
export interface Call {
  handler: Handler;
  self: unknown;
}

export interface PointHandlers {
  always: Call[];
  /** Filed by ability, so that the cost of a lookup does not grow with the abilities loaded. */
  held: Array<{ holder: string; byAbility: Map<string, Handler[]> }>;
}

/** The rules in play, resolved once. */
export class Rulebook {
  readonly choices: RuleChoices;
  readonly #inPlay = new Set<string>();
  readonly #own = new Set<string>();
  readonly #handlers = new Map<PointInfo, PointHandlers>();

  constructor(rules: readonly Rule[], choices: RuleChoices) {
    this.choices = choices;
    const hooks: Array<Hook & { rule: string }> = [];
    for (const rule of rules) {
      // A switch that a saved game has never heard of was not part of that game.
      if (!(choices[rule.id]?.on ?? rule.kind !== "switch")) continue;
      this.#inPlay.add(rule.id);
      if (rule.own) this.#own.add(rule.id);
      const settings = { ...defaultSettings(rule), ...choices[rule.id]?.settings };
      hooks.push(...rule.hooks(settings).map((hook) => ({ ...hook, rule: rule.id })));
    }
    hooks.sort((a, b) => stageOf(a) - stageOf(b) || Number(a.rule > b.rule) - Number(a.rule < b.rule));
    for (const [order, { point, holder, stage, unique, unlimited, run, rule }] of hooks.entries()) {
      // Spelled out, so that every handler has one shape and the hot loops stay monomorphic.
      this.#file({ point, holder, stage, unique, unlimited, run, rule, order });
    }
  }

  isOn(id: string): boolean {
    return this.#inPlay.has(id);
  }

  isOwn(id: string): boolean {
    return this.#own.has(id);
  }

  handlersAt(point: PointInfo): PointHandlers | undefined {
    return this.#handlers.get(point);
  }

  #file(handler: Handler): void {
    const handlers = this.#handlers.get(handler.point) ?? { always: [], held: [] };
    this.#handlers.set(handler.point, handlers);
    if (handler.holder === "always") {
      handlers.always.push({ handler, self: undefined });
      return;
    }
    let group = handlers.held.find(({ holder }) => holder === handler.holder);
    if (!group) {
      group = { holder: handler.holder, byAbility: new Map() };
      handlers.held.push(group);
    }
    group.byAbility.set(handler.rule, [...(group.byAbility.get(handler.rule) ?? []), handler]);
  }
}

function stageOf(hook: Hook): number {
  return hook.stage ? STAGES.indexOf(hook.stage) : 0;
}
