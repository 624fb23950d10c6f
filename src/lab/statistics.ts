import jStat from "jstat";
import type { Interval } from "./report.ts";

/** The chance of being wrong that every interval and verdict is held to. */
export const RISK = 0.05;

/** Enough of a sample to give its mean and spread, in constant memory. */
export class Sample {
  count = 0;
  sum = 0;
  #squares = 0;

  add(value: number): void {
    this.count++;
    this.sum += value;
    this.#squares += value * value;
  }

  get mean(): number {
    return this.sum / this.count;
  }

  /** Wilson's interval, for a sample of ones and zeros. It stays honest near 0% and 100%. */
  rate(): Interval {
    const { count, mean } = this;
    const pull = (Z * Z) / count;
    const centre = (mean + pull / 2) / (1 + pull);
    const half = (Z * Math.sqrt((mean * (1 - mean) + pull / 4) / count)) / (1 + pull);
    return { value: mean, low: mean === 0 ? 0 : centre - half, high: mean === 1 ? 1 : centre + half };
  }

  /** Student's interval. It needs a sample of two or more. */
  average(risk = RISK): Interval {
    const { count, mean } = this;
    const variance = Math.max(0, this.#squares - this.sum * mean) / (count - 1);
    const half = critical(risk, count - 1) * Math.sqrt(variance / count);
    return { value: mean, low: mean - half, high: mean + half };
  }

  /**
   * For paired differences of a rate, each 1, 0 or -1. Half a pair of each of the four kinds is added (Agresti and
   * Min), or a few pairs that happened to agree would give an interval of no width.
   */
  differenceOfRates(risk = RISK): Interval {
    const count = this.count + 2;
    const centre = this.sum / count;
    const half =
      critical(risk, count - 1) * Math.sqrt(((this.#squares + 1) / count - centre * centre) / count);
    return { value: this.mean, low: Math.max(-1, centre - half), high: Math.min(1, centre + half) };
  }
}

/** With this many, the t distribution is the normal one to four figures. */
const MANY_DEGREES = 100_000;
const Z = critical(RISK);

function critical(risk: number, degreesOfFreedom = MANY_DEGREES): number {
  return jStat.studentt.inv(1 - risk / 2, Math.min(degreesOfFreedom, MANY_DEGREES));
}
