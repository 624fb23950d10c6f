/** How long the odds take, for what greedy bots aim at in every scenario. */
import { BOTS, type Bot } from "../src/bots/bots.ts";
import { playOut } from "../src/bots/play-out.ts";
import { CLOSER_LOOK, type Odds, oddsOf } from "../src/engine/odds/odds.ts";
import { Position } from "../src/engine/play/position.ts";
import { SHIPPED } from "../src/formats/libraries.ts";
import { boxOf } from "./support/boxes.ts";
import { cpuSeconds } from "./support/measure.ts";
import { report, verdict } from "./support/report.ts";

const QUESTIONS = 60;
const MOST_A_GAME = 12;
const CLOSER_LOOKS = 6;
const LIMIT_MS = 100;
/** The kinds of option that the table shows odds for. */
const POINTED_AT = ["target", "charge", "fire", "close", "range", "chest"];

type Question = (effort?: number) => Odds;

async function questionsIn(id: string): Promise<Question[]> {
  const library = await SHIPPED.open(id);
  const setups = library.scenarios().map((scenario) => library.scenario(scenario.id));
  const questions: Question[] = [];
  for (let seed = 0; questions.length < QUESTIONS; seed++) {
    const setup = setups[seed % setups.length] ?? library.scenario();
    const enough = Math.min(QUESTIONS, questions.length + MOST_A_GAME);
    const asking: Bot = {
      copies: "always",
      choose(position, prompt, random) {
        if (questions.length >= enough) return BOTS.random.choose(position, prompt, random);
        const option = BOTS.greedy.choose(position, prompt, random);
        const { question, seat, about } = prompt;
        const { kind = "" } = question.show(position.tableFor(seat), option, about);
        const key = question.key(option);
        if (question.id !== "action" && (POINTED_AT.includes(kind) || key === "roll")) {
          const kept = position.copy();
          questions.push((effort) => oddsOf(kept, seat, { keys: [key] }, { effort }));
        }
        return option;
      },
    };
    const box = boxOf(library, setup);
    const bots = setup.seats.map(() => asking);
    playOut(new Position(box, box.game.start(box.content), { trail: true }), bots, seed);
  }
  return questions;
}

/** The clock also counts other programs, and processor time the compiler's threads, so the lesser is taken. */
function millisecondsOf(work: () => unknown): number {
  const [start, clock] = [cpuSeconds(), performance.now()];
  work();
  return Math.min(1000 * (cpuSeconds() - start), performance.now() - clock);
}

function median(numbers: readonly number[]): number {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1] ?? 0;
}

const marginOf = ({ estimate }: Odds): number => 100 * (estimate?.margin ?? 0);

const named = process.argv.slice(2);
const rows: Array<Array<string | number>> = [];
for (const id of named.length > 0 ? named : SHIPPED.ids) {
  const questions = await questionsIn(id);
  const cold = millisecondsOf(() => questions[0]?.());
  const margins = questions.map((ask) => marginOf(ask()));
  const times = questions.map((ask) => Math.min(millisecondsOf(ask), millisecondsOf(ask)));
  const estimated = questions.filter((_, at) => margins[at]);
  const closer = estimated.slice(0, CLOSER_LOOKS).map((ask) => marginOf(ask(CLOSER_LOOK)));
  const longest = Math.max(...times);
  rows.push([
    id,
    `${questions.length - estimated.length} of ${questions.length}`,
    median(margins.filter(Boolean)),
    median(closer),
    cold,
    median(times),
    longest,
    verdict(longest < LIMIT_MS, `under ${LIMIT_MS} ms`),
  ]);
}
report("Odds. Margins are the estimates' medians, in points", [
  ["Game", "Exact", "Margin", "On a closer look", "First ms", "Median ms", "Longest ms", ""],
  ...rows,
]);
