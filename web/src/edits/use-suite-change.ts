import { ApiError, type JsonObject, request, type SavedSuite } from '../api.js';
import { useSuite } from '../suite-context.js';
import { contentOf } from './use-edit.js';

/** For a change that takes one click: it is made to the file as it is just then, and saved at once. */
export function useSuiteChange(): (change: (content: JsonObject) => JsonObject) => Promise<void> {
  const { suite, rereadFile, putFile } = useSuite();
  const save = async (change: (content: JsonObject) => JsonObject): Promise<void> => {
    const file = await rereadFile();
    const body = { version: file.version, allowsBrokenRules: true, value: change(contentOf(file)) };
    putFile(await request<SavedSuite>('PUT', 'suite', { suite }, body));
  };
  return (change) =>
    save(change).catch((error: unknown) => {
      if (error instanceof ApiError && error.status === 409) return save(change);
      throw error;
    });
}
