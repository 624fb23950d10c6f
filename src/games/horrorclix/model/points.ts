import type { Grid } from "../../../boards/square/grid.ts";
import type { Square } from "../../../boards/square/squares.ts";
import type { Objection } from "../../../engine/contract/game.ts";
import { hookPoints, offered, role } from "../../../engine/points.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import type { Outcome, Seat } from "../../../engine/table.ts";
import { RULE_OF_THREE } from "../../clix/dial.ts";
import type { ActionOffer, Amount, Attack, MoveStyle, PreviewEffect, Strike } from "./combat.ts";
import type { Twist } from "./content.ts";
import { powersOf } from "./monsters.ts";
import type { Monster, Placeable, Table } from "./state.ts";

/** Every place where HorrorClix consults its rules. */
const { points, value, query, moment } = hookPoints<Table, Monster>({
  pieces: (table) => table.state.monsters,
  abilitiesOf: powersOf,
});

export const POINTS = points;

const figure = role<Monster>("monster");
const ifAimed = role<Monster | undefined>("monster");
const seat = role<Seat>("seat");
const ifStriking = role<Strike | undefined>("strike");
const ifHindered = role<boolean | undefined>("flag");
const squares = role<readonly Square[]>("squares");
const amount = role<Amount>("amount");
const yes = role<true>("flag");
const reason = role<string>("reason");

export const speedValue = value(
  "speed",
  "A monster's speed",
  {
    figure,
    move: role<MoveStyle | undefined>("move"),
    hindered: ifHindered,
    boost: role<number | undefined>("number"),
  },
  RULE_OF_THREE,
);
export const attackValue = value(
  "attack",
  "A monster's attack",
  { figure, targets: role<readonly Monster[] | undefined>("monsters") },
  RULE_OF_THREE,
);
export const defenseValue = value(
  "defense",
  "A monster's defense",
  { figure, hindered: ifHindered },
  RULE_OF_THREE,
);
export const damageValue = value(
  "damage",
  "A monster's damage",
  { figure, strike: ifStriking, target: ifAimed },
  RULE_OF_THREE,
);
export const rangeValue = value("range", "A monster's range", { figure, target: ifAimed }, RULE_OF_THREE);
export const victimSpeed = value("victim-speed", "A victim's speed", { hindered: ifHindered }, RULE_OF_THREE);

export const breakAwayRoll = value(
  "break-away",
  "The roll that breaks away from an opponent, or 0 if none is needed",
  { figure, opponent: figure },
);
export const usualBreakAway = value(
  "usual-break-away",
  "The roll that breaks away from a plain opponent",
  {},
);
export const modeChangeCost = value("mode-change", "The speed that taking off or coming down costs", {});
export const criticalDamage = value("critical-damage", "What a critical hit adds to the damage", {});
export const actionTotal = value("action-total", "How many actions a player has", { seat });
export const actionTokens = value("action-tokens", "How many tokens an action earns", { figure });
export const cryptSize = value("crypt-size", "How many cards a crypt holds", { seat });
export const initiativeRoll = value("initiative", "A player's roll for the order of play", { seat });
export const killPoints = value("kill-points", "What killing a monster scores", { figure });

export const actionsOffered = query(
  "actions",
  "The actions that a monster has",
  { figure },
  offered<ActionOffer>("action"),
);
export const previewEffects = query(
  "preview",
  "What it can do in the preview phase",
  { figure },
  role<PreviewEffect>("effect"),
);
export const cannotAct = query(
  "cannot-act",
  "It can be given none of its player's actions",
  { figure },
  reason,
);
export const cannotSoar = query("cannot-soar", "It cannot soar", { figure }, yes);
export const slipsBy = query("slips-by", "Coming next to an opponent does not end its move", { figure }, yes);
export const waypoints = query(
  "waypoints",
  "Squares that its moves go by way of, when they can",
  { figure },
  squares,
);
export const isSheltered = query(
  "sheltered",
  "It cannot be attacked, or affected by a power",
  { figure },
  reason,
);
export const isConcealed = query("concealed", "Hindered lines of fire to it are blocked", { figure }, reason);
export const bloodedAnyway = query("blooded", "It is blooded without a victim", { figure }, yes);
export const reducers = query("reducers", "What reduces damage dealt to it", { figure }, amount);
export const evasions = query("evasions", "The roll on which it evades a close hit", { figure }, amount);
export const retaliations = query(
  "retaliations",
  "What it deals to a close attacker that damages it",
  { figure },
  amount,
);
export const bodyRemains = query("body-remains", "It stays on the map when it is killed", { figure }, yes);
export const winsTies = query("wins-ties", "A player wins tied initiative rolls", { seat }, yes);
export const firstOrder = query(
  "first-order",
  "How the first round's order is found",
  {},
  role<() => Procedure<Seat[]>>("procedure"),
);
export const sharedStart = query(
  "shared-start",
  "The corner in which everyone starts",
  {},
  role<number>("number"),
);
export const placeables = query(
  "placeables",
  "What players may place at set-up",
  {},
  role<readonly Placeable[]>("objects"),
);
export const refusesCard = query(
  "refuses-card",
  "A card may not go in a crypt",
  { twist: role<Twist>("card") },
  role<Objection>("objection"),
);
export const regraded = query(
  "regraded",
  "The map as moves and lines of fire find it",
  { grid: role<Grid>("map") },
  role<Grid>("map"),
);
export const objections = query(
  "objections",
  "Why these armies cannot play",
  {},
  role<Objection[]>("objections"),
);
export const playsOn = query(
  "plays-on",
  "Whether the game goes on with the monsters that are left",
  {},
  role<boolean>("flag"),
);
export const verdict = query("verdict", "Who wins, if the game ends now", {}, role<Outcome>("outcome"));

export const deploymentBegins = moment("deployment-begins", "Before the first monster is placed", {});
export const roundBegins = moment("round-begins", "At the start of a round", {});
export const turnBegins = moment("turn-begins", "At the start of a player's turn", { seat });
export const squaresEntered = moment("entered", "When a monster has entered squares, in this order", {
  figure,
  squares,
});
export const attackResolved = moment("attack-resolved", "When an attack is over", {
  attacker: figure,
  attack: role<Attack>("attack"),
});
export const victimSlain = moment("victim-slain", "When a monster slays a victim", { figure });
