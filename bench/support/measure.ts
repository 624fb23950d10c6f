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

/** Warms `run` up for `seconds`, then times it for as long. It is given 0, 1, 2 and so on, and returns a count. */
export function paceOf(run: (index: number) => number, seconds: number): Pace {
  let index = 0;
  const stretch = (): Pace => {
    const [first, start] = [index, cpuSeconds()];
    let counted = 0;
    let spent = 0;
    // In growing batches, as reading the clock can cost as much as a short run.
    for (let batch = 1; spent < seconds; batch += spent < seconds / 20 ? batch : 0) {
      for (let left = batch; left > 0; left--) counted += run(index++);
      spent = cpuSeconds() - start;
    }
    return { runs: (index - first) / spent, counted: counted / spent };
  };
  stretch();
  return stretch();
}
