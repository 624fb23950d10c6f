/** One file to the runner, since loading the five games takes longer than any of these. Pick tests with `-t`. */
import "./reading.suite.ts";
import "./rebuilt.suite.ts";
import "./plugins.suite.ts";
import "./keeping.suite.ts";
import "./random-play.suite.ts";
