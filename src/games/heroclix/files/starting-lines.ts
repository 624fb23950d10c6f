import type { FigureFile } from "./figure-file.ts";

/** Each cost at which a figure can join a force, with the click that it then starts on. */
export function startingLines(figure: FigureFile): Array<{ points: number; click: number }> {
  return [{ points: figure.points, click: 1 }, ...(figure["starting-lines"] ?? [])];
}

/** The figure as it plays from one starting line. Nothing heals past that line, so its dial begins there. */
export function fromLine(figure: FigureFile, points: number): FigureFile | undefined {
  const line = startingLines(figure).find((each) => each.points === points);
  if (!line) return undefined;
  const { "starting-lines": _lines, "ko-after": breaks = [], ...rest } = figure;
  const later = breaks.map((click) => click - line.click + 1).filter((click) => click > 0);
  return {
    ...rest,
    points,
    dial: figure.dial.slice(line.click - 1),
    ...(later.length > 0 && { "ko-after": later }),
  };
}
