import { createRequire } from "node:module";

let icons: Map<string, { body: string }> | undefined;

/** The whole set is 6 MB, so it is read when it is first wanted. */
function allIcons(): Map<string, { body: string }> {
  icons ??= new Map(
    Object.entries(createRequire(import.meta.url)("@iconify-json/game-icons/icons.json").icons),
  );
  return icons;
}

export function iconNames(): string[] {
  return [...allIcons().keys()];
}

/** An icon of game-icons.net as one SVG path, 512 units square. */
export function iconOutline(name: string): string | undefined {
  return allIcons()
    .get(name)
    ?.body.match(/(?<= d=")[^"]+/g)
    ?.join("M0 0");
}
