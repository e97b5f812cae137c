import { join } from 'node:path';
import { CasewrightError } from '../base/errors.js';
import { groupBy } from '../base/lists.js';
import { squeeze } from '../documents/block.js';
import { readBlocks } from '../documents/read-blocks.js';
import type { Source } from '../formats/case.js';

/** Why each source no longer holds, for those that don't. Documents are read one at a time. */
export async function staleSources(sources: Source[], folder: string): Promise<Map<Source, string>> {
  const faults = new Map<Source, string>();
  for (const [document, quoted] of groupBy(sources, (source) => source.document)) {
    try {
      const blocks = await readBlocks(join(folder, document));
      const text = squeeze(
        blocks
          .flatMap((block) =>
            block.kind === 'heading'
              ? block.text
              : block.sentences.flatMap(({ lead, quote }) => [lead ?? [], quote].flat()),
          )
          .join(' '),
      );
      for (const source of quoted.filter(({ quote }) => !text.includes(squeeze(quote)))) {
        faults.set(source, `${document} no longer says ${JSON.stringify(source.quote.slice(0, 80))}`);
      }
    } catch (error) {
      if (!CasewrightError.isInstance(error)) throw error;
      for (const source of quoted) faults.set(source, error.message);
    }
  }
  return faults;
}
