import { CasewrightError } from '../base/errors.js';
import { sha256 } from '../base/json.js';
import { detectLanguage } from '../languages/language.js';
import { readsAsMessage } from '../languages/text-signs.js';
import type { Brief, BriefSpec } from '../populate/brief.js';
import type { SceneSchema } from '../schema/scene.js';
import { type StoryInput, toStory } from './stories.js';

/** A brief for each of the user's stories, in order. Without `language`, each story's own is used. */
export function storyBriefs(
  stories: readonly (string | StoryInput)[],
  schema: SceneSchema,
  spec?: BriefSpec,
  language?: string,
): Brief[] {
  const takesMessages = schema.message !== undefined && schema.message.chosenBy !== 'likely name';
  const fromLine = (line: string): StoryInput =>
    takesMessages && readsAsMessage(line) ? { message: line } : { story: line };
  const ids = new Set<string>();
  return stories.map((entry, index) => {
    const checked = toStory(entry, `stories[${index}]`);
    const { id: own, ...text } = typeof checked === 'string' ? fromLine(checked) : checked;
    if (own !== undefined && ids.has(own)) {
      throw new CasewrightError('file_invalid', `two stories have the id "${own}"; give each its own`);
    }
    const byText = `p-${sha256(text).slice(0, 8)}`;
    const id = own ?? (ids.has(byText) ? `${byText}-${index + 1}` : byText);
    ids.add(id);
    const given = { ...text, language: language ?? detectLanguage(text.message ?? text.story ?? '') };
    return {
      id,
      kind: 'populated',
      labels: {},
      spec,
      fixed: {},
      family: id,
      deciding: [],
      valuesBy: 'model',
      opening: 'message_if_field',
      given,
    };
  });
}
