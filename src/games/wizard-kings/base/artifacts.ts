import type { Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import { say } from "../../../engine/sentence.ts";
import type { Seat } from "../../../engine/table.ts";
import type { Artifact } from "../content/army.ts";
import { armyOf, artifactOf, blocksIn, kindOf, labelOf } from "../model/blocks.ts";
import { ownEvent } from "../model/events.ts";
import { firepower, move, strength } from "../model/points.ts";
import type { Battle, Block, War } from "../model/state.ts";
import { DONE, type Done } from "./done.ts";
import { optionalRule } from "./sections.ts";

export const artifacts = optionalRule({
  id: "artifacts",
  name: "Artifacts",
  summary:
    "At set-up only, each hero or wizard may be given one artifact for 4 GP: a Sword for +1 firepower, a Banner for +1 Strength, or Boots for +1 Move. When a bearer dies, the battle's winner may give it to a hero or wizard there; otherwise it is lost.",
  rulings: ["A Sword or Banner helps ordinary fire and not spells, so a wizard only carries it."],
  unconfirmed: "The artifacts and their prices are stand-ins, kept in blocks/common.yaml.",
  hooks: () => [
    firepower.add("always", (war, { block }) => artifactOf(war, block)?.firepower),
    move.add("always", (war, { block }) => artifactOf(war, block)?.move),
    strength.add("always", (war, { block }) =>
      Math.max(0, (artifactOf(war, block)?.strength ?? 0) - Number(block.fight.strengthened)),
    ),
  ],
});

export function canBear(war: War, block: Block): boolean {
  const { role } = kindOf(war, block);
  return (role === "hero" || role === "wizard") && block.artifact === null && war.rules.isOn(artifacts.id);
}

export const claimArtifact = question<War, Block | Done, Artifact>({
  id: "claim-artifact",
  secret: true,
  key: (block) => (block === DONE ? DONE : block.id),
  text: (_, { name }) => `Choose a hero or wizard to take the fallen ${name}`,
  show: (war, block) =>
    block === DONE ? { label: "Leave it" } : { label: labelOf(war, block), piece: block.id, kind: "bearer" },
});

const claims = ownEvent<{ block: string; artifact: string }>(
  "claims",
  ({ block, artifact, rule }, tell) => say`${block} takes up the ${tell.rule(rule, artifact)}.`,
);

/** The first of the artifacts that lie on the battlefield is claimed or lost. */
export function* claimSpoil(war: War, battle: Battle, winner: Seat): Procedure {
  const artifact = armyOf(war, winner).artifacts.find(({ id }) => id === battle.spoils[0]);
  if (artifact && war.rules.isOn(artifacts.id)) {
    const bearers = blocksIn(war, battle.hex).filter(
      (block) => block.owner === winner && canBear(war, block),
    );
    const block = yield* claimArtifact.ask(winner, [...bearers, DONE], artifact);
    if (block !== DONE) {
      block.artifact = artifact.id;
      claims.emit(war, artifacts.id, winner, { block: labelOf(war, block), artifact: artifact.name });
    }
  }
  battle.spoils.shift();
}
