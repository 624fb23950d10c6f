import horse from "icon:horse-head";
import jeep from "icon:jeep";
import meeple from "icon:meeple";
import icons from "icons:brikwars";
import type { BrikWars } from "../../../games/brikwars/game.ts";
import { prepare } from "../../../games/brikwars/model/content.ts";
import type { Profile } from "../../../games/brikwars/model/profile.ts";
import type { Scene, Unit } from "../../../games/brikwars/model/state.ts";
import type { TableProps } from "../../table/contract.ts";
import { oncePerSetup } from "../../table/per-setup.ts";

export type Props = TableProps<BrikWars>;

const contentOf = oncePerSetup(prepare);

export function sceneOf({ view, setup }: Pick<Props, "view" | "setup">): Scene {
  return { state: view, content: contentOf(setup) };
}

export function findUnit({ state }: Scene, id: string | null | undefined): Unit | undefined {
  return state.units.find((unit) => unit.id === id);
}

export function outlineOf({ icon, body }: Profile): string {
  return (
    (Object.hasOwn(icons, icon) && icons[icon]) || { minifig: meeple, creature: horse, machine: jeep }[body]
  );
}
