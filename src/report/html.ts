import { plural } from '../base/words.js';
import type { ConversationEvent } from '../formats/conversation.js';
import { labelOf } from '../formats/labels.js';
import { type Check, type Result, STATUSES } from '../formats/result.js';
import { conversationOf } from '../formats/turns.js';
import { figureLines } from './gate.js';
import { STYLE } from './html-style.js';
import { type Markup, markup } from './markup.js';
import { NOT_PLAYED, type Summary, type Tally, tallyText, type Unplayed } from './summary.js';

const MAX_LINKS = 8;
const MAX_BARS = 40;
const MAX_DATA_LENGTH = 4000;
const ORDER = ['fail', 'error', 'unscored', 'pass'];

/** One page that needs no script and loads nothing. */
export function htmlReport(title: string, results: Result[], summary: Summary): string {
  const { total, by, flaky, diagnoses, unplayed, objections = [] } = summary;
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
<title>Casewright: ${unplayed && 'stopped, '}${tallyText(total)}</title><style>${STYLE}</style></head>
<body><main><h1>${plural(results.length, 'result')}</h1><p>${title}</p><p>${figureLines(summary).join(' ')}</p>
${objections.map((text) => markup`<p class="error"><b>${text}</b></p>`)}
<div class="tiles">${STATUSES.map((status) => markup`<div class="card"><b class="${status}">${total[status]}</b>${status}</div>`)}</div>
${causes.length + unsteady.length > 0 && markup`<h2>Diagnosis</h2><ul>${causes}${unsteady}</ul>`}
<h2>Passes, of all played</h2><div class="charts">${chart('By spec', by.spec)}${chart('By label', by.label)}${chart(
    'Targets with failures',
    by.target.filter(({ fail }) => fail > 0),
  )}</div>
<h2>Cases</h2><label><input type="checkbox" id="show-passed" checked> Show those that passed</label>
${sorted.map(resultView)}${unplayed?.map(unplayedView)}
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

function resultView(result: Result): Markup {
  const { id, attempt, status, labels, reason, checks, exchanges = [], ms } = result;
  const verdicts = checks.map(
    (check) =>
      markup`<li><b class="${check.status}">${check.status}</b> ${check.reason} <small>by ${check.by}</small></li>`,
  );
  const events = conversationOf(result).map((event, index) =>
    eventView(
      event,
      checks.filter((check) => check.event === index),
    ),
  );
  // Only a result that needs explaining has its requests shown, which keeps the page of a large run small.
  const wire =
    status !== 'pass' &&
    exchanges.length > 0 &&
    markup`<details><summary>What went over the wire</summary>${exchanges.map((one) => markup`<pre>${JSON.stringify(one, null, 2)}</pre>`)}</details>`;
  return markup`<details class="case" id="case-${id}-${attempt}"><summary><b class="${status}">${status}</b> <code>${id}</code>${attempt > 1 && ` #${attempt}`} ${labelOf(labels)} <small>${reason ?? labels.target}</small></summary>
${events}<ul>${verdicts}</ul>${wire}<small>${ms} ms</small></details>\n`;
}

function unplayedView({ id, attempt, labels }: Unplayed): Markup {
  return markup`<p><b class="unscored">skipped</b> <code>${id}</code>${attempt > 1 && ` #${attempt}`} ${labelOf(labels)} <small>${NOT_PLAYED}</small></p>\n`;
}

function eventView(event: ConversationEvent, broken: Check[]): Markup {
  const [speaker, text, ...data] = partsOf(event);
  const shown = data.map(
    (part) => part !== undefined && markup`<pre>${JSON.stringify(part).slice(0, MAX_DATA_LENGTH)}</pre>`,
  );
  const faults = broken.map(({ reason }) => markup`<small class="fail">${reason}</small>`);
  return markup`<div class="said"><small>${speaker}</small>${text}${shown}${faults}</div>`;
}

function partsOf(event: ConversationEvent): [speaker: string, text: string | undefined, ...data: unknown[]] {
  switch (event.type) {
    case 'customer':
      return ['Customer', event.text, event.input];
    case 'agent':
      return ['Agent', event.text, event.fields, event.sources];
    case 'reasoning':
      return [event.shown ? 'Shown for a time' : 'Reasoning, which is not graded', event.text];
    case 'tool_call':
      return [event.held ? 'Tool call, waiting for approval' : 'Tool call', event.name, event.arguments];
    case 'tool_result':
      return ['Tool result', event.error ?? event.name, event.result];
    case 'state':
      return ['State afterwards', undefined, event.state];
    case 'error':
      return ['Error', event.message];
  }
}
