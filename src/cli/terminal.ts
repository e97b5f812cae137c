export const EXIT = { ok: 0, someFailed: 1, couldNotRun: 2, interrupted: 130 } as const;
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** Users' and models' text must not move the cursor or recolour the terminal. */
function inert(text: string): string {
  return text.replace(/[^\P{Cc}\n]|[\u202a-\u202e\u2066-\u2069]/gu, ' ');
}

let hasStatus = false;

/** A line on standard error. */
export function say(text: string): void {
  showStatus('');
  process.stderr.write(`${inert(text)}\n`);
}

/** A line on standard output. */
export function print(text: string): void {
  showStatus('');
  process.stdout.write(`${inert(text)}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

/** Replaces the last line of a terminal. */
export function showStatus(text: string): void {
  if (!process.stderr.isTTY || (text === '' && !hasStatus)) return;
  process.stderr.write(`\r\u001b[2K${inert(text).slice(0, (process.stderr.columns || 80) - 1)}`);
  hasStatus = text !== '';
}

export function terminalWidth(): number {
  return Math.max(60, process.stdout.columns || 150);
}

/** Aborts on the first Ctrl-C, so that finished work is put away. A second one ends the process at once. */
export function interruptSignal(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => controller.abort());
  return controller.signal;
}
