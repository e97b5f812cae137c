// Every unsaved edit of the page. It is the tab's own, and outlasts a reload. What a closed tab leaves, the next one takes.
import { useSyncExternalStore } from 'react';
import type { Json, Query } from '../api.js';
import type { Fork } from './merge.js';

export interface Edit extends Fork {
  project: string;
  suite: string;
  /** What it is an edit of, such as "Setup", and where that is shown. */
  title: string;
  route: Query;
  /** What its screen knows it by, where that can be renamed. */
  about?: Json;
}

type Edits = Readonly<Record<string, Edit>>;

const OWN = 'edits';
const LEFT = 'edits left ';

let edits: Edits = {};
let leftAs: string | undefined;
let isStored = true;
const listeners = new Set<() => void>();
/** The keys of the edits that are being saved. */
export const saving = new Set<string>();

export const editAt = (key: string): Edit | undefined => edits[key];

export function putEdit(key: string, edit: Edit | undefined): void {
  const { [key]: _, ...others } = edits;
  publish(edit ? { ...others, [key]: edit } : others);
}

export function useEdits(): Edits {
  return useSyncExternalStore(subscribe, () => edits);
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function publish(next: Edits): void {
  edits = next;
  try {
    sessionStorage.setItem(OWN, JSON.stringify(edits));
    isStored = true;
  } catch {
    // The browser's storage is full, so leaving the page has to ask first.
    isStored = false;
  }
  for (const listener of listeners) listener();
}

function takeOver(): void {
  const taken: Record<string, Edit> = JSON.parse(sessionStorage.getItem(OWN) ?? '{}');
  for (const name of Object.keys(localStorage).filter((one) => one.startsWith(LEFT))) {
    const left = Object.entries<Edit>(JSON.parse(localStorage.getItem(name) ?? '{}'));
    // A second edit of the same thing waits for a later visit.
    const waiting = left.filter(([key, edit]) => key in taken && JSON.stringify(taken[key]) !== JSON.stringify(edit));
    for (const [key, edit] of left) taken[key] ??= edit;
    if (waiting.length === 0) localStorage.removeItem(name);
    else localStorage.setItem(name, JSON.stringify(Object.fromEntries(waiting)));
  }
  publish(taken);
}

export function keepEdits(): void {
  takeOver();
  addEventListener('pagehide', () => {
    if (Object.keys(edits).length === 0) return;
    leftAs = LEFT + Math.random();
    localStorage.setItem(leftAs, JSON.stringify(edits));
  });
  addEventListener('pageshow', ({ persisted }) => persisted && leftAs && localStorage.removeItem(leftAs));
  addEventListener('beforeunload', (event) => !isStored && event.preventDefault());
}
