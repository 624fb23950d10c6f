import { plot } from "@observablehq/plot";
import { parseHTML } from "linkedom";
import type { ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import type { Report } from "../report.ts";
import type { ChartSpec } from "./charts.ts";
import { Findings, type FindingsProps } from "./findings.tsx";

/** Light, since a report is printed and posted. */
const PAGE_STYLES = `
:root { --ground: #fff; --card: #f4f5f8; --raised: #dfe2ea; --edge: #d5d9e2; --text: #171a21; --muted: #525a69; --link: #1a5cc0; --gold: #9a5700; --danger: #b3261e; }
* { box-sizing: border-box; margin: 0; }
body { max-width: 1080px; margin: auto; padding: 28px 14px; background: var(--ground); color: var(--text); font: 15px/1.45 system-ui, sans-serif; print-color-adjust: exact; }
h1 { margin-bottom: 12px; line-height: 1.15; }
h2 { font-size: 1.2rem; }
h3 { font-size: 1rem; }
a { color: var(--link); }
.muted { color: var(--muted); }
`;

const CHART_WIDTH = 480;

function Chart({ label, options }: ChartSpec): ReactNode {
  const { document } = parseHTML("<html></html>");
  const drawn = plot({ ...options(CHART_WIDTH), document });
  drawn.setAttribute("aria-hidden", "true");
  return (
    <div
      className="chart"
      role="img"
      aria-label={label}
      dangerouslySetInnerHTML={{ __html: drawn.outerHTML }}
    />
  );
}

/** One file that needs nothing else: no script, font or image. */
export function htmlOf(report: Report, addressOf: FindingsProps["addressOf"] = () => undefined): string {
  const page = (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta httpEquiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${report.title} · Houserules lab`}</title>
        <style>{PAGE_STYLES}</style>
      </head>
      <body>
        <main>
          <h1>{report.title}</h1>
          <Findings report={report} Chart={Chart} addressOf={addressOf} />
        </main>
      </body>
    </html>
  );
  return `<!doctype html>\n${renderToStaticMarkup(page)}\n`;
}
