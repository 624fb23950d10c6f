/** The outline of one game-icons.net icon, 512 units square. See vite.config.ts. */
declare module "icon:*" {
  const outline: string;
  export default outline;
}
