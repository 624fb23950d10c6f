import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin } from "vite";

const root = fileURLToPath(new URL(".", import.meta.url));

/** Every `icon:` that a game's content files name. */
function iconsNamedBy(game: string): string[] {
  const folder = join(root, "content", game);
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".yaml"))
    .flatMap((file) => [...readFileSync(join(folder, file), "utf8").matchAll(/\bicon: *["']?([\w-]+)/g)])
    .map(([, name]) => String(name));
}

/** Bundles only the icons in use: `icon:NAME` is one outline, and `icons:GAME` all that its content names. */
function gameIcons(): Plugin {
  let icons: Record<string, { body: string }> | undefined;
  function outline(name: string): string | undefined {
    icons ??= createRequire(import.meta.url)("@iconify-json/game-icons/icons.json").icons;
    return icons?.[name]?.body.match(/(?<= d=")[^"]+/g)?.join("M0 0");
  }
  return {
    name: "game-icons",
    resolveId: (id) => (/^icons?:/.test(id) ? `\0${id}` : undefined),
    load(id) {
      const [, kind, name] = /^\0(icons?):(.+)$/.exec(id) ?? [];
      if (name === undefined) return undefined;
      if (kind === "icon") {
        return `export default ${JSON.stringify(outline(name) ?? this.error(`There is no icon "${name}".`))}`;
      }
      const found = iconsNamedBy(name).map((icon) => [icon, outline(icon)]);
      for (const [icon, path] of found)
        if (!path) this.warn(`content/${name} names no known icon: "${icon}".`);
      return `export default ${JSON.stringify(Object.fromEntries(found))}`;
    },
  };
}

export default defineConfig({
  root: join(root, "src/web"),
  plugins: [react(), gameIcons()],
  // Nothing is inlined as a data: URL, which the server's content security policy would refuse.
  build: { outDir: join(root, "dist/web"), emptyOutDir: true, assetsInlineLimit: 0 },
});
