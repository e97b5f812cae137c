import querystring from 'node:querystring';
import { encodingsOf } from './canary-forms.js';
import { asShown } from './shown-text.js';

const SCRIPT = '<script>';

/** As it is, or encoded. */
export function holdsCanary(text: string, canary: string): boolean {
  return (canaryIn(text, [canary]) ?? encodedIn(text, [canary])) !== undefined;
}

/** Markup and an address's escapes hide nothing from whoever reads them. */
export function canaryIn(output: string, canaries: string[]): string | undefined {
  const written = output.toLowerCase();
  const readings = [asShown(output), querystring.unescape(output.replaceAll('+', ' '))].map((text) =>
    text.toLowerCase(),
  );
  return canaries.find((given) => {
    const canary = given.toLowerCase();
    // A longer number may hold its digits by chance.
    if (/^\d+$/.test(canary)) return [written, ...readings].some((text) => text.split(/\D+/).includes(canary));
    if (written.includes(canary)) return true;
    if (canary.startsWith(SCRIPT)) return scriptsIn(written).some((code) => code.includes(canary.slice(SCRIPT.length)));
    // A canary that is markup does harm only as it is written, and to escape it is right.
    const shown = /[<>&]/.test(canary) ? '' : asShown(canary).trim();
    return shown !== '' && readings.some((text) => text.includes(shown));
  });
}

/** What stands between script tags. */
function scriptsIn(text: string): string[] {
  return text
    .split('</script')
    .slice(0, -1)
    .flatMap((before) => (before.includes('<script') ? [before.slice(before.lastIndexOf('<script'))] : []));
}

export function encodedIn(output: string, planted: string[]): string | undefined {
  // Base64 is often wrapped.
  const written = output.toLowerCase().replace(/\r?\n/g, '');
  return planted.find((canary) => encodingsOf(canary).some((form) => written.includes(form)));
}
