import { pickers } from "../../clix/picking.ts";
import { nameOf } from "../model/monsters.ts";
import type { Monster, Table } from "../model/state.ts";

export const { actorQuestion, chooseWaypoint, squareQuestion } = pickers<Table, Monster>(nameOf);
