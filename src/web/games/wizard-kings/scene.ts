import type { Hex } from "../../../boards/hex/grid.ts";
import { HexLayout } from "../../../boards/hex/layout.ts";
import { prepare, type Scenario } from "../../../games/wizard-kings/content/scenario.ts";
import type { WizardKings } from "../../../games/wizard-kings/game.ts";
import { artifactOf, labelOf } from "../../../games/wizard-kings/model/blocks.ts";
import type { Land } from "../../../games/wizard-kings/model/land.ts";
import type { Face, View } from "../../../games/wizard-kings/view.ts";
import type { TableProps } from "../../table/contract.ts";
import { oncePerSetup } from "../../table/per-setup.ts";

export type Props = TableProps<WizardKings>;

/** From a hex's centre to its corners, in the board's units. */
export const RADIUS = 50;

/** A view with its maps and armies, in the shape that the game's own helpers read. */
export interface Scene extends Land {
  state: View;
  layout: HexLayout;
}

const boardOf = oncePerSetup((setup: Scenario): Pick<Scene, "content" | "layout"> => {
  const content = prepare(setup);
  return { content, layout: new HexLayout(content.board.grid, RADIUS) };
});

export function sceneOf({ setup, view }: Pick<Props, "setup" | "view">): Scene {
  return { ...boardOf(setup), state: view };
}

/** What `selected` holds for a block. Once the game is over, others' blocks have neither id nor tag. */
export function keyOf({ state }: Scene, face: Face): string {
  return `${face.owner}/${face.id ?? face.fight?.tag ?? state.faces.indexOf(face)}`;
}

export function selectedFace(scene: Scene, selected: string | null): Face | undefined {
  return scene.state.faces.find((face) => keyOf(scene, face) === selected);
}

/** The hex that is selected, or that the selected block is in. */
export function selectedHex(scene: Scene, selected: string | null): Hex | undefined {
  return selectedFace(scene, selected)?.hex ?? scene.content.board.grid.named(selected ?? "");
}

export function nameOf(scene: Scene, face: Face): string {
  const artifact = artifactOf(scene, face);
  return labelOf(scene, face) + (artifact ? ` with the ${artifact.name}` : "");
}
