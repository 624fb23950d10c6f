import horse from "icon:horse-head";
import jeep from "icon:jeep";
import meeple from "icon:meeple";
import type { BrikWars } from "../../../games/brikwars/game.ts";
import { prepare } from "../../../games/brikwars/model/content.ts";
import type { Scene, Unit } from "../../../games/brikwars/model/state.ts";
import type { Profile } from "../../../games/brikwars/terms/profile.ts";
import type { TableProps } from "../../table/contract.ts";
import { sceneMaker } from "../../table/per-setup.ts";
import { type Emblem, emblemOf } from "../../ui/emblem.ts";

export type Props = TableProps<BrikWars>;

export const sceneOf: (shown: Pick<Props, "view" | "setup">) => Scene = sceneMaker(prepare);

export function findUnit({ state }: Scene, id: string | null | undefined): Unit | undefined {
  return state.units.find((unit) => unit.id === id);
}

export function outlineOf(profile: Profile): Emblem {
  return emblemOf(profile, { minifig: meeple, creature: horse, machine: jeep }[profile.body]);
}
