/** As text, so that the app and the stand-alone report can both put it in the page. Each supplies the colours. */
export const STYLES = `
.findings { display: grid; grid-template-columns: minmax(0, 1fr); gap: 16px; overflow-wrap: anywhere; }
.findings ul { display: grid; gap: 6px; margin: 0; padding: 0; list-style: none; }
.findings .panel { padding: 16px 18px; border-radius: 12px; background: var(--card); }
.findings .panel > * + * { margin-top: 12px; }
.findings summary { cursor: pointer; }
.findings summary h2 { display: inline; margin: 0 4px; }
.findings .pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(380px, 100%), 1fr)); gap: 12px 28px; align-items: start; }
.findings .chart svg { display: block; max-width: 100%; height: auto; }
.findings .verdicts { gap: 12px; }
.findings .samples { display: flex; flex-wrap: wrap; gap: 6px 24px; }
.findings .notices { padding-left: 12px; border-left: 3px solid var(--gold); }
.findings .failures { padding: 9px 13px; border: 1px solid var(--danger); border-radius: 10px; }
.findings .verdict { display: inline-block; padding: 1px 9px; border-radius: 99px; background: var(--raised); font-size: 0.82rem; font-weight: 550; }
.findings .verdict:is(.different, .higher, .lower) { background: var(--gold); color: var(--ground); }
.findings .verdict.same { background: var(--link); color: var(--ground); }
.findings .verdict.untested { background: none; outline: 1px dashed var(--muted); outline-offset: -1px; }
.findings table { width: 100%; border-collapse: collapse; table-layout: fixed; font-variant-numeric: tabular-nums; }
.findings :is(th, td) { padding: 6px 10px 6px 0; border-bottom: 1px solid var(--edge); font-weight: 400; text-align: left; vertical-align: baseline; }
.findings thead th { color: var(--muted); font-size: 0.82rem; }
.findings .range { display: inline-block; margin-right: 4px; font-size: 0.88em; }
.findings .share { display: inline-block; width: 50%; height: 8px; margin-right: 8px; border-radius: 4px; background: linear-gradient(var(--link), var(--link)) no-repeat var(--raised); }
@media (max-width: 600px) {
  .findings .panel { padding: 12px; }
  .findings .share { display: none; }
  .findings .range { display: block; }
  .findings table { font-size: 0.9em; }
}
`;
