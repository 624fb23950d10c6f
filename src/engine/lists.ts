export function sum(numbers: readonly number[]): number {
  let result = 0;
  for (const number of numbers) result += number;
  return result;
}

/** Those that rate highest, in their order: more than one if they tie. */
export function highest<T>(items: readonly T[], rate: (item: T, at: number) => number): T[] {
  const ratings = items.map(rate);
  const best = ratings.reduce((a, b) => Math.max(a, b), -Infinity);
  return items.filter((_, at) => ratings[at] === best);
}

/** The place of the first value that has come before, or -1. */
export function indexOfRepeat(values: readonly unknown[]): number {
  return values.findIndex((value, at) => values.indexOf(value) < at);
}

/** The same circle, read from one of its members on. */
export function startingWith<T>(circle: readonly T[], first: T): T[] {
  const at = circle.indexOf(first);
  return [...circle.slice(at), ...circle.slice(0, at)];
}
