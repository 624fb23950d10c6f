import type { Square } from "../../../boards/square/squares.ts";
import { hookPoints, offered, role } from "../../../engine/points.ts";
import type { Seat } from "../../../engine/table.ts";
import type { Stat } from "../../clix/dial.ts";
import type { Door } from "../layout/dungeon.ts";
import type { Action, Attack, Blow, Order, Strike } from "./action.ts";
import { abilitiesOf } from "./figures.ts";
import type { Activation, Figure, Side, Table, Token, Wanderer } from "./state.ts";

/** Every place where the game consults its rules. */
const { points, value, query, moment } = hookPoints<Table, Figure>({
  pieces: (table) => table.state.figures,
  abilitiesOf,
});

export const POINTS = points;

const figure = role<Figure>("figure");
const ifAny = role<Figure | undefined>("figure");
const seat = role<Seat>("seat");
const side = role<Side>("side");
const activation = role<Activation>("activation");
const action = role<Action>("action");
const attack = role<Attack>("attack");
const strike = role<Strike>("strike");
const blow = role<Blow>("blow");
const door = role<Door>("door");
const piece = role<Figure | Token>("piece");
const yes = role<true>("flag");
const reason = role<string>("reason");

const actor = { figure, activation };
const onTarget = { attacker: figure, target: figure, attack, blow };
const NEVER_NEGATIVE = { floor: 0 };

export const statValue = value(
  "stat",
  "A value on a figure's dial",
  { figure, stat: role<Stat>("stat") },
  NEVER_NEGATIVE,
);
export const speedPoints = value(
  "speed-points",
  "The speed points that an activation starts with",
  { figure },
  NEVER_NEGATIVE,
);
export const activations = value("activations", "How many activations a team has", { seat }, NEVER_NEGATIVE);
export const actionCost = value("action-cost", "What an action costs", { ...actor, action }, NEVER_NEGATIVE);
export const breakAwayRoll = value("break-away", "The lowest roll that breaks away", { figure });
export const closeReach = value("close-reach", "How far away its close attack can land", { figure });
export const disarmBonus = value("disarm", "What a Hero adds to a roll to disarm", { figure });
export const attackValue = value(
  "attack",
  "An attacker's attack",
  { attacker: figure, attack },
  NEVER_NEGATIVE,
);
export const defenseValue = value("defense", "A target's defence", onTarget, NEVER_NEGATIVE);
export const damageDealt = value(
  "damage-dealt",
  "The damage of a hit, or of a miss",
  onTarget,
  NEVER_NEGATIVE,
);
export const damageTaken = value(
  "damage-taken",
  "What is left of an attack's damage",
  onTarget,
  NEVER_NEGATIVE,
);
export const doorDefense = value("door-defense", "A door's defence", { door });
export const haul = value("haul", "The gold that a team scores", {
  seat,
  survivors: role<readonly Figure[]>("figures"),
});

export const actions = query("actions", "What a figure can do", actor, offered<Action>("action"));
export const orders = query(
  "orders",
  "What a player can do between activations",
  { seat },
  offered<Order[]>("orders"),
);
export const forbids = query("forbids", "Why it cannot take an action", { ...actor, action }, reason);
export const carriesOn = query(
  "carries-on",
  "Its attack does not end its activation",
  { ...actor, strike },
  yes,
);
export const attacksAgain = query("attacks-again", "It may make a second attack", actor, yes);
export const footing = query("footing", "What it ignores as it moves", { figure }, role<number>("footing"));
export const shuns = query("shuns", "It may not move next to this enemy", { figure, enemy: figure }, yes);
export const pausesAt = query("pauses", "Something happens as it reaches this square", { figure }, yes);
export const untargetable = query(
  "untargetable",
  "Why it cannot be attacked in this way",
  { target: figure, strike, hindered: role<boolean>("flag") },
  reason,
);
export const resistsMagic = query("resists-magic", "Magic abilities do not affect it", { figure }, yes);
export const refusesHealing = query("refuses-healing", "Healers cannot help it", { figure }, yes);
export const pierces = query("pierces", "Its attack ignores armour", { attacker: figure, attack }, yes);
export const terrifies = query("terrifies", "It is terrifying, and cannot be terrified", { figure }, yes);
export const rouses = query(
  "rouses",
  "Which of these figures convert a token without being adjacent",
  { figures: role<readonly Figure[]>("figures"), token: role<Wanderer>("token") },
  role<Figure[]>("figures"),
);
export const goesUnnoticed = query("unnoticed", "It converts only adjacent tokens", { figure }, yes);
export const goesFirst = query("goes-first", "It must be activated before its friends", { figure }, yes);
export const actsFree = query("acts-free", "It can act with no activation left", { figure }, yes);
export const sitsOut = query("sits-out", "Why it cannot be activated", { figure }, reason);
export const commandable = query("commandable", "A team's extra activation can move it", { piece }, yes);
export const refusesExtra = query(
  "refuses-extra",
  "The Spawn's extra activation cannot go to it",
  { piece },
  yes,
);
export const isBlooded = query("blooded", "It is blooded", { figure }, yes);
export const keepsVictims = query(
  "keeps-victims",
  "Whether a lost Hero's victims score",
  {},
  role<boolean>("flag"),
);

export const turnBegins = moment("turn-begins", "At the start of a Hero player's turn", { seat });
export const spawnStir = moment("spawn-stir", "When the Spawn's activations are counted", { seat });
export const sideBegins = moment("side-begins", "Before a side's first activation", { side });
export const sideEnds = moment("side-ends", "After a side's last activation", { side });
export const activationEnds = moment("activation-ends", "When an activation is over", actor);
export const beingApproached = moment("being-approached", "When an enemy is about to move next to it", {
  figure,
  mover: figure,
});
export const approached = moment("approached", "When an enemy has moved next to it", {
  figure,
  mover: figure,
});
export const closesIn = moment("closes-in", "When it has moved next to enemies", {
  ...actor,
  enemies: role<Figure[]>("figures"),
});
export const arrives = moment("arrives", "When a figure pauses or stops", {
  figure,
  path: role<Square[]>("path"),
});
export const viewChanges = moment("view-changes", "When a figure may see more than it did", { figure });
export const attackDeclared = moment("attack-declared", "Before an attack is rolled", {
  attacker: figure,
  attack,
});
export const beingHit = moment("being-hit", "When a figure is about to be hit", onTarget);
export const hitStands = moment("hit-stands", "When a hit has not been avoided", onTarget);
export const beingDamaged = moment("being-damaged", "When an attack is about to damage it", onTarget);
export const doorHit = moment("door-hit", "When an attack hits a door", { attacker: figure, door });
export const attackResolved = moment("attack-resolved", "When every blow has landed", {
  attacker: figure,
  attack,
});
export const enchanted = moment("enchanted", "When a Magic ability affects it", { figure });
export const wounds = moment("wounds", "When it has wounded another figure", { figure });
export const eliminated = moment("eliminated", "When a figure is eliminated", { figure, by: ifAny });
export const trapFaced = moment("trap-faced", "When a Hero has disarmed or sprung a trap", {
  figure,
  disarmed: role<boolean>("flag"),
});
export const victimTaken = moment("victim-taken", "When it slays or saves a victim", {
  figure,
  slain: role<boolean>("flag"),
});
export const goldGained = moment("gold-gained", "When a Hero has gained gold", {
  figure,
  gold: role<number>("number"),
});
