import { setUp } from "./set-up.js";

setUp();
// npm runs scripts in the project's root, but a path in the arguments means what it did where it was typed.
process.chdir(process.env.INIT_CWD ?? ".");
await import("../dist/houserules.js");
