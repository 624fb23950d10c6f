import { describe, expect, test } from "vitest";
import { InputError } from "../../src/engine/errors.ts";
import { hookPoints, role } from "../../src/engine/points.ts";
import { rulesIn } from "../../src/engine/rule.ts";
import { changesBetween, chooseRules, parseChange } from "../../src/engine/rule-choices.ts";
import { Rulebook } from "../../src/engine/rulebook.ts";
import { setting } from "../../src/engine/settings.ts";

const makers = hookPoints({
  pieces: (table) => table.state.pieces,
  abilitiesOf: (_table, piece) => piece.abilities,
});
const roles = { actor: role("piece"), target: role("piece") };
const power = makers.value("power", "", roles);
const capped = makers.value("capped", "", roles, { additions: { most: 3, rule: "cap" }, floor: 0 });
const offers = makers.query("offers", "", roles, role("offer"));
const bell = makers.moment("bell", "", roles);

const rule = (id, hooks = [], more = {}, kind = "switch") =>
  rulesIn("Rules", kind)({ id, name: id, summary: "", hooks: () => hooks, ...more });
const ability = (id, hooks) => rule(id, hooks, {}, "ability");
const choose = (rules, ...changes) => chooseRules(rules, changes.map(parseChange));

/** The first piece acts on the second. Each is given as the abilities that it bears. */
function tableWith(rules, bearers = [[], []], ...changes) {
  const pieces = bearers.map((abilities, at) => ({ at, abilities }));
  const table = {
    state: { pieces },
    rules: new Rulebook(rules, choose(rules, ...changes).choices),
    chain: [],
  };
  return { table, context: { actor: pieces[0], target: pieces[1] } };
}

describe("a value", () => {
  test("goes through the stages in order, however its rules are listed", () => {
    const rules = [
      rule("a-clamp", [power.clamp("always", (_table, _context, _self, value) => Math.min(value, 20))]),
      rule("b-reduce", [power.reduce("always", () => 1)]),
      rule("c-multiply", [power.multiply("always", () => 2)]),
      rule("d-add", [power.add("always", () => 3)]),
      rule("e-replace", [power.replace("always", () => 10)]),
    ];
    for (const listed of [rules, rules.toReversed()]) {
      const { table, context } = tableWith(listed);
      const { parts, value } = power.explain(table, 4, context);
      expect(parts.map(({ rule, change }) => `${rule} ${change}`)).toEqual([
        "e-replace 6",
        "d-add 3",
        "c-multiply 13",
        "b-reduce -1",
        "a-clamp -5",
      ]);
      expect([value, power.of(table, 4, context)]).toEqual([20, 20]);
    }
  });

  test("within a stage goes by rule id, whoever bears the rule", () => {
    const appends = (holder, digit) => [power.replace(holder, (_t, _c, _s, value) => value * 10 + digit)];
    const rules = [
      ability("c", appends("actor", 3)),
      rule("b", appends("always", 2)),
      ability("a", appends("target", 1)),
    ];
    const { table, context } = tableWith(rules, [["c"], ["a"]]);
    expect(power.of(table, 0, context)).toBe(123);
  });

  test("takes an ability only from the role that it names, and not when it is banned", () => {
    const rules = [ability("strong", [power.add("actor", () => 2)])];
    const powerWith = (...given) => {
      const { table, context } = tableWith(rules, ...given);
      return power.of(table, 1, context);
    };
    expect(powerWith([["strong"], []])).toBe(3);
    expect(powerWith([[], ["strong"]])).toBe(1);
    expect(powerWith([["strong"], []], "strong=off")).toBe(1);
  });

  test("counts a unique addition once, from the first bearer that gives it", () => {
    const rules = [
      ability("choir", [power.add("anyone", () => 10)]),
      ability("solo", [power.add("anyone", (_t, _c, self) => self.at || undefined, { unique: true })]),
    ];
    const { table, context } = tableWith(rules, Array(3).fill(["solo", "choir"]));
    expect(power.of(table, 0, context)).toBe(31);
  });

  test.each([
    [[2, 2], 0, 13],
    [[-2, -2], 0, 7],
    [[5, -3], 0, 12],
    [[2, 2], 5, 18],
  ])("holds the additions %j to their limit, but not an unlimited %i", (amounts, unlimited, value) => {
    const rules = [
      ...amounts.map((amount, at) => rule(`add-${at}`, [capped.add("always", () => amount)])),
      rule("free", [capped.add("always", () => unlimited, { unlimited: true })]),
    ];
    const { table, context } = tableWith(rules);
    const explained = capped.explain(table, 10, context);
    expect(explained.value).toBe(value);
    expect(explained.parts.reduce((sum, { change }) => sum + change, 10)).toBe(value);
  });

  test("is raised to its floor before the clamps see it", () => {
    const rules = [
      rule("armour", [capped.reduce("always", () => 5)]),
      rule("graze", [capped.clamp("always", (_t, _c, _s, value) => value + 1)]),
    ];
    const { table, context } = tableWith(rules);
    expect(capped.of(table, 2, context)).toBe(1);
  });
});

