import { plural } from '../base/words.js';
import type { Case } from '../formats/case.js';
import type { Emit } from '../formats/events.js';
import { isUntouched, sealed } from '../formats/seal.js';
import { readStories } from '../generators/stories.js';
import { SceneSchema } from '../schema/scene.js';
import { loadSchema } from '../schema/source.js';
import { OldFile } from '../store/old-file.js';
import { PopulateError, type PopulateOptions, populate } from './populate.js';
import { type CasesReport, type SaveOptions, saveCases } from './save-cases.js';

export interface PopulateJobOptions extends Omit<PopulateOptions, 'stories'>, SaveOptions {
  /** The schema's path. */
  schema: string;
  /** Stories or messages. Left out, fresh payloads are made. */
  storiesFile?: string;
  out: string;
}

/** Gives each story of a file a payload, and writes the cases. Those that fail are in the report. */
export function populateJob(options: PopulateJobOptions): Promise<CasesReport> {
  const { schema, storiesFile, out: file } = options;
  const stories = storiesFile === undefined ? undefined : readStories(storiesFile);
  return saveCases({ file, inputs: [schema, storiesFile] }, options, async function* (output, emit) {
    const { unfinished } = output;
    const resumed = new Set(unfinished);
    const onEvent: Emit = (event) => {
      if (event.type === 'case_finished' && !resumed.has(event.case)) output.save(event.case);
      emit(event);
    };
    // The old cases may be of any schema.
    const old = options.output ? undefined : new OldFile(file, new SceneSchema(loadSchema({ type: 'object' })));
    yield* (await finishedCases({ ...options, stories, onEvent, unfinished })).map(sealed);
    const saved = old?.saveAside([...old.handMade].filter((one) => !isUntouched(one)));
    if (!saved) return;
    const message = `${file} had ${plural(saved.count, 'case')} that a person may have written, edited or reviewed. Find them in ${saved.file}.`;
    emit({ type: 'warning', message });
  });
}

/** The cases that were made, though some failed. It throws if the job was cut short or made none. */
async function finishedCases(options: PopulateOptions): Promise<Case[]> {
  try {
    return await populate(options);
  } catch (error) {
    if (!(error instanceof PopulateError) || error.cases.length === 0) throw error;
    if (error.cause) throw error.cause;
    return error.cases;
  }
}
