import { useEffect, useMemo } from 'react';
import { ApiError, type Json, type Query, request, type SavedSuite } from '../api.js';
import { isEqual } from '../json.js';
import { useSuite } from '../suite-context.js';
import { type Conflict, type Resolution, rebase } from './merge.js';
import { type Edit, editAt, putEdit, saving, useEdits } from './store.js';

const SAVE_ATTEMPTS = 3;

export interface EditSubject {
  /** Tells it from the suite's other edits. */
  name: string;
  title: string;
  route: Query;
  about?: Json;
}

/** How to get the saved value afresh, with the way to write over just that version. */
type Reread<T> = () => Promise<{ saved: T; write(value: T): Promise<T> }>;

export interface Editing<T> {
  /** The saved value, with the unsaved changes merged in. */
  value: T;
  isEdited: boolean;
  conflicts: Conflict[];
  change(update: (old: T) => T): void;
  resolve(resolution: Resolution): void;
  discard(): void;
  /** Saves the changes on top of whatever is saved by then. What is typed meanwhile stays as an edit. */
  save(): Promise<void>;
}

export const editKey = (project: string, suite: string, name: string): string => JSON.stringify([project, suite, name]);

/** `T` must be JSON. */
export function useEdit<T>({ name, ...subject }: EditSubject, saved: T, reread: Reread<T>): Editing<T> {
  const { project, suite } = useSuite();
  const key = editKey(project.id, suite, name);
  const edit = useEdits()[key];
  const isSaving = saving.has(key);
  const put = (base: unknown, mine: unknown): Edit => {
    const next = { ...subject, project: project.id, suite, base: base as Json, mine: mine as Json };
    putEdit(key, next);
    return next;
  };
  /** During a save, what is saved may be this very edit, a few keys ago. */
  const current = (theirs: T, resolution?: Resolution): ReturnType<typeof rebase> => {
    const fork = editAt(key) ?? { base: theirs as Json, mine: theirs as Json };
    return saving.has(key) ? { ...fork, conflicts: [] } : rebase(fork, theirs as Json, resolution);
  };
  const savedText = JSON.stringify(saved);
  // biome-ignore lint/correctness/useExhaustiveDependencies: `current` reads just these
  const { mine, conflicts } = useMemo(() => current(saved), [edit, savedText, isSaving]);
  const isEdited = edit !== undefined && (isSaving || !isEqual(mine, saved as Json));
  useEffect(() => void (edit && !isEdited && putEdit(key, undefined)), [edit, isEdited, key]);

  const saveOnce = async (): Promise<void> => {
    const { saved: theirs, write } = await reread();
    const merged = current(theirs);
    if (merged.conflicts.length > 0) {
      throw new Error(
        'Nothing was saved: some of your changes clash with changes made elsewhere. Choose which to keep.',
      );
    }
    saving.add(key);
    const sent = put(merged.base, merged.mine);
    try {
      const written = await write(sent.mine as T);
      const latest = editAt(key);
      saving.delete(key);
      if (latest && latest !== sent) put(written, latest.mine);
      else putEdit(key, undefined);
    } finally {
      if (saving.delete(key)) putEdit(key, editAt(key));
    }
  };
  const save = (attempt = 1): Promise<void> =>
    saveOnce().catch((error: unknown) => {
      if (error instanceof ApiError && error.status === 409 && attempt < SAVE_ATTEMPTS) return save(attempt + 1);
      throw error;
    });

  return {
    value: mine as T,
    isEdited,
    conflicts,
    change(update) {
      const fork = current(saved);
      put(fork.base, update(fork.mine as T));
    },
    resolve(resolution) {
      const fork = current(saved, resolution);
      put(fork.base, fork.mine);
    },
    discard: () => putEdit(key, undefined),
    save: () => save(),
  };
}

/** A part of the suite's file: how to read it from there, and the request that puts a new one in. */
export interface SuitePart<T> {
  read(file: SavedSuite): T;
  write(value: T, file: SavedSuite): object;
}

export function useSuiteEdit<T>(subject: EditSubject, { read, write }: SuitePart<T>): Editing<T> {
  const { suite, file, rereadFile, putFile } = useSuite();
  return useEdit(subject, read(file), async () => {
    const fresh = await rereadFile();
    return {
      saved: read(fresh),
      async write(value) {
        const body = { version: fresh.version, allowsBrokenRules: true, ...write(value, fresh) };
        const written = await request<SavedSuite>('PUT', 'suite', { suite }, body);
        putFile(written);
        return read(written);
      },
    };
  });
}

/** The file's content. A file that is broken just now has none, and must not be taken for an empty one. */
export function contentOf({ value, problem }: SavedSuite): NonNullable<SavedSuite['value']> {
  if (value) return value;
  throw new Error(`Nothing was saved, and your changes are kept. ${problem ?? 'The suite file holds no suite.'}`);
}
