/** Seconds of processor time that this process has used. Other work on the machine hardly disturbs it. */
export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

export interface Pace {
  /** A second of processor time. */
  runs: number;
  /** Of whatever the runs counted, a second of processor time. */
  counted: number;
}

const STRETCH_SECONDS = 1;
const MOST_STRETCHES = 14;
const LEVEL_STRETCHES = 2;
const STILL_GAINING = 1.04;

/**
 * Times `run` until it stops getting faster, which for a whole game takes the compiler several seconds. It gives
 * the best stretch. `run` is given 0, 1, 2 and so on, and returns a count.
 */
export function steadyPaceOf(run: (index: number) => number): Pace {
  let index = 0;
  const timed = (seconds: number): Pace => {
    const [first, start] = [index, cpuSeconds()];
    let counted = 0;
    let spent = 0;
    // In growing batches, as reading the clock can cost as much as a short run.
    for (let batch = 1; spent < seconds; batch += spent < seconds / 40 ? batch : 0) {
      for (let left = batch; left > 0; left--) counted += run(index++);
      spent = cpuSeconds() - start;
    }
    return { runs: (index - first) / spent, counted: counted / spent };
  };
  let best = timed(STRETCH_SECONDS);
  for (let stretch = 1, level = 0; stretch < MOST_STRETCHES && level < LEVEL_STRETCHES; stretch++) {
    const latest = timed(STRETCH_SECONDS);
    level = latest.counted > best.counted * STILL_GAINING ? 0 : level + 1;
    if (latest.counted > best.counted) best = latest;
  }
  return best;
}
