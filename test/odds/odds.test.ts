// One file, so that the five games are loaded once.
import "./paper.ts";
import "./sampling.ts";
import "./command.ts";
