export type {
  Case,
  CaseDetail,
  CasePage,
  CaseRow,
  Comparison,
  Coverage,
  CoveragePage,
  ExportInfo,
  JobState,
  Json,
  JsonObject,
  NumberLine,
  Path,
  Preview,
  ProjectInfo,
  Result,
  Review,
  RunPage,
  RunRow,
  SuiteFile,
  SuiteState,
  Summary,
  Tally,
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
