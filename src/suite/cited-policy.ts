import { basename } from 'node:path';
import { jsonEqual, type Path } from '../base/json.js';
import { formatLines, isWithin, type LineRange, linesInWords, parseLines } from '../base/line-range.js';
import type { PolicyPart } from '../documents/policy/read-policy.js';
import type { Document } from '../files/read-document.js';
import { addedBeside } from './added-beside.js';
import { addedSince, type KeptPassage, readKept } from './cited-file.js';
import { findPassage, partsAt } from './find-passage.js';
import { HEADING_NUMBER, passageText, textsOf, withoutNumber } from './passage-text.js';
import { type SuiteFile, suiteError } from './suite-file.js';

/** One range of lines that the suite cites. */
export interface Citation {
  role: 'spec' | 'background' | 'untestable';
  /** The spec's id. */
  spec?: string;
  quote?: string;
  why?: string;
  /** Where the suite file gives the lines. */
  at: Path;
  written: LineRange;
  /** Where the passage stands today. */
  lines: LineRange;
  parts: PolicyPart[];
  /** `new`: there is no record yet of what the passage said. */
  state: 'new' | 'same' | 'moved' | 'changed' | 'gone';
  /** What it said when it was cited. */
  before?: string[];
  /** The record of that, if the suite has given it other lines or another id since. */
  orphan?: KeptPassage;
  /** The headings that a spec's passage stood under, if they are others now. */
  wasUnder?: string[];
  /** The line that opens the list in which a spec's passage starts. Empty outside one. */
  lead?: string;
  /** That line as it was, if it is another now. */
  wasLedBy?: string;
  /** The statements that have been added to a spec's section since, and that nothing cites. */
  beside?: PolicyPart[];
}

/** A suite's policy, and what the suite says of each passage. */
export interface CitedPolicy {
  file: string;
  parts: PolicyPart[];
  citations: Citation[];
}

type Cited = Pick<Citation, 'role' | 'spec' | 'quote' | 'why' | 'at' | 'written'>;

/** Who cites a passage, as its record names them. */
export const citerOf = ({ role, spec }: Pick<Citation, 'role' | 'spec'>): string =>
  spec === undefined ? role : `spec "${spec}"`;

/** Reads the policy at `path`, and finds each passage that the suite cites, also where it has moved. */
export async function citedPolicy(
  document: Document,
  file: SuiteFile,
  path: string | undefined,
): Promise<CitedPolicy | undefined> {
  const cited = citedIn(file);
  if (path === undefined) {
    if (cited[0]) throw suiteError(document, cited[0].at, 'these are lines of no document; add "policy: FILE"');
    return undefined;
  }
  const parts = await (await import('../documents/policy/read-policy.js')).readPolicy(path);
  const kept = document.file === undefined ? undefined : readKept(document.file);
  const isAdded = addedSince(kept?.seen, parts);
  const wasSeen = (part: PolicyPart): boolean => kept?.seen !== undefined && !isAdded(part);
  const records = cited.map((one) =>
    kept?.passages.find(({ by, lines }) => by === citerOf(one) && lines === formatLines(one.written)),
  );
  const orphans = (kept?.passages ?? []).filter((record) => !records.includes(record));
  const found = cited.map((one, index) => {
    const record = records[index];
    const citation = located(one, parts, record, { wasSeen, isAdded });
    const fault = citation.state === 'new' ? faultOf(citation, parts, basename(path)) : undefined;
    if (fault) throw suiteError(document, one.at, fault);
    const led = one.role === 'spec' ? { ...citation, lead: leadOf(citation.parts, parts) } : citation;
    return record ? withContextCompared(led, record) : withOrphanCompared(led, orphans, parts);
  });
  const added = addedBeside(found, parts, isAdded);
  const citations = found.map((one): Citation => {
    const beside = added.get(one);
    return beside ? { ...one, state: 'changed', beside } : one;
  });
  return { file: path, parts, citations };
}

const isStatement = ({ level }: PolicyPart): boolean => level === undefined;

function citedIn(file: SuiteFile): Cited[] {
  const each = (lines: string, cited: Omit<Cited, 'written'>): Cited[] =>
    (parseLines(lines) ?? []).map((written) => ({ ...cited, written }));
  return [
    ...(file.specs ?? []).flatMap(({ id, source }, index) => {
      const at = ['specs', index, 'source', 'lines'];
      return source ? each(source.lines, { role: 'spec', spec: id ?? `spec-${index + 1}`, at }) : [];
    }),
    ...(['background', 'untestable'] as const).flatMap((role) =>
      (file[role] ?? []).flatMap(({ lines, ...rest }, index) => each(lines, { role, ...rest, at: [role, index] })),
    ),
  ];
}

function located(
  cited: Cited,
  policy: PolicyPart[],
  record: KeptPassage | undefined,
  { wasSeen, isAdded }: Record<'wasSeen' | 'isAdded', (part: PolicyPart) => boolean>,
): Citation {
  const [{ written }, before] = [cited, record?.text];
  const isSame = (parts: PolicyPart[]): boolean => jsonEqual(textsOf(parts), before);
  const inPlace = { ...cited, before, lines: written, parts: partsAt(policy, written) };
  if (!before) return { ...inPlace, state: 'new' };
  if (isSame(inPlace.parts)) return { ...inPlace, state: 'same' };
  const lines = findPassage(policy, before, written);
  const isRewritten =
    inPlace.parts.some(isStatement) && inPlace.parts.every(isAdded) && isStillUnder(inPlace, record?.under);
  if (!lines) return isRewritten ? { ...inPlace, state: 'changed' } : { ...inPlace, parts: [], state: 'gone' };
  const parts = partsAt(policy, lines);
  const hasMoved = lines.first < written.first || lines.last > written.last;
  // Once a passage's end is deleted, its neighbour stands in those lines.
  const hasNeighbour = inPlace.parts.some(
    (part) => !isWithin(part.lines, lines) && wasSeen(part) && !before.includes(part.text),
  );
  // A passage that was edited where it stands keeps all of its lines: a statement may have been added at either end.
  if (!hasMoved && !hasNeighbour && (!isSame(parts) || inPlace.parts[0] === parts[0]))
    return { ...inPlace, state: 'changed' };
  return { ...inPlace, lines, parts, state: isSame(parts) ? 'moved' : 'changed' };
}

