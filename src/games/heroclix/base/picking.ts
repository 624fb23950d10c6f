import { pickers } from "../../clix/picking.ts";
import { nameOf } from "../model/figures.ts";
import type { Figure, Table } from "../model/state.ts";

/** Whoever is acting, and anything else that the question's wording needs. */
export interface Acting {
  figure: Figure;
}

export const { actorQuestion, chooseWaypoint, figureQuestion, squareQuestion } = pickers<Table, Figure>(
  nameOf,
);
