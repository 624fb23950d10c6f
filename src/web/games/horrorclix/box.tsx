import cards from "icon:card-random";
import imp from "icon:imp";
import screaming from "icon:screaming";
import type { Fields } from "../../../engine/plain-data.ts";
import { valueAt } from "../../../formats/reading/data.ts";
import { MONSTER_POWER_IDS, MONSTER_POWERS } from "../../../games/clix/monsters/powers.ts";
import type { Scenario } from "../../../games/horrorclix/files/scenario-file.ts";
import { type Deeds, MOMENTS, type Moment } from "../../../games/horrorclix/files/twist-file.ts";
import type { FieldWords } from "../../forms/contract.ts";
import { MapPicture, mapSection } from "../../map-editor/map-editor.tsx";
import type { Section } from "../../workshop/contract.ts";
import { kindSection } from "../../workshop/item-page.tsx";
import { scenarioSection } from "../../workshop/scenario-section.tsx";
import { mapForm } from "../clix/map-form.ts";
import { MAP_KIT } from "./map-kit.tsx";

const MOMENT_NAMES: Record<Moment, string> = {
  "opponent-slaying": "An opponent would slay a victim",
  "opponent-rescue": "An opponent would rescue a victim",
  "own-slaying": "You slay a victim",
  "own-rescue": "You rescue a victim",
  "attack-roll": "An attack is rolled",
  "own-move": "You declare a move",
  "opponent-move": "An opponent has moved",
  preview: "In your preview phase",
  suspense: "In your suspense phase",
};

const DEED_NAMES: Record<keyof Deeds, string> = {
  stop: "Stops it",
  flee: "You move the victim",
  minion: "Makes a minion",
  reroll: "Rolls again",
  speed: "Extra speed",
  victims: "More victims to move",
  damage: "Damage",
  tokens: "Action tokens given",
  heal: "Clicks healed",
  clear: "Clears action tokens",
};

/** Only what a card can do at its moment is offered. */
const DEEDS = Object.entries(DEED_NAMES).map(([deed, label]): [string, FieldWords] => [
  `does.${deed}`,
  {
    label,
    when: (_does, card) =>
      (valueAt(MOMENTS, [String(card.when)]) as string[] | undefined)?.includes(deed) ?? false,
  },
]);

const isSubplot = ({ kind }: Fields): boolean => kind === "subplot";
const isPlayed = (card: Fields): boolean => !isSubplot(card);

const twists = kindSection({
  ...{ kind: "twists", title: "Plot twists and cards", noun: "card", icon: cards },
  blurb: "Plot twists, ticking clocks and subplots. Each joins the cards that crypts are built from.",
  blank: () => ({
    name: "My plot twist",
    text: "As you declare a move, the monster has +1 speed for it.",
    when: "own-move",
    does: { speed: 1 },
  }),
  parts: {
    Card: ["name", "kind", "icon", "text"],
    Effect: ["when", "roll", "does", "modifiers", "minions", "bounty"],
  },
  wording: {
    kind: { choices: { twist: "Plot twist", clock: "Ticking clock", subplot: "Subplot" } },
    text: { help: "What players read. What the card does is set below." },
    when: { label: "Played when", choices: MOMENT_NAMES, when: isPlayed },
    roll: { label: "Needs a d6 of at least", none: "No roll", when: isPlayed },
    does: { label: "What it does then", when: isPlayed },
    ...Object.fromEntries(DEEDS),
    modifiers: {
      label: "While it is in play, for everyone",
      noun: "modifier",
      blank: { value: "speed", by: 1 },
      when: ({ kind = "twist" }) => kind !== "twist",
    },
    "modifiers.class": { label: "Only for the class", none: "Any" },
    minions: { label: "Its player makes minions on slaying", when: isSubplot },
    "minions.monster": { label: "Minion" },
    most: { label: "At most" },
    bounty: { help: "Extra points for each victim of an archetype that its player names.", when: isSubplot },
  },
});

const victims = kindSection({
  ...{ kind: "victims", title: "Victims", noun: "victim", icon: screaming },
  blurb: "The people whom monsters hunt or save. Each is shuffled in with the rest.",
  blank: () => ({ name: "My victim", speed: 4 }),
  parts: { Victim: ["name", "speed", "icon"] },
  wording: { name: { label: "Archetype" } },
});

const POWER_NAMES = Object.fromEntries(MONSTER_POWER_IDS.map((id) => [id, MONSTER_POWERS[id].name]));

const minions = kindSection({
  ...{ kind: "minions", title: "Minions", noun: "minion", icon: imp },
  blurb: "The one-click monsters that cards bring into play.",
  blank: () => ({ name: "My minion", icon: "imp", points: 0, dial: [[5, 7, 13, 1]] }),
  parts: {
    Minion: ["name", "icon", "photo", "points", "range", "targets", "summary", "classes", "symbols"],
    Powers: ["dial", "continuous", "own-powers"],
  },
  isListedOnly: true,
  wording: {
    classes: { noun: "class" },
    continuous: { label: "Powers that always apply", noun: "power", choices: POWER_NAMES },
    dial: {
      noun: "click",
      most: 1,
      places: ["Speed", "Attack", "Defense", "Damage"],
      help: "A number, and then any power: 7 rend.",
    },
  },
});

/** The workshop's sections for what the game's box holds besides monsters. */
export const BOX: readonly Section[] = [
  mapSection(mapForm(20, 13, { victims: ["H4", "M4", "F7", "O7", "H10", "M10"] }), MAP_KIT),
  scenarioSection<Scenario>({
    blank: { maps: ["gallows-hill-cemetery"] },
    parts: {
      Ground: ["maps", "objects-each"],
      Victory: ["points", "rounds"],
      "Victims and cards": ["victims", "twists"],
    },
    wording: {
      maps: { help: "The first player picks one of these." },
      points: { label: "Build total" },
      "objects-each": { label: "Objects for each to place" },
      victims: { none: "Every victim" },
      twists: { label: "Cards for the crypts", none: "Every card" },
    },
    moments: {
      crypt: "On filling the crypt",
      deploy: "On deploying",
      preview: "As a turn starts",
      suspense: "When a victim may be moved",
      "victim-move": "On moving a victim",
      action: "When a monster is to act",
      "victim-twist": "When a card can answer a slaying or a rescue",
      twist: "When a card is played",
      "victim-taken": "When a victim is taken",
      transformed: "When a monster transforms",
      attacked: "When an attack is rolled",
      damaged: "When a monster is damaged",
      "token-given": "When a monster gains an action token",
      "scoring-token": "When a racer reaches a corner",
      killed: "When a monster is killed",
    },
    Preview: ({ value }) =>
      [...value.maps.entries()].map(([at, map]) => <MapPicture key={at} kit={MAP_KIT} map={map} />),
  }),
  twists,
  victims,
  minions,
];