/** The same words mean something else under "Forbidden:" than under "Allowed:". */
function withContextCompared(citation: Citation, { under, lead }: KeptPassage): Citation {
  if (citation.state === 'gone') return citation;
  if (!isStillUnder(citation, under)) return { ...citation, state: 'changed', wasUnder: under };
  return lead === undefined || lead === citation.lead ? citation : { ...citation, state: 'changed', wasLedBy: lead };
}

function isStillUnder(citation: Pick<Citation, 'role' | 'parts'>, under: string[] | undefined): boolean {
  // An earlier release recorded a heading without any number at its start.
  const forms = [headingsOver(citation), citation.parts[0]?.section.map((one) => one.replace(HEADING_NUMBER, ''))];
  return !under || forms.some((form) => jsonEqual(under, form));
}

/** New lines or a new id in the suite don't accept a change: the record that they left behind still counts. */
function withOrphanCompared(citation: Citation, orphans: KeptPassage[], policy: PolicyPart[]): Citation {
  const texts = new Set(textsOf(policy));
  const record = orphans.find(
    ({ by, lines, text }) =>
      by.startsWith('spec') &&
      (by === citerOf(citation) || lines === formatLines(citation.written)) &&
      !text.every((one) => texts.has(one)),
  );
  return record && citation.role === 'spec'
    ? { ...citation, state: 'changed', before: record.text, orphan: record }
    : citation;
}

function leadOf([first]: PolicyPart[], policy: PolicyPart[]): string {
  const above = first?.depth
    ? policy.slice(0, policy.indexOf(first)).findLast(({ depth }) => depth < first.depth)
    : undefined;
  return above && /[:：]$/.test(above.text) ? withoutNumber(above.text) : '';
}

export function headingsOver({ role, parts }: Pick<Citation, 'role' | 'parts'>): string[] | undefined {
  return role === 'spec' ? parts[0]?.section.map(withoutNumber) : undefined;
}

function faultOf({ written, parts, quote, role }: Citation, policy: PolicyPart[], name: string): string | undefined {
  const place = `${linesInWords(written)} of ${name}`;
  if (quote !== undefined && !parts.some(({ text }) => text.includes(quote))) {
    return `no statement in ${place} holds "${quote}"; copy the words from "casewright check"`;
  }
  if (parts.some(({ level }) => level === undefined || role !== 'spec')) return undefined;
  const next = policy.find(({ lines, level }) => level === undefined && lines.last >= written.first);
  const hint = next ? `the next one is at ${linesInWords(next.lines)}` : `it ends at line ${policy.at(-1)?.lines.last}`;
  return `there is no whole statement in ${place}; ${hint}`;
}

/** The text of a spec that has none of its own. */
export function citedText({ citations }: CitedPolicy, spec: string): string {
  const own = citations.filter((citation) => citation.spec === spec);
  const lost = own.flatMap(({ state, before = [] }) => (state === 'gone' ? before : []));
  return [passageText(own.flatMap(({ parts }) => parts)), ...lost].filter(Boolean).join('\n');
}

/** What became of a cited passage, in a line. Undefined while it stands as it was cited. */
export function changeOf(citation: Citation, policyFile: string): string | undefined {
  const { state, written, lines, wasUnder, beside, parts, before } = citation;
  const passage = `${basename(policyFile)}, ${linesInWords(written)} (${citerOf(citation)})`;
  const now = jsonEqual(lines, written) ? '' : `, and is now at ${linesInWords(lines)}`;
  if (state === 'moved') return `${passage}: the passage has moved to ${linesInWords(lines)}.`;
  if (wasUnder) {
    const [old, current] = [wasUnder, headingsOver(citation)].map((all) => JSON.stringify(all?.join(' > ')));
    return `${passage}: the passage stood under ${old} and stands under ${current}${now}.`;
  }
  if (citation.wasLedBy !== undefined) {
    const [old, current] = [citation.wasLedBy, citation.lead].map((lead) => JSON.stringify(lead));
    return `${passage}: the passage's list opened with ${old} and opens with ${current}${now}.`;
  }
  if (beside && jsonEqual(textsOf(parts), before)) {
    return `${passage}: the passage's section has new words at ${linesInWords((beside[0] as PolicyPart).lines)}${now}.`;
  }
  if (state === 'changed') return `${passage}: the passage has changed${now}.`;
  return state === 'gone' ? `${passage}: the passage is gone.` : undefined;
}

export function policyWarnings(policy: CitedPolicy | undefined): string[] {
  const edited = (policy?.citations ?? []).filter(({ state }) => state === 'changed' || state === 'gone');
  return edited.map((one) => `${changeOf(one, policy?.file ?? '')} "casewright check" shows how.`);
}

/** Without its record, an edited policy looks like the one that the cases were written for. */
export function unrecordedWarnings(policy: CitedPolicy | undefined): string[] {
  if (!policy?.citations.length || policy.citations.some(({ state }) => state !== 'new')) return [];
  return [
    `Nothing records what ${basename(policy.file)} said when it was cited, so a change to it would go unnoticed. Run "casewright check --accept", and commit the .cited.json file.`,
  ];
}
