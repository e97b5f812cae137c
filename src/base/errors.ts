/** Each code has an entry in docs/errors.md. */
export type ErrorCode =
  | 'file_unreadable'
  | 'file_unwritable'
  | 'file_invalid'
  | 'file_busy'
  | 'option_invalid'
  | 'suite_invalid'
  | 'schema_invalid'
  | 'schema_unsatisfiable'
  | 'rule_invalid'
  | 'limit_exceeded'
  | 'model_unavailable'
  | 'model_failed'
  | 'model_refused'
  | 'model_cut_off'
  | 'budget_spent'
  | 'queue_unavailable'
  | 'worker_failed'
  | 'agent_failed'
  | 'tools_unavailable'
  | 'simulation_failed'
  | 'case_rejected'
  | 'cases_failed';

const marker = Symbol.for('casewright.error');

/** A fault that the user can fix. Any other error is a bug in Casewright. */
export class CasewrightError extends Error {
  override readonly name: string = 'CasewrightError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    Object.defineProperty(this, marker, { value: true });
  }

  /** Like `instanceof`, but also true of an error from another copy of the package. */
  static isInstance(error: unknown): error is CasewrightError {
    return typeof error === 'object' && error !== null && marker in error;
  }
}

/** One case fails, since what the model wrote for it can't be kept. */
export function badWriting(fault: string): CasewrightError {
  return new CasewrightError('case_rejected', `${fault}; try another --seed or a larger model`);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The cause of a failed file operation, without the system call and the repeated path. */
export function fileFault(error: unknown): string {
  const causes: Record<string, string> = {
    ENOENT: 'no such file; check the path',
    ENOTDIR: 'part of the path is not a folder; check the path',
    EEXIST: 'part of the path is not a folder; check the path',
    EISDIR: 'this is a folder; name a file',
    EACCES: 'permission denied; check who owns it',
    EFBIG: 'the file is as large as this system allows; raise the limit',
    EDQUOT: 'the disk quota is used up; free some space',
    ENOSPC: 'the disk is full; free some space',
  };
  return causes[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
}
