import horse from "icon:horse-head";
import jeep from "icon:jeep";
import meeple from "icon:meeple";
import icons from "icons:brikwars";
import type { Scenario } from "../../../games/brikwars/files/scenario-file.ts";
import type { BrikWars } from "../../../games/brikwars/game.ts";
import { type Content, prepare } from "../../../games/brikwars/model/content.ts";
import type { Profile } from "../../../games/brikwars/model/profile.ts";
import type { Scene, Unit } from "../../../games/brikwars/model/state.ts";
import type { TableProps } from "../../table/contract.ts";

export type Props = TableProps<BrikWars>;

const contents = new WeakMap<Scenario, Content>();

export function sceneOf({ view, setup }: Pick<Props, "view" | "setup">): Scene {
  const content = contents.get(setup) ?? prepare(setup);
  contents.set(setup, content);
  return { state: view, content };
}

export function findUnit({ state }: Scene, id: string | null | undefined): Unit | undefined {
  return state.units.find((unit) => unit.id === id);
}

export function outlineOf({ icon, body }: Profile): string {
  return (
    (Object.hasOwn(icons, icon) && icons[icon]) || { minifig: meeple, creature: horse, machine: jeep }[body]
  );
}
