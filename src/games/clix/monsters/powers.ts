/**
 * The monsters' powers, as data: wherever a monster fights, its game reads what a power does from here. `amount`
 * is the one number in a power, and `effect` says what that number means.
 */

/** A dependent power belongs to a move, to a close attack, or to an attack of either kind. */
export type PowerType = "static" | "move" | "close" | "attack" | "cabal";

export type PowerEffect =
  /** Adjacent opponents need `amount` or more to break away. */
  | "holds"
  /** As its turn starts, it deals `amount` to each adjacent opponent. */
  | "aura"
  | "leaps"
  | "passes-walls"
  /** `amount` more speed in a frenzy. */
  | "sprints"
  /** In place of moving, it heals a d6 less `amount`. */
  | "regenerates"
  /** It changes what a hit does: see `blowWith`. */
  | "blow"
  /** After a hit, the target is pushed up to `amount` squares straight away. */
  | "shoves"
  /** After an attack that did damage, it heals `amount`, as far as its green line. */
  | "drains"
  /** After a kill, it attacks once more. */
  | "rampages"
  | "reduces"
  /** It evades a close hit on `amount` or more. */
  | "evades"
  | "conceals"
  /** It deals `amount` to whoever damages it with a close attack. */
  | "retaliates"
  /** It heals `amount` on slaying, as far as its green line. */
  | "feeds"
  /** `amount` more attack and damage in hindering terrain. */
  | "ambushes"
  | "always-blooded"
  /** `amount` more attack for each friendly member of the cabal beside the target. */
  | "gangs-up";

export interface MonsterPower {
  name: string;
  type: PowerType;
  effect: PowerEffect;
  amount: number;
  /** What `amount` is, for a power that has one. */
  measure?: string;
  summary: string;
  unconfirmed: string;
}

const RECALLED = "This is recalled, not confirmed.";
const OUR_NAME = "The effect is confirmed, but the name is ours.";
const OUR_MATCH = "The effect is confirmed; that it goes by this name is our inference.";
const OURS = "No source gave this effect, so it is our stand-in.";

