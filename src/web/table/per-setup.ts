import type { Setup } from "../../engine/contract/game.ts";

/** Works something out once for each set-up, since a table asks for it at every render. */
export function oncePerSetup<S extends Setup, Made>(make: (setup: S) => Made): (setup: S) => Made {
  const made = new WeakMap<S, Made>();
  return (setup) => {
    const result = made.get(setup) ?? make(setup);
    made.set(setup, result);
    return result;
  };
}

/** For a game whose view is its state: gives the two as the game's own model takes them. */
export function sceneMaker<S extends Setup, Content, State>(
  prepare: (setup: S) => Content,
): (shown: { view: State; setup: S }) => { state: State; content: Content } {
  const contentOf = oncePerSetup(prepare);
  return ({ view, setup }) => ({ state: view, content: contentOf(setup) });
}