test("a query gives its answers by rule id, leaving out rules that have none", () => {
  const rules = [
    rule("c", [offers.give("always", () => "third")]),
    rule("a", [offers.give("always", () => undefined)]),
    ability("b", [offers.give("actor", () => "second")]),
  ];
  const { table, context } = tableWith(rules, [["b"], []]);
  expect(offers.all(table, context)).toEqual(["second", "third"]);
  expect(offers.first(table, context)).toBe("second");
});

describe("a moment", () => {
  test("does not trigger a rule again within its own chain, but does the next time", () => {
    const heard = [];
    const echoes = (id) =>
      rule(id, [
        bell.on("always", (table, context) => {
          heard.push(table.chain.join(">"));
          return bell.run(table, context);
        }),
      ]);
    const { table, context } = tableWith([echoes("a"), echoes("b")]);
    expect([...bell.run(table, context)]).toEqual([]);
    expect(heard).toEqual(["a", "a>b", "b", "b>a"]);
    expect(table.chain).toEqual([]);
  });

  test("passes over a piece that an earlier rule has robbed of its ability", () => {
    const heard = [];
    const rules = [
      rule("a-thief", [bell.on("always", (_table, { target }) => void target.abilities.pop())]),
      ability("b-ear", [bell.on("anyone", (_table, _context, self) => void heard.push(self.at))]),
    ];
    const { table, context } = tableWith(rules, [["b-ear"], ["b-ear"], ["b-ear"]]);
    bell.run(table, context).next();
    expect(heard).toEqual([0, 2]);
  });
});

describe("choosing rules", () => {
  const settings = {
    size: setting.number("Size", 2, { min: 1, max: 5 }),
    edition: setting.choice("Edition", ["new", "old"]),
    loud: setting.flag("Loud", false),
  };
  const rules = [
    rule("roof", [], { needs: ["walls"] }),
    rule("walls", [], { needs: ["floor"] }),
    rule("floor", [], { settings, hooks: ({ size }) => [power.add("always", () => size)] }),
    rule("ground", [], {}, "fixed"),
  ];

  test("turns off, with a notice, whatever needs a rule that is off", () => {
    const { choices, notices } = choose(rules, "floor=off");
    expect(Object.values(choices).map(({ on }) => on)).toEqual([false, false, false, true]);
    expect(notices).toEqual([
      "walls is off too, because it needs floor.",
      "roof is off too, because it needs walls.",
    ]);
  });

  test("names a conflict", () => {
    const rivals = [...rules, rule("sky", [], { conflicts: ["roof"] })];
    expect(() => choose(rivals)).toThrow("sky cannot be played with roof");
    expect(choose(rivals, "walls=off").choices.sky.on).toBe(true);
  });

  test("reads settings loosely, lets the last change win, and hands them to the hooks", () => {
    const changes = ["floor.size=1", " Floor . SIZE = 4", "floor.edition=OLD", "floor.loud=yes"];
    expect(changesBetween(choose(rules).choices, choose(rules, ...changes).choices)).toEqual([
      { rule: "floor", setting: "size", value: 4 },
      { rule: "floor", setting: "edition", value: "old" },
      { rule: "floor", setting: "loud", value: true },
    ]);
    const { table, context } = tableWith(rules, undefined, ...changes);
    expect(power.of(table, 0, context)).toBe(4);
  });

  test.each([
    ["flor=off", 'Did you mean "floor"?'],
    ["floor.sise=2", 'Did you mean "size"?'],
    ["floor.size=6", "from 1 to 5"],
    ["floor.size=1.5", "whole number"],
    ["floor.edition=next", "new or old"],
    ["floor=maybe", "on or off"],
    ["ground=off", "is fixed"],
    ["floor", "is not a change"],
  ])("refuses %s", (change, message) => {
    expect(() => choose(rules, change)).toThrow(InputError);
    expect(() => choose(rules, change)).toThrow(message);
  });

  test("a switch added since a game was saved stays out of it, and a new ability or fixed rule applies", () => {
    const book = new Rulebook([...rules, ability("wings", [])], {});
    expect(["floor", "ground", "wings"].map((id) => book.isOn(id))).toEqual([false, true, true]);
  });
});
