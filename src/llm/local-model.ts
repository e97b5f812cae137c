import type { Emit } from '../formats/events.js';
import { type LocalEngine, loadEngine } from './local-engine.js';
import { noUsage, type OpenModel } from './model.js';
import { traitsOf } from './traits.js';

/** Loading takes seconds, and a program that runs one job often runs another. */
const IDLE_MS = 30_000;

interface Loaded {
  engine: Promise<LocalEngine>;
  jobs: number;
  idleTimer?: NodeJS.Timeout;
}

const loaded = new Map<string, Loaded>();

/** One job's use of a GGUF file. Jobs share the loaded model, which is freed once none has used it for a while. */
export async function openLocalModel(file: string, emit: Emit): Promise<OpenModel> {
  const entry = loaded.get(file) ?? { engine: loadEngine(file, emit), jobs: 0 };
  loaded.set(file, entry);
  entry.jobs++;
  clearTimeout(entry.idleTimer);
  const engine = await entry.engine.catch((error: unknown) => {
    loaded.delete(file);
    throw error;
  });
  const usage = noUsage();
  return {
    ...traitsOf(engine.id),
    usage,
    ask: (request, counted = usage) => engine.ask(request, counted),
    async close() {
      if (--entry.jobs > 0) return;
      entry.idleTimer = setTimeout(() => {
        loaded.delete(file);
        void engine.dispose();
      }, IDLE_MS).unref();
    },
  };
}
