import { withoutAccents } from '../../base/words.js';
import { type Change, keyOf, type Members, ownersOf, type Step } from './members.js';

const FIRST = /\b(first|given) ?name$/;
const LAST = /\b(last|family|sur) ?name$/;
const FULL = /\b((full|display) ?)?name$/;
const EMAIL = /\be ?mail( address)?$/;

/** One person has one name, in all of its fields and in their email address. */
export function personSteps(keys: string[]): Step[] {
  const owners = new Set([FIRST, EMAIL].flatMap((name) => ownersOf(keys, name).map(([, owner]) => owner)));
  return [...owners].map((owner) => {
    const named = [FIRST, LAST, FULL, EMAIL].map((name) => keyOf(keys, name, owner));
    return (members) => agreeOnName(members, named);
  });
}

function agreeOnName(members: Members, [first, last, full, email]: (string | undefined)[]): void {
  const textOf = (key: string | undefined): string | undefined => (key === undefined ? undefined : members.text(key));
  // The user's own examples stay as they are.
  const change = (key: string | undefined, value: string | undefined): Change[] =>
    key !== undefined && value && textOf(key) && members.slot.shape.member(key).examples.length === 0
      ? [[[key], value]]
      : [];
  const words = textOf(full)?.split(' ') ?? [];
  const leads = full !== undefined && words.length > 1 && !members.isOpen(full);
  if (leads) members.set(...change(first, words[0]), ...change(last, words.slice(1).join(' ')));
  const parts = [textOf(first), textOf(last)];
  const name = parts.every(Boolean) ? parts.join(' ') : textOf(full);
  members.set(...change(full, name));

  const user = withoutAccents(name ?? '').toLowerCase();
  const domain = /@example\.\w+$/.exec(textOf(email) ?? '')?.[0];
  if (domain && /^[a-z]+( [a-z]+)+$/.test(user)) members.set(...change(email, user.replaceAll(' ', '.') + domain));
}
