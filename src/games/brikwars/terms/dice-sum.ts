/** A figure such as 1d6+2. A flat figure has no dice. */
export interface DiceSum {
  count: number;
  sides: number;
  plus: number;
}

export function d(count: number, sides: number, plus = 0): DiceSum {
  return { count, sides, plus };
}

export function flat(plus: number): DiceSum {
  return { count: 0, sides: 6, plus };
}

export function raised(sum: DiceSum, by: number): DiceSum {
  return { count: sum.count, sides: sum.sides, plus: sum.plus + by };
}

export function diceText({ count, sides, plus }: DiceSum): string {
  if (count === 0) return String(plus);
  return `${count}d${sides}${plus > 0 ? "+" : ""}${plus === 0 ? "" : plus}`;
}

/** Reads "4", "D8", "1d6 + 2" or "2d+2". */
export function parseDice(text: string): DiceSum | undefined {
  const typed = text.replace(/\s/g, "").replace(/[–−]/g, "-").toLowerCase();
  if (/^\d{1,3}$/.test(typed)) return flat(Number(typed));
  const match = /^([1-9]\d?)?d(4|6|8|10|12|20)?([-+]\d{1,3})?$/.exec(typed);
  return match ? d(Number(match[1] ?? 1), Number(match[2] ?? 6), Number(match[3] ?? 0)) : undefined;
}
