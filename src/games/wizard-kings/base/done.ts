/** The option that ends a run of like choices: moves, purchases, regroups. */
export const DONE = "done";
export type Done = typeof DONE;
