import type { SceneSchema } from '../schema/scene.js';

export function fitsMessage({ message }: SceneSchema, text: string): boolean {
  return message?.allows(text) ?? true;
}

/** The first of the texts that the message field takes, or else the last. */
export function firstThatFits(schema: SceneSchema, texts: string[]): string {
  return texts.find((text) => fitsMessage(schema, text)) ?? (texts.at(-1) as string);
}
