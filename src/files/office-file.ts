import { CasewrightError } from '../base/errors.js';
import { MEGABYTE } from './read-text.js';

const MAX_UNPACKED_BYTES = 200 * MEGABYTE;

export const encryptedError = (file: string): CasewrightError =>
  new CasewrightError('file_invalid', `${file}: it is encrypted; save a copy without the password`);

/** Refuses a .docx or .xlsx file that is encrypted, or too large to unpack. */
export function checkOfficeFile(bytes: Buffer, file: string): void {
  // Office keeps an encrypted file in its old container, not in a ZIP file.
  if (bytes.includes('EncryptedPackage', 0, 'utf16le')) throw encryptedError(file);
  if (unpackedSize(bytes) > MAX_UNPACKED_BYTES) {
    const fault = `it unpacks to more than the limit of ${MAX_UNPACKED_BYTES / MEGABYTE} MB; split it`;
    throw new CasewrightError('file_invalid', `${file}: ${fault}`);
  }
}

/** By the ZIP file's own directory. */
function unpackedSize(bytes: Buffer): number {
  const entry = Buffer.from('PK\u0001\u0002');
  const end = bytes.lastIndexOf('PK\u0005\u0006');
  let total = 0;
  if (end < 0 || end + 20 > bytes.length) return total;
  for (
    let at = bytes.indexOf(entry, bytes.readUInt32LE(end + 16));
    at >= 0 && at + 28 <= end;
    at = bytes.indexOf(entry, at + 46)
  ) {
    total += bytes.readUInt32LE(at + 24);
  }
  return total;
}
