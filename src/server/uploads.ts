import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { prepare, writing } from '../files/write-file.js';

/** Saves a file under `uploads/`, and gives its path from `folder`. Another file of the same name is left as it is. */
export function saveUpload(folder: string, name: string, bytes: Buffer): string {
  for (let number = 1; ; number++) {
    const path = `uploads/${basename(name, extname(name))}${number > 1 ? `-${number}` : ''}${extname(name)}`;
    const file = join(folder, path);
    prepare(file);
    if (!existsSync(file)) writing(file, () => writeFileSync(file, bytes, { flag: 'wx' }));
    if (readFileSync(file).equals(bytes)) return path;
  }
}
