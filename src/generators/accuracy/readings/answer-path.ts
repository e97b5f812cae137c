import { CasewrightError } from '../../../base/errors.js';
import { type Path, startsWithPath } from '../../../base/json.js';
import { suggest } from '../../../base/words.js';
import { isAnswer } from '../../../rules/language/rule.js';
import { nameOf } from '../../../schema/scene.js';
import type { Suite } from '../../../suite/suite.js';

export function badSetting({ file }: Suite, place: string, fault: string): CasewrightError {
  return new CasewrightError('suite_invalid', `${file}: generate.accuracy.${place}: ${fault}`);
}

/** The scene path of a field that the agent is to read from the text. `place` is the setting that names it. */
export function answerPathOf(suite: Suite, name: string, place: string): Path {
  const { schema, rules } = suite.rulebook;
  const named = schema.fields.filter(
    ({ path }) => path[0] === 'payload' && path.every((key) => typeof key === 'string'),
  );
  const found = named.find(({ path }) => nameOf(path) === name);
  if (!found) {
    const names = named.map(({ path }) => nameOf(path));
    throw badSetting(suite, place, `the input has no field "${name}"${suggest(name, names)}`);
  }
  const { path, field } = found;
  if (!field.is('ground-truth')) {
    throw badSetting(suite, place, `${name} would be sent to the agent; mark it with x-casewright-is-ground-truth`);
  }
  const outputs = rules.flatMap((rule) => rule.outputs).filter(isAnswer);
  if (outputs.some((output) => startsWithPath(output.path, path) || startsWithPath(path, output.path))) {
    throw badSetting(suite, place, `a rule decides ${name}; name a field that the text alone settles`);
  }
  return path;
}
