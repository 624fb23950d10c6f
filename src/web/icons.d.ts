/** The outline of one game-icons.net icon, 512 units square. See vite.config.ts. */
declare module "icon:*" {
  const outline: string;
  export default outline;
}

/** The outlines of all the icons that a game's content files name. */
declare module "icons:*" {
  const outlines: Record<string, string | undefined>;
  export default outlines;
}
