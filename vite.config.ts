import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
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

/** The server sends these copies. Not Brotli, which browsers do not accept over a club's plain http. */
function compressedCopies(): Plugin {
  return {
    name: "compressed-copies",
    writeBundle({ dir = "" }, bundle) {
      for (const name of Object.keys(bundle).filter((each) => /\.(js|css)$/.test(each))) {
        const path = join(dir, name);
        writeFileSync(`${path}.gz`, gzipSync(readFileSync(path)));
      }
    },
  };
}

/** A script's name starts with the games and the charts that it holds, so a network log shows what a page loads. */
function scriptName({ moduleIds }: { moduleIds: string[] }): string {
  // A game's title is only what lists it.
  const code = moduleIds.filter((id) => !id.endsWith("/title.ts"));
  const parts = code.flatMap((id) =>
    id.includes("@observablehq")
      ? "charts"
      : (/src[\\/](?:web[\\/])?games[\\/]([\w-]+)[\\/]/.exec(id)?.[1] ?? []),
  );
  return `assets/${[...new Set(parts), "[name]"].join(".")}-[hash].js`;
}

export default defineConfig({
  root: join(root, "src/web"),
  plugins: [react(), gameIcons(), compressedCopies()],
  build: {
    outDir: join(root, "dist/web"),
    emptyOutDir: true,
    // Nothing is inlined as a data: URL, which the server's content security policy would refuse.
    assetsInlineLimit: 0,
    rolldownOptions: { output: { entryFileNames: scriptName, chunkFileNames: scriptName } },
  },
});
