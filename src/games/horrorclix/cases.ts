import { NOWHERE, parseSquare, squareName } from "../../boards/square/squares.ts";
import { groundFacts } from "../clix/cases.ts";
import { actionsLeft } from "./base/actions.ts";
import { furnish } from "./base/set-up.ts";
import { twistOf } from "./base/twists.ts";
import { attackOf, damageOf, defenseOf, isBlooded, rangeOf } from "./base/values.ts";
import type { CaseFile } from "./files/case-file.ts";
import { setTokens, tokensOf } from "./model/course.ts";
import { gridOf, placeOf, victimName } from "./model/map.ts";
import { isOnMap, isVulnerable, powersOf, printedValue } from "./model/monsters.ts";
import { speedValue } from "./model/points.ts";
import { scoreOf } from "./model/score.ts";
import type { Monster, Table } from "./model/state.ts";

/** Sets out a case that starts in mid-game. One that starts at set-up is already as it should be. */
export function arrange(table: Table, { monsters, victims, start, round, active }: CaseFile): void {
  if (start === "set-up") return;
  const { state } = table;
  state.phase = start === "suspense" ? "reveal" : start;
  state.round = start === "round-start" ? round - 1 : round;
  state.active = active;
  furnish(table);
  for (const [index, figure] of state.monsters.entries()) {
    const { at = "", click, tokens, flipped, soaring, victims: held = 0, corners } = monsters[index] ?? {};
    const tokensHeld = Array<number>(held).fill(victims.length);
    Object.assign(figure, {
      status: "alive",
      at: parseSquare(at),
      click,
      tokens,
      flipped,
      soaring,
      victims: tokensHeld,
    });
    if (corners) setTokens(table, figure.owner, corners);
  }
  state.victims = victims.map((victim, kind) => ({
    id: `victim-${kind + 1}`,
    at: parseSquare(victim.at) ?? NOWHERE,
    kind: victim["face-down"] ? null : kind,
  }));
  state.unseen = victims.flatMap((victim, kind) => (victim["face-down"] ? kind : []));
  for (const player of state.players) {
    const card = player.crypt.find((id) => twistOf(table, id).kind === "subplot");
    if (card === undefined) continue;
    player.subplot = { card, archetype: victims[0]?.name ?? null };
    player.crypt = player.crypt.filter((id) => id !== card);
  }
}

function factsAbout(table: Table, figure: Monster): Record<string, unknown> {
  const { status, click, tokens, side, flipped, soaring, insane } = figure;
  return {
    status,
    click,
    tokens,
    side,
    flipped,
    soaring,
    insane,
    at: isOnMap(figure) ? squareName(figure.at) : null,
    victims: figure.victims.length,
    corners: tokensOf(table, figure.owner),
    blooded: isBlooded(table, figure),
    vulnerable: isVulnerable(figure),
    powers: powersOf(table, figure)
      .filter((id) => table.rules.isOn(id))
      .sort(),
    speed: speedValue.of(table, printedValue(table, figure, "speed"), { figure }),
    attack: attackOf(table, figure),
    defense: defenseOf(table, { figure, hindered: false }),
    damage: damageOf(table, figure),
    range: rangeOf(table, figure),
  };
}

export function facts(table: Table): Record<string, unknown> {
  const { state, content } = table;
  return {
    ...Object.fromEntries(state.monsters.map((figure) => [figure.id, factsAbout(table, figure)])),
    ...groundFacts(gridOf(table)),
    active: state.active,
    order: state.order,
    "actions-left": actionsLeft(table),
    scores: content.seats.map((seat) => scoreOf(table, seat)),
    victims: state.victims.map(
      (victim) =>
        `${victim.kind === null ? "face-down" : victimName(table, victim)} ${squareName(victim.at)}`,
    ),
    objects: state.objects.map((object) => `${object.kind} ${placeOf(object)}`),
    crypts: state.players.map(({ crypt }) => crypt),
    subplots: state.players.map(({ subplot }) => subplot?.card ?? null),
    clock: state.clock,
  };
}
