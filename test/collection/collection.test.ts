// One test file, since each would load all five games again.
import "./brikwars.ts";
import "./commands.ts";
import "./dungeons.ts";
import "./heroclix.ts";
import "./routes.ts";
import "./variations.ts";
