import { NOWHERE, parseSquare, squareName } from "../../boards/square/squares.ts";
import { InputError } from "../../engine/errors.ts";
import { slug } from "../../engine/names.ts";
import { groundFacts } from "../clix/cases.ts";
import { actionsLeft } from "./base/actions.ts";
import { isInStartingArea } from "./base/placing.ts";
import { attackOf, damageOf, defenseOf, rangeOf } from "./base/values.ts";
import type { CaseFile } from "./files/case-file.ts";
import { keywordInfo } from "./house/keywords.ts";
import { rerollsSpent, themeOf } from "./house/theme.ts";
import { declareTheme, themedTeam, themeFor } from "./house/themed-team.ts";
import { abilitiesOf, heldObject, isOnMap, printedValue, scoreOf } from "./model/figures.ts";
import { canStandAt, gridOf, objectsOnMap } from "./model/map.ts";
import { speedValue } from "./model/points.ts";
import { addObject, type Figure, opponentOf, type Table } from "./model/state.ts";
import { SEATS } from "./terms/seats.ts";

/** Sets out a case that starts in mid-game. One that starts at set-up is already as it should be. */
export function arrange(table: Table, { figures, start, turn, active, themes }: CaseFile): void {
  if (start === "set-up") return;
  const { state } = table;
  state.phase = start;
  state.active = active;
  state.first = turn % 2 === 1 ? active : opponentOf(active);
  state.turn = start === "turn-start" ? turn - 1 : turn;
  state.round = Math.ceil(turn / SEATS.length);
  state.areas = [0, (table.content.maps[0]?.starts.length ?? 0) / 2];
  for (const figure of state.figures) {
    const { at, click = 1, tokens = 0, holding } = figures[figure.index] ?? {};
    if (at === undefined) continue;
    const square = parseSquare(at) ?? NOWHERE;
    if (!canStandAt(table, figure, square)) throw new InputError(`${figure.id} does not fit on ${at}.`);
    Object.assign(figure, { status: "on-map", at: square, click, tokens });
    figure.leftStart = !isInStartingArea(table, figure);
    if (holding) addObject(state, holding, NOWHERE).holder = figure.id;
  }
  for (const [seat, keyword] of themes.entries()) {
    if (keyword === null) continue;
    const theme = themeFor(table, seat, slug(keyword));
    if (theme.members === 0) throw new InputError(`Nobody in seat ${seat} has the keyword ${keyword}.`);
    if (table.rules.isOn(themedTeam.id)) declareTheme(table, seat, theme);
  }
}

function factsAbout(table: Table, figure: Figure): Record<string, unknown> {
  return {
    status: figure.status,
    at: isOnMap(figure) ? squareName(figure.at) : null,
    click: figure.click,
    tokens: figure.tokens,
    side: figure.side,
    holding: heldObject(table, figure)?.weight ?? null,
    keywords: figure.keywords.map((keyword) => keywordInfo(table, keyword).name),
    powers: abilitiesOf(table, figure)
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
  const { state } = table;
  return {
    ...Object.fromEntries(state.figures.map((figure) => [figure.id, factsAbout(table, figure)])),
    active: state.active,
    first: state.first,
    "actions-left": actionsLeft(table),
    scores: SEATS.map((seat) => scoreOf(table, seat)),
    themes: SEATS.map((seat) => themeOf(table, seat)?.name ?? null),
    "rerolls-spent": SEATS.map((seat) => rerollsSpent.read(state)?.[seat] ?? 0),
    ...groundFacts(gridOf(table)),
    objects: objectsOnMap(table).map(({ weight, at }) => `${weight} ${squareName(at)}`),
  };
}
