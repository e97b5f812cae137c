import { CasewrightError } from '../core/errors.js';
import { sha256 } from '../core/json.js';
import { detectLanguage } from '../core/language.js';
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
    return { id, kind: 'populated', labels: {}, spec, fixed: {}, family: id, deciding: [], valuesBy: 'model', given };
  });
}

const SPEAKS_DIRECTLY =
  /[?？¿]|我|私|(?<![\p{L}.])(I|[Mm]y|me|[Ww]e|[Oo]ur|[Yy]ou|[Pp]lease|[Hh]i|[Hh]ello|[Hh]ey|[Hh]ola|[Qq]uiero|[Nn]ecesito|[Ii]ch|[Hh]allo|[Jj]e|[Bb]onjour|[Jj]ag|[Hh]ej|[Vv]orrei|[Qq]uero)(?![\p{L}.])/u;

/** Whether a bare line reads as the user's own words, not as a story about them. */
function readsAsMessage(text: string): boolean {
  return SPEAKS_DIRECTLY.test(text.replace(/"[^"]*"|“[^”]*”/g, ''));
}
