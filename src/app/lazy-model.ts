import type { Emit, Usage } from '../formats/events.js';
import { type Model, noUsage } from '../llm/model.js';
import { ModelSession, type SessionOptions } from '../llm/model-session.js';

export interface LazyModel {
  /** Undefined with `none`. */
  open(): Promise<Model | undefined>;
  usage(): Promise<Usage>;
  close(): Promise<void>;
}

/** A model that is opened only if something asks for it. */
export function lazyModel(options: Omit<SessionOptions, 'emit'>, emit: Emit): LazyModel {
  let session: Promise<ModelSession | undefined> | undefined;
  return {
    async open() {
      session ??= ModelSession.open({ ...options, emit });
      return (await session)?.model;
    },
    usage: async () => (await session)?.usage ?? noUsage(),
    close: async () => (await session?.catch(() => undefined))?.close(),
  };
}
