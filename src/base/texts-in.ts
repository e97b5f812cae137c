/** Every string in a value, at any depth. */
export function textsIn(value: unknown): string[] {
  return typeof value === 'string' ? [value] : Object.values(value ?? []).flatMap(textsIn);
}
