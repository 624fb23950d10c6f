/** npm runs this before it packs the project, links it, or installs it from git. */
import { giveUp } from "./run.js";
import { setUp } from "./set-up.js";

const { npm_config_global, npm_config_location, npm_config_install_links, _PACOTE_NO_PREPARE_ } = process.env;
const isGlobal = npm_config_global === "true" || npm_config_location === "global";
const isFromGit = _PACOTE_NO_PREPARE_ !== undefined;

// npm would install a link to its temporary clone, and then delete the clone. Version 10 calls that a success.
if (isGlobal && isFromGit && npm_config_install_links !== "true")
  giveUp("To install Houserules globally from git, add --install-links to the command.");

setUp();
