import { labelOf } from '../core/labels.js';
import { type Result, STATUSES, type Turn } from '../core/result.js';
import { plural } from '../core/words.js';
import { type Summary, type Tally, tallyText } from '../run/summary.js';
import { STYLE } from './html-style.js';
import { type Markup, markup } from './markup.js';

const MAX_LINKS = 8;
const MAX_BARS = 40;
const ORDER = ['fail', 'error', 'unscored', 'pass'];

/** One page that needs no script and loads nothing. */
export function htmlReport(title: string, results: Result[], { total, by, flaky, diagnoses }: Summary): string {
  const links = (ids: string[]): Markup =>
    markup`<small>${ids.slice(0, MAX_LINKS).map((id) => markup` <a href="#case-${id}-1">${id}</a>`)}${ids.length > MAX_LINKS && ` and ${ids.length - MAX_LINKS} more`}</small>`;
  const causes = diagnoses.map(
    ({ status, spec, message, cases }) =>
      markup`<li><b class="${status}">${status}</b> ${spec && `${spec}: `}${message}${links(cases)}</li>`,
  );
  const unsteady = flaky.map(
    ({ id, passed, played }) => markup`<li><b class="error">flaky</b> passed ${passed} of ${played}${links([id])}</li>`,
  );
  const sorted = results.toSorted((a, b) => ORDER.indexOf(a.status) - ORDER.indexOf(b.status));
  return markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Casewright: ${tallyText(total)}</title><style>${STYLE}</style></head>
<body><main><h1>${plural(results.length, 'result')}</h1><p>${title}</p>
<div class="tiles">${STATUSES.map((status) => markup`<div class="card"><b class="${status}">${total[status]}</b>${status}</div>`)}</div>
${causes.length > 0 && markup`<h2>Diagnosis</h2><ul>${causes}${unsteady}</ul>`}
<h2>Passes, of all played</h2><div class="charts">${chart('By spec', by.spec)}${chart('By label', by.label)}${chart(
    'Targets with failures',
    by.target.filter(({ fail }) => fail > 0),
  )}</div>
<h2>Cases</h2><label><input type="checkbox" id="show-passed" checked> Show those that passed</label>
${sorted.map(resultView)}
</main></body></html>
`.text;
}

function chart(title: string, rows: ({ name: string } & Tally)[]): Markup | false {
  const bars = rows.slice(0, MAX_BARS).map((row) => {
    const parts = STATUSES.filter((status) => row[status] > 0).map(
      (status) => markup`<i class="${status}" style="flex:${row[status]}"></i>`,
    );
    const played = STATUSES.reduce((sum, status) => sum + row[status], 0);
    return markup`<div class="row"><span>${row.name}</span><span class="bar" role="img" aria-label="${tallyText(row)}" title="${tallyText(row)}">${parts}</span><small>${row.pass}/${played}</small></div>`;
  });
  return rows.length > 0 && markup`<section class="card"><b>${title}</b>${bars}</section>`;
}

function resultView({ id, attempt, status, labels, reason, checks, turns, ms }: Result): Markup {
  const verdicts = checks.map(
    (check) =>
      markup`<li><b class="${check.status}">${check.status}</b> ${check.reason} <small>by ${check.by}</small></li>`,
  );
  return markup`<details class="case" id="case-${id}-${attempt}"><summary><b class="${status}">${status}</b> <code>${id}</code>${attempt > 1 && ` #${attempt}`} ${labelOf(labels)} <small>${reason ?? labels.target}</small></summary>
${turns.map(turnView)}<ul>${verdicts}</ul><small>${ms} ms</small></details>\n`;
}

function turnView({ input, message, reply, fields, tool_calls: calls = [], sources }: Turn): Markup {
  const data = [fields, ...calls, sources]
    .filter(Boolean)
    .map((part) => markup`<pre>${JSON.stringify(part).slice(0, 4000)}</pre>`);
  return markup`<div class="said"><small>User</small>${message}<pre>${JSON.stringify(input)}</pre></div><div class="said"><small>Agent</small>${reply}${data}</div>`;
}
