export type {
  AnswerReport,
  Case,
  CaseCheck,
  CaseDetail,
  CasePage,
  CaseRow,
  Check,
  Comparison,
  ConversationEvent,
  CountGroup,
  Coverage,
  CoveragePage,
  CoverageView,
  Exchange,
  ExportInfo,
  JobState,
  Json,
  JsonObject,
  NumberLine,
  Path,
  PolicyCoverage,
  PolicyPage,
  Preview,
  ProjectInfo,
  ReadSheetReport,
  Result,
  Review,
  RuleCheck,
  RuleHelp,
  RuleReview,
  RuleSentence,
  RunPage,
  RunRow,
  SavedSuite,
  SchemaKey,
  SpecPage,
  SpecRow,
  SuiteProblem,
  SuiteState,
  Summary,
  Tally,
  ToolPage,
  ToolRow,
  Trends,
  Trial,
} from '../../src/server/api.js';

export type Query = Record<string, string | number | undefined>;

export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

export function searchOf(query: Query): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== '');
  return String(new URLSearchParams(given.map(([key, value]) => [key, String(value)])));
}

export function urlOf(path: string, query: Query = {}): string {
  return `/api/${path}?${searchOf(query)}`;
}

export async function request<T>(method: string, path: string, query: Query = {}, body?: object): Promise<T> {
  const isFile = body instanceof Blob;
  const response = await fetch(urlOf(path, query), {
    method,
    headers: body && { 'content-type': isFile ? 'application/octet-stream' : 'application/json' },
    body: isFile ? body : JSON.stringify(body),
  }).catch(() => {
    throw new ApiError('The server does not answer. Is "casewright serve" still running?', 0);
  });
  const reply = await response.json();
  if (!response.ok) throw new ApiError(reply.error, response.status);
  return reply as T;
}
