import { join } from "node:path";
import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";
import { iconOutline } from "./src/formats/icons.ts";

const root = fileURLToPath(new URL(".", import.meta.url));

/** Bundles only the icons that the code imports, as `icon:NAME`. Those that content names come from the server. */
function gameIcons(): Plugin {
  return {
    name: "game-icons",
    resolveId: (id) => (id.startsWith("icon:") ? `\0${id}` : undefined),
    load(id) {
      const [, name] = /^\0icon:(.+)$/.exec(id) ?? [];
      if (name === undefined) return undefined;
      return `export default ${JSON.stringify(iconOutline(name) ?? this.error(`There is no icon "${name}".`))}`;
    },
  };
}

export default defineConfig({
  root: join(root, "src/web"),
  plugins: [react(), gameIcons()],
  // Nothing is inlined as a data: URL, which the server's content security policy would refuse.
  build: { outDir: join(root, "dist/web"), emptyOutDir: true, assetsInlineLimit: 0 },
});
