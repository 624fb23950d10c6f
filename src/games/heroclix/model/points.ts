import { hookPoints, offered, role } from "../../../engine/points.ts";
import type { Seat } from "../../../engine/table.ts";
import { RULE_OF_THREE } from "../../clix/dial.ts";
import type { PowerId } from "../terms/powers.ts";
import type {
  Action,
  ActionOffer,
  Attack,
  Damage,
  MoveStyle,
  Reach,
  Reducer,
  Reroll,
  Strike,
  Target,
} from "./combat.ts";
import { abilitiesOf } from "./figures.ts";
import type { Figure, GameObject, Table } from "./state.ts";

/** Every place where HeroClix consults its rules. */
const { points, value, query, moment } = hookPoints<Table, Figure>({
  pieces: (table) => table.state.figures,
  abilitiesOf,
  repertoires: ({ content }) => content.repertoires,
});

export const POINTS = points;

const figure = role<Figure>("figure");
const seat = role<Seat>("seat");
const action = role<Action>("action");
const attack = role<Attack>("attack");
const target = role<Target>("target");
const strike = role<Strike>("strike");
const ifStriking = role<Strike | undefined>("strike");
const ifMoving = role<MoveStyle | undefined>("move");
const yes = role<true>("flag");
const reason = role<string>("reason");

export const speedValue = value(
  "speed",
  "A figure's speed",
  {
    figure,
    move: ifMoving,
    hindered: role<boolean | undefined>("flag"),
    passengers: role<number | undefined>("number"),
  },
  RULE_OF_THREE,
);
export const attackValue = value(
  "attack",
  "A figure's attack",
  { figure, strike: ifStriking },
  RULE_OF_THREE,
);
export const defenseValue = value(
  "defense",
  "A figure's defense",
  { figure, strike: ifStriking, hindered: role<boolean | undefined>("flag") },
  RULE_OF_THREE,
);
export const damageValue = value(
  "damage",
  "A figure's damage",
  { figure, strike: ifStriking },
  RULE_OF_THREE,
);
export const rangeValue = value(
  "range",
  "A figure's range",
  { figure, reach: role<Reach | undefined>("reach") },
  RULE_OF_THREE,
);

export const COMBAT_VALUES = {
  speed: speedValue,
  attack: attackValue,
  defense: defenseValue,
  damage: damageValue,
  range: rangeValue,
};

export const actionTotal = value(
  "action-total",
  "How many costed actions a player has",
  { seat },
  { floor: 0 },
);
export const firstPlayerRoll = value("first-player-roll", "A player's roll to go first", { seat });
export const breakAwayBonus = value("break-away", "What a figure adds to break away", {
  figure,
  move: ifMoving,
});
export const closeReach = value("close-reach", "How many squares its close attacks reach", { figure });
export const passengerRoom = value("passengers", "How many friends of its own size it can carry", { figure });
export const evasionBonus = value("evasion", "What a target adds to a roll to evade", {
  attacker: figure,
  attack,
});
export const damageTaken = value("damage-taken", "What is left of an attack's damage after a reducer", {
  attacker: figure,
  attack,
});

export const actionsOffered = query(
  "actions",
  "The actions that a figure has",
  { figure },
  offered<ActionOffer>("action"),
);
export const improvedMovement = query(
  "improved-movement",
  "What it ignores as it moves",
  { figure },
  role<number>("movement"),
);
export const improvedTargeting = query(
  "improved-targeting",
  "What its lines of fire ignore",
  { figure },
  role<number>("targeting"),
);
export const isGrounded = query(
  "grounded",
  "It has lost its Improved Movement and Targeting",
  { figure },
  yes,
);
export const holdsFast = query(
  "holds-fast",
  "A mover cannot slip past this enemy",
  { enemy: figure, mover: figure },
  yes,
);
export const refusesCarrying = query("refuses-carrying", "It cannot be carried", { figure }, yes);
export const canLift = query(
  "lifts",
  "It can lift a heavy object",
  { figure, object: role<GameObject>("object") },
  yes,
);
export const ignoresLevels = query("ignores-levels", "Its close attacks ignore elevation", { figure }, yes);
export const isConcealed = query("concealed", "Hindered lines of fire to it are blocked", { figure }, reason);
export const cannotStrike = query(
  "cannot-strike",
  "It cannot attack in this way",
  { figure, strike },
  reason,
);
export const cannotBeStruck = query(
  "cannot-be-struck",
  "It is immune to this kind of attack",
  { figure, strike },
  reason,
);
export const seesThroughDisguise = query(
  "sees-through",
  "Its targets cannot avoid being targeted",
  { figure },
  yes,
);
export const knocksBack = query(
  "knocks-back",
  "Its attack knocks back without doubles",
  { figure, strike },
  yes,
);
export const standsFirm = query("stands-firm", "It cannot be knocked back", { figure }, yes);
export const ignoresPushing = query("ignores-pushing", "It takes no pushing damage", { figure }, yes);
export const actsWhenSpent = query(
  "acts-when-spent",
  "It may be given an action with two tokens",
  { figure },
  yes,
);
export const reducers = query(
  "reducers",
  "What could reduce damage dealt to it",
  { figure },
  role<Reducer>("reducer"),
);
export const cautions = query(
  "cautions",
  "What an attacker should know about this target",
  { figure, strike },
  role<{ rule: string; text: string }>("caution"),
);
export const borrowedPowers = query(
  "borrowed-powers",
  "The powers that it can use though its card lacks them",
  { figure },
  role<PowerId>("power"),
);
export const rerolls = query(
  "rerolls",
  "How a player could have an attack or break away rerolled",
  { roller: figure, seat },
  offered<Reroll[]>("rerolls"),
);

export const forcesBuilt = moment("forces-built", "During force construction", {});
export const forcesRevealed = moment("forces-revealed", "When a force is revealed", { seat });
export const gameBegins = moment("game-begins", "At the beginning of the game", {});
export const turnBegins = moment("turn-begins", "At the start of a player's turn", { seat });
export const costedActionGiven = moment("costed-action", "When a figure is given a costed action", {
  figure,
  action,
});
export const beingTargeted = moment("being-targeted", "When a figure is about to be targeted", {
  figure,
  attacker: figure,
});
export const beingHit = moment("being-hit", "When a figure is about to be hit", { figure, target, attack });
export const hitStands = moment("hit-stands", "When a figure has failed to evade a hit", {
  figure,
  target,
  attack,
});
export const dealingNormalDamage = moment("normal-damage", "When a hit is about to deal normal damage", {
  attacker: figure,
  attack,
});
export const beingDamaged = moment("being-damaged", "When damage is dealt to a figure", {
  figure,
  damage: role<Damage>("damage"),
});
export const attackResolved = moment("attack-resolved", "When an attack is over", {
  attacker: figure,
  attack,
});
