/** Each special ability's name, and its price in CP unless a rule set says otherwise. */
const SPECIAL_ABILITIES = {
  "lone-wolf": { name: "Lone Wolf", cost: 2 },
  "overwhelming-initiative": { name: "Overwhelming Initiative", cost: 2 },
  "side-step": { name: "Side-step", cost: 2 },
  "have-at-you": { name: "Have-at-You", cost: 1 },
  "i-slay-dragons": { name: "I Slay Dragons", cost: 2 },
  "karate-fig": { name: "Karate Fig", cost: 1 },
  training: { name: "Training", cost: 1 },
  "legendary-duelist": { name: "Legendary Duelist", cost: 2 },
  "ranged-weapon-master": { name: "Ranged Weapon Master", cost: 2 },
  sniper: { name: "Sniper", cost: 1 },
  "double-shot": { name: "Double Shot", cost: 2 },
  "gunz-blazin": { name: "Gunz Blazin", cost: 1 },
  "eyes-of-a-hawk": { name: "Eyes of a Hawk", cost: 1 },
  "bulls-eye": { name: "Bull's-Eye", cost: 1 },
  "master-thrower": { name: "Master Thrower", cost: 1 },
  "both-eyes-open": { name: "Both Eyes Open", cost: 2 },
  "mighty-warrior": { name: "Mighty Warrior", cost: 2 },
  "i-love-terrain": { name: "I <3 Terrain", cost: 1 },
  "hardy-boy": { name: "Hardy Boy", cost: 2 },
  "capable-athlete": { name: "Capable Athlete", cost: 1 },
  "bulging-biceps": { name: "Bulging Biceps", cost: 1 },
  "fervent-charge": { name: "Fervent Charge", cost: 2 },
  "off-the-block": { name: "Off-the-Block", cost: 1 },
  "deft-striker": { name: "Deft Striker", cost: 1 },
  dodgey: { name: "Dodgey", cost: 2 },
  "operation-recon": { name: "Operation Recon", cost: 2 },
  "sorcerous-training": { name: "Sorcerous Training", cost: 1 },
  "force-of-ego": { name: "Force of Ego", cost: 1 },
  "infinite-pockets": { name: "Infinite Pockets", cost: 1 },
  switcheroo: { name: "Switcheroo", cost: 1 },
  "call-upon-brick-gods": { name: "Call Upon Brick-gods", cost: 2 },
  "aura-of-redbull": { name: "Aura of Redbull", cost: 2 },
  "aura-of-competence": { name: "Aura of Competence", cost: 2 },
  "aura-of-adrenaline": { name: "Aura of Adrenaline", cost: 2 },
  "aura-of-kevlar": { name: "Aura of Kevlar", cost: 2 },
  "gold-lust": { name: "Gold-lust", cost: 1 },
  "heroic-ego": { name: "Heroic Ego", cost: 3 },
  magicks: { name: "Magicks", cost: 3 },
};

/** The base game's own. */
const SPECIALTIES = {
  "cc-weapon-master": { name: "CC Weapon Master", cost: 2 },
  "shock-trooper": { name: "Shock Trooper", cost: 1 },
  piloting: { name: "Piloting", cost: 1 },
  stealthy: { name: "Stealthy", cost: 2 },
  leadership: { name: "Leadership", cost: 1 },
};

export const ABILITIES = { ...SPECIAL_ABILITIES, ...SPECIALTIES };
export type AbilityId = keyof typeof ABILITIES;
export const ABILITY_IDS = Object.keys(ABILITIES) as AbilityId[];

export const AURA_RANGE = 12;
