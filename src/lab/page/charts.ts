import * as Plot from "@observablehq/plot";
import type { ArmReport, Finding } from "../report.ts";
import { nameOf } from "../study.ts";
import { percent } from "../wording.ts";

/** A chart, for whoever knows how wide it can be and has a document to draw it in. */
export interface ChartSpec {
  /** What it shows, for those who cannot see it. The tables have its numbers. */
  label: string;
  options(width: number): Plot.PlotOptions;
}

const INK = { plain: "var(--link)", notable: "var(--gold)", baseline: "var(--muted)" };
const ROW = 26;
const STYLE = { background: "none", fontSize: "12px", fontFamily: "inherit" };

interface Bar {
  name: string;
  value: number;
  low: number;
  high: number;
  isNotable: boolean;
}

function isNotable({ difference }: Finding): boolean {
  return difference?.verdict === "higher" || difference?.verdict === "lower";
}

/** A dot and an interval for each row. */
function intervals(
  bars: Bar[],
  width: number,
  x: Plot.ScaleOptions,
  reference: Plot.Markish,
): Plot.PlotOptions {
  const marginLeft = Math.min(0.45 * width, 16 + 6.6 * Math.max(0, ...bars.map(({ name }) => name.length)));
  const colour = ({ isNotable }: Bar): string => (isNotable ? INK.notable : INK.plain);
  return {
    width,
    height: 46 + ROW * bars.length,
    marginLeft,
    marginTop: 4,
    marginBottom: 42,
    style: STYLE,
    x: { grid: true, ticks: (width - marginLeft) / 70, labelAnchor: "center", labelArrow: false, ...x },
    y: { type: "band", domain: bars.map(({ name }) => name) },
    color: { type: "identity" },
    marks: [
      Plot.axisY({
        label: null,
        tickSize: 0,
        lineWidth: (marginLeft - 12) / 12.5,
        textOverflow: "ellipsis-middle",
      }),
      reference,
      Plot.ruleY(bars, { y: "name", x1: "low", x2: "high", stroke: colour, strokeWidth: 3 }),
      Plot.dot(bars, { y: "name", x: "value", fill: colour, r: 5 }),
    ],
  };
}

export function resultsChart(arm: ArmReport, baseline: ArmReport): ChartSpec {
  const results = arm.findings.filter(({ isResult }) => isResult);
  const bars = results.map((finding) => ({
    ...finding,
    name: finding.name.replace(/^Wins for (the )?/, ""),
    isNotable: isNotable(finding),
  }));
  const before =
    arm === baseline
      ? []
      : bars.map(({ id, name }) => ({
          name,
          value: baseline.findings.find((each) => each.id === id)?.value,
        }));
  return {
    label: `Who wins in ${nameOf(arm)}`,
    options: (width) =>
      intervals(
        bars,
        width,
        {
          domain: [0, 1],
          tickFormat: (share: number) => percent(share),
          label: before.length > 0 ? "Games won (grey: baseline)" : "Games won",
        },
        Plot.tickX(before, { y: "name", x: "value", stroke: INK.baseline, strokeWidth: 2 }),
      ),
  };
}

/** How far each variation moves one of the baseline's rates. */
export function differencesChart(arms: readonly ArmReport[], { id, name }: Finding): ChartSpec {
  const bars = arms.flatMap((arm): Bar[] => {
    const finding = arm.findings.find((each) => each.id === id);
    return finding?.difference
      ? [{ ...finding.difference, name: nameOf(arm), isNotable: isNotable(finding) }]
      : [];
  });
  const reach = Math.max(0.1, ...bars.flatMap(({ low, high }) => [-low, high]));
  return {
    label: `${name}: the difference that each variation makes`,
    options: (width) =>
      intervals(
        bars,
        width,
        {
          domain: [-reach, reach],
          tickFormat: (share: number) => (100 * share).toFixed(0),
          label: "Points, against the baseline",
        },
        Plot.ruleX([0], { stroke: INK.baseline, strokeWidth: 2 }),
      ),
  };
}

export function lengthChart(arm: ArmReport, baseline: ArmReport, roundName: string): ChartSpec {
  const bins = ({ lengths, games, errors }: ArmReport): Array<{ from: number; to: number; share: number }> =>
    lengths.map(({ rounds, games: count }) => ({
      from: rounds - 0.45,
      to: rounds + 0.45,
      share: count / (games - errors),
    }));
  const before = arm === baseline ? [] : bins(baseline);
  const longest = Math.max(...[...arm.lengths, ...baseline.lengths].map(({ rounds }) => rounds));
  return {
    label: `How long games last in ${nameOf(arm)}`,
    options: (width) => ({
      width,
      height: 150,
      marginTop: 10,
      marginBottom: 42,
      style: STYLE,
      x: {
        domain: [0, longest + 1],
        ticks: Math.min(longest, width / 50),
        tickFormat: "d",
        label: `${roundName}s${before.length > 0 ? " (grey: baseline)" : ""}`,
        labelAnchor: "center",
        labelArrow: false,
      },
      y: { grid: true, ticks: 3, tickFormat: (share: number) => percent(share), label: null },
      marks: [
        Plot.rectY(bins(arm), { x1: "from", x2: "to", y: "share", fill: INK.plain, fillOpacity: 0.75 }),
        Plot.ruleY(before, {
          x1: "from",
          x2: "to",
          y: "share",
          stroke: "var(--text)",
          strokeOpacity: 0.7,
          strokeWidth: 2,
        }),
      ],
    }),
  };
}
