import { hookPoints, offered, role } from "../../../engine/points.ts";
import type { Seat } from "../../../engine/table.ts";
import type { Item } from "../terms/profile.ts";
import type {
  Arm,
  Blow,
  Claim,
  Deed,
  Duty,
  Hit,
  Intent,
  Manner,
  Order,
  Rolled,
  Style,
  Test,
} from "./combat.ts";
import type { Table, Unit } from "./state.ts";
import { abilitiesInPlay } from "./units.ts";

const { points, value, query, moment } = hookPoints<Table, Unit>({
  pieces: ({ state }) => state.units,
  abilitiesOf: abilitiesInPlay,
  repertoires: ({ state, content }) => content.musterWith(state.options).repertoires,
});

export const POINTS = points;

const unit = role<Unit>("unit");
const foe = role<Unit | undefined>("unit");
const item = role<Item>("item");
const blow = role<Blow>("blow");
const anyBlow = role<Blow | undefined>("blow");
const seat = role<Seat>("seat");
const reason = role<string>("reason");
const yes = role<true>("flag");
const test = role<Test>("kind of roll");

export const skillBonus = value("skill", "What is added to a Skill roll", { unit, foe, blow: anyBlow });
export const damageBonus = value("damage", "What is added to a Damage roll", { unit, blow });
export const armorBonus = value("armor", "What is added to Armor", { unit, blow: anyBlow });
export const distanceBonus = value("distance", "What is added to a roll for inches", { unit, blow: anyBlow });
export const featBonus = value("feat", "What is added to the roll for a feat or a spell", {
  unit,
  source: role<string>("rule"),
});
export const luckBonus = value("luck", "What is added to a roll of plain d6, such as a dodge", { unit });
export const extraDice = value("extra-dice", "The d6 that are added to a roll", {
  unit,
  test,
  blow: anyBlow,
});
export const sprintDice = value("sprint-dice", "The d6 that a sprint adds to a Move", { unit });
export const perDie = value("per-die", "What is added to every die that a unit rolls", { unit });
export const damageTaken = value(
  "damage-taken",
  "The Damage that one attack deals a unit",
  { unit },
  { floor: 0 },
);
export const moveValue = value("move", "A unit's Move", { unit }, { floor: 0 });
export const burdenValue = value("burden", "The Move that a unit loses to its gear", { unit });
export const flightValue = value("flight", "How much of its Move a unit may fly", { unit });
export const attacksValue = value("attacks", "A unit's Attacks", { unit });
export const rangeValue = value("range", "A fired weapon's Range", { unit, item });
export const coverValue = value("cover", "How many thirds of a target count as hidden", { unit, foe, blow });
export const crowdValue = value("crowd", "How many enemies are ganging up on a unit, beyond the first", {
  unit,
});
export const ripostePenalty = value("riposte-penalty", "The Skill lost for a parry and riposte", { unit });
export const counterLead = value("counter-lead", "By how much a unit's reach beats a charger's", { unit });

export const specialOrders = query(
  "orders",
  "What else a unit can be told to do",
  { unit },
  offered<Order[]>("orders"),
);
export const bodyWeapons = query(
  "body-weapons",
  "Weapons that are part of a unit's body",
  { unit },
  role<Item[]>("items"),
);
export const forbidsWeapon = query(
  "forbids-weapon",
  "Why a unit cannot use a weapon in some way",
  { unit, item, manner: role<Manner>("manner") },
  reason,
);
export const forbidsTarget = query(
  "forbids-target",
  "Why a unit cannot attack another",
  { unit, foe: unit, manner: role<Manner>("manner") },
  reason,
);
const items = role<readonly Item[]>("items");
export const allowsGrip = query(
  "allows-grip",
  "Whether two items can be held that usually cannot",
  { unit, items },
  yes,
);
export const forbidsGrip = query(
  "forbids-grip",
  "Why some items cannot be held at once",
  { unit, items },
  reason,
);
export const forbidsParry = query("forbids-parry", "Why a unit cannot parry", { unit }, reason);
export const forbidsSprint = query(
  "forbids-sprint",
  "Why a unit cannot sprint, except to charge",
  { unit },
  reason,
);
export const firesEngaged = query(
  "fires-engaged",
  "Whether a weapon can be fired in close combat",
  { unit, item },
  yes,
);
export const neverSkirmishes = query(
  "never-skirmishes",
  "Whether a long weapon works at any distance",
  { unit },
  yes,
);
export const chargesWithAnything = query(
  "charges-with-anything",
  "Whether a blunt weapon gains from a charge",
  { unit },
  yes,
);
export const steersFreely = query("steers-freely", "Whether steering costs a unit no Action", { unit }, yes);
export const leadsSquads = query(
  "leads-squads",
  "Whether a squad forms on a unit for no Action",
  { unit },
  yes,
);
export const inspiresRedShirts = query(
  "inspires",
  "Whether a unit can RedShirt, whatever its class",
  { unit },
  yes,
);
export const rerollsMiss = query(
  "rerolls-miss",
  "The rule by which a miss is rolled again",
  { unit, blow },
  role<string>("rule"),
);
export const claims = query(
  "claims",
  "What can be said of a unit when there is no board",
  { unit },
  role<Claim>("claim"),
);
export const deeds = query(
  "deeds",
  "What else a unit can do when there is no board",
  { unit },
  role<Deed[]>("deeds"),
);
export const duties = query("duties", "Where a unit has to go", { unit }, role<Duty>("duty"));

export const battleBegins = moment("battle-begins", "The armies are about to deploy", { unit });
export const turnBegins = moment("turn-begins", "A turn begins, with its units refreshed", { seat });
export const turnEnds = moment("turn-ends", "A turn ends", { seat });
export const dustSettles = moment(
  "dust-settles",
  "An order has been carried out, with all that it led to",
  {},
);
export const diceRolled = moment("dice-rolled", "A unit's roll has been made, and not yet read", {
  unit,
  test,
  roll: role<Rolled>("roll"),
  needs: role<number | undefined>("number"),
});
export const takingAim = moment("taking-aim", "A unit has chosen its weapons and its target", {
  unit,
  arm: role<Arm>("arm"),
  style: role<Style>("style"),
  intents: role<Intent[]>("intents"),
});
export const blowStruck = moment("blow-struck", "A blow has been resolved, hit or miss", { unit, foe, blow });
export const beingHit = moment("being-hit", "A unit has been hit, and may yet avoid it", {
  unit,
  hit: role<Hit>("hit"),
});
export const takingDamage = moment("taking-damage", "Damage is about to be rolled against a unit", {
  unit,
  hit: role<Hit>("hit"),
});
export const shoving = moment("shoving", "A shove has worked, and is about to push", {
  unit,
  hit: role<Hit>("hit"),
});
export const armorBeaten = moment("armor-beaten", "A unit's attack has beaten another's Armor", {
  unit,
  foe: unit,
  loss: role<{ points: number }>("loss"),
});