const TABLE = {
  trap: {
    name: "Trap",
    type: "static",
    effect: "holds",
    amount: 6,
    measure: "Lowest roll that breaks away",
    summary:
      "An adjacent opponent breaks away only on a 6. Anything that breaks away automatically still does.",
    unconfirmed:
      "The 6 is inferred from the weaker version. That automatic break away beats it is our reading.",
  },
  "trap-5-6": {
    name: "Trap 5/6",
    type: "static",
    effect: "holds",
    amount: 5,
    measure: "Lowest roll that breaks away",
    summary: "An adjacent opponent breaks away only on a 5 or 6. Beside both kinds of Trap, it needs the 6.",
    unconfirmed: `${RECALLED} What happens beside both kinds is our reading.`,
  },
  area: {
    name: "Area",
    type: "static",
    effect: "aura",
    amount: 1,
    measure: "Damage",
    summary:
      "Once as your turn starts, and for no action, it deals 1 damage to every adjacent opponent. That damage can be reduced.",
    unconfirmed: `${OUR_MATCH} That it can be reduced is recalled.`,
  },
  "leap-climb": {
    name: "Leap/Climb",
    type: "move",
    effect: "leaps",
    amount: 0,
    summary:
      "It breaks away automatically, and moves over monsters, victims, hindering terrain, water, changes of level, and outdoor walls and blocking terrain. It must end where it could stand.",
    unconfirmed: RECALLED,
  },
  ghost: {
    name: "Ghost",
    type: "move",
    effect: "passes-walls",
    amount: 0,
    summary: "It moves as with Leap/Climb, and through indoor walls, blocking terrain and doors as well.",
    unconfirmed: RECALLED,
  },
  sprint: {
    name: "Sprint",
    type: "move",
    effect: "sprints",
    amount: 3,
    measure: "Extra speed",
    summary: "It has +3 speed for the move of a frenzy.",
    unconfirmed: OUR_NAME,
  },
  regenerate: {
    name: "Regenerate",
    type: "move",
    effect: "regenerates",
    amount: 2,
    measure: "Taken off the die",
    summary: "In place of moving, it rolls a d6 and heals that many clicks less 2.",
    unconfirmed: `${OURS} So is the name.`,
  },
  immobilize: {
    name: "Immobilize",
    type: "attack",
    effect: "blow",
    amount: 0,
    summary: "A hit does no damage, and gives the target an action token.",
    unconfirmed: RECALLED,
  },
  stun: {
    name: "Stun",
    type: "attack",
    effect: "blow",
    amount: 1,
    measure: "Damage",
    summary:
      "A hit deals 1 unavoidable damage and no other, and gives the target an action token if it has fewer than two.",
    unconfirmed: `${OUR_NAME} That it deals no other damage is our reading.`,
  },
  shove: {
    name: "Shove",
    type: "close",
    effect: "shoves",
    amount: 2,
    measure: "Squares",
    summary: "After a hit, push the target up to 2 squares straight away. It stops at anything in its way.",
    unconfirmed: OURS,
  },
  vampiric: {
    name: "Vampiric",
    type: "close",
    effect: "drains",
    amount: 1,
    measure: "Clicks healed",
    summary: "If the attack does damage, it heals 1 click, even past its red line, as far as its green line.",
    unconfirmed: OUR_MATCH,
  },
  exploit: {
    name: "Exploit",
    type: "close",
    effect: "blow",
    amount: 1,
    measure: "Damage for each token",
    summary: "It has +1 damage for each action token on the target.",
    unconfirmed: OUR_NAME,
  },
  rend: {
    name: "Rend",
    type: "close",
    effect: "blow",
    amount: 0,
    summary: "Its damage is penetrating against a vulnerable target.",
    unconfirmed: OUR_NAME,
  },
  rampage: {
    name: "Rampage",
    type: "close",
    effect: "rampages",
    amount: 0,
    summary: "If the attack kills, it may make one more close attack, free.",
    unconfirmed: "That the second attack is free, and comes only once, is our reading.",
  },
  possess: {
    name: "Possess",
    type: "close",
    effect: "blow",
    amount: 0,
    summary:
      "A hit on a vulnerable target does no damage. The target is possessed, and you give it one free action.",
    unconfirmed: `${OURS} So is the name.`,
  },
  unstoppable: {
    name: "Unstoppable",
    type: "static",
    effect: "reduces",
    amount: 1,
    measure: "Damage removed",
    summary: "Damage dealt to it is reduced by 1.",
    unconfirmed: "The amount is recalled, not confirmed.",
  },
  invulnerable: {
    name: "Invulnerable",
    type: "static",
    effect: "reduces",
    amount: 2,
    measure: "Damage removed",
    summary: "Damage dealt to it is reduced by 2.",
    unconfirmed: RECALLED,
  },
  dodge: {
    name: "Dodge",
    type: "static",
    effect: "evades",
    amount: 5,
    measure: "Lowest roll that evades",
    summary: "When a close attack hits it, it rolls a d6, and evades on a 5 or 6.",
    unconfirmed: OUR_NAME,
  },
  phantom: {
    name: "Phantom",
    type: "static",
    effect: "conceals",
    amount: 0,
    summary: "A line of fire to it that is hindered is blocked.",
    unconfirmed: RECALLED,
  },
  "acid-blood": {
    name: "Acid Blood",
    type: "static",
    effect: "retaliates",
    amount: 1,
    measure: "Damage",
    summary: "When a close attack damages it, it deals the attacker 1 damage.",
    unconfirmed: "That it needs no action is recalled, not confirmed.",
  },
  snack: {
    name: "Snack",
    type: "static",
    effect: "feeds",
    amount: 1,
    measure: "Clicks healed",
    summary: "When it slays a victim it heals 1 click, as far as its green line.",
    unconfirmed: "That it heals is confirmed. When, and how much, are our reading.",
  },
  ambush: {
    name: "Ambush",
    type: "static",
    effect: "ambushes",
    amount: 1,
    measure: "Attack and damage",
    summary: "It has +1 attack and +1 damage while it is in hindering terrain.",
    unconfirmed: OUR_MATCH,
  },
  bloodborn: {
    name: "Bloodborn",
    type: "static",
    effect: "always-blooded",
    amount: 0,
    summary: "It is blooded even with no victims.",
    unconfirmed: OUR_NAME,
  },
  "pack-tactics": {
    name: "Pack Tactics",
    type: "cabal",
    effect: "gangs-up",
    amount: 1,
    measure: "Attack for each member",
    summary: "Members of the cabal have +1 attack for each other friendly member adjacent to the target.",
    unconfirmed: "That the attacker does not count itself is our reading.",
  },
} as const satisfies Record<string, MonsterPower>;

export type MonsterPowerId = keyof typeof TABLE;

export const MONSTER_POWERS: Record<MonsterPowerId, MonsterPower> = TABLE;

export const MONSTER_POWER_IDS = Object.keys(TABLE) as MonsterPowerId[];

export function isMonsterPower(id: string): id is MonsterPowerId {
  return Object.hasOwn(TABLE, id);
}

/** Whether a dependent power can go with this kind of action. */
export function goesWith(id: MonsterPowerId, action: "move" | "close" | "range"): boolean {
  const { type } = TABLE[id];
  return type === action || (type === "attack" && action !== "move");
}

/** How a hit differs from a plain one. */
export interface Blow {
  /** A modifier to the damage value. */
  bonus?: number;
  /** In place of the damage value. Not even a critical hit adds to "none". */
  instead?: "none" | { unavoidable: number };
  penetrating?: true;
  givesToken?: true;
  possesses?: true;
}

/** What a hit made with a power does to this target. */
export function blowWith(
  id: MonsterPowerId | undefined,
  target: { tokens: number; vulnerable: boolean },
  amount: number = id ? TABLE[id].amount : 0,
): Blow {
  switch (id) {
    case "immobilize":
      return { instead: "none", givesToken: true };
    case "stun":
      return { instead: { unavoidable: amount }, givesToken: true };
    case "exploit":
      return { bonus: amount * target.tokens };
    case "rend":
      return target.vulnerable ? { penetrating: true } : {};
    case "possess":
      return target.vulnerable ? { instead: "none", possesses: true } : {};
    default:
      return {};
  }
}
