/** Below this many billion parameters, a model can't be trusted to write a rule in CEL. */
const CAPABLE_BILLIONS = 20;

/** Goes by the size in a model's name. Without one, a model on the user's own machine is taken to be small. */
export function isSmallModel(id: string): boolean {
  const [, experts = '1', size, unit] =
    /(?<![a-z\d.])(?:(\d+)x)?(\d+(?:\.\d+)?)([bm])(?![a-z])/.exec(id.toLowerCase()) ?? [];
  if (size === undefined) return /^(local|ollama)\b/.test(id);
  return unit === 'm' || Number(experts) * Number(size) < CAPABLE_BILLIONS;
}
