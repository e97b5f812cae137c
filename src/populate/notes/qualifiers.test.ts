import { expect, test } from 'vitest';
import { told } from '../../../test/support/jobs.js';
import { FACTS, written } from '../../../test/support/small-writer.js';

// The reader of these tests agrees with every yes and no, as the default model's did.

test.each([
  ['Every guest has a pet', 'We all have a pet.', "We don't all have a pet.", true],
  ['Every guest has a pet', 'I have a pet.', "I don't have a pet.", false],
  ['Someone has a pet', 'One of us has a pet.', 'There is not anyone of us who has a pet.', true],
  ['Someone has a pet', 'I have a pet.', "I don't have a pet.", false],
  ['Has a pet from someone else', 'I have a pet.', "I don't have a pet.", true],
  ['The guest or a friend has a pet', 'A friend has a pet.', "I don't have a pet.", false],
  ['The guest or a friend has a pet', 'A friend has a pet.', "I don't have a pet, nor does a friend.", true],
  ['The guest or a friend has a pet', 'I or a friend have a pet.', "I or a friend don't have a pet.", false],
  ['The pet once failed to behave', 'The pet once failed to behave.', 'The pet once behaved.', false],
  ['The pet has failed to behave', 'The pet has failed to behave.', "The pet doesn't fail to behave.", true],
  ['A guest does not have a pet', 'A guest does not have a pet.', 'A guest has a pet.', false],
  ['The cabin does not take a pet', 'The cabin does not take a pet.', 'The cabin takes a pet.', true],
  ['Has one or more pets', 'I have one or more pets.', "I don't have pets.", true],
  ['Has a pet. All kinds count.', 'I have a pet.', "I don't have a pet.", true],
  ['Has a pet', 'You have a pet.', "You don't have a pet.", false],
  ['We sold them a pet', 'You sold me a pet.', "You don't sell me a pet.", true],
  ['Has a pet', 'Has a pet.', "Doesn't have a pet.", false],
  ['Any pet is tame', 'Any pet is tame.', "Any pet I don't know is tame.", false],
  ['A pet knows our cabin', 'A pet knows your cabin.', "A pet doesn't know your cabin.", true],
  ['A pet knows our cabin', 'A pet knows my cabin.', "A pet doesn't know my cabin.", false],
  ['A pet knows my cabin', 'A pet knows my cabin.', "A pet doesn't know my cabin.", true],
])('for "%s", "%s" and "%s" are notes: %s', async (description, yes, no, isNote) => {
  const facts = { ...FACTS, has_pet: told({ const: false, description }) };
  const { message } = await written((_, asked) => ({ yes: asked.yes?.enum?.[0] ?? yes, no }), { facts });
  expect(message.includes(no)).toBe(isNote);
});

test.each([
  ['Guests, not counting babies.', 'We are 4 guests.', 'We are 4 guests, not counting babies.'],
  ['Guests (including our guide)', 'We are 4 guests.', 'We are 4 guests, including your guide.'],
  ['Guests, including babies', 'Including babies, we are 4 guests.', 'Including babies, we are 4 guests.'],
  ['Guests, including the customer', 'We are 4 guests.', 'We are 4 guests.'],
])('for "%s", the note "%s" ends up as "%s"', async (description, sentence, note) => {
  const { message } = await written({ sentence }, { facts: { ...FACTS, guests: told({ const: 4, description }) } });
  expect(message).toContain(`${note} I don't have a pet.`);
});

async function noteOnListed(name, values, faults) {
  const facts = { ...FACTS, [name]: told({ enum: values, description: `The ${name}` }) };
  const answer = (content, properties) => (content.toLowerCase().includes(name) ? faults(properties) : {});
  return written(answer, { facts, suite: { assume: [`${name} == "${values[0]}"`] } });
}

test.each([
  ['tenant', 'I am a tenant.'],
  ['guest', 'The occupancy is for a tenant.'],
])('where the model takes the writer for a %s, the note is "%s"', async (who, note) => {
  const { message } = await noteOnListed('occupancy', ['tenant', 'owner'], ({ asked }) => ({
    asked: who,
    question: 'What are you?',
    sentence: asked ? 'I am a tenant.' : 'The occupancy is for a tenant.',
  }));
  expect(message).toContain(note);
});

test('a sentence with nothing but the value gives way to one that says what it is of', async () => {
  const faults = () => ({ sentence: "It's a shower.", yes: 'The shower has a blockage.' });
  expect((await noteOnListed('blockage', ['shower', 'sink'], faults)).message).toContain('The shower has a blockage.');
});

test('the writer of a note on "other" is shown no rival to copy', async () => {
  const faults = () => ({ sentence: 'I have other reasons.' });
  const { message, requests } = await noteOnListed('reason', ['other', 'moving'], faults);
  expect(message).toContain('I have other reasons.');
  expect(requests.filter(({ schema, prompt }) => schema.properties.sentence && /other.*moving/.test(prompt))).toEqual(
    [],
  );
});

test("neither writer nor reader of a yes or a no sees the description's later sentences", async () => {
  const facts = { ...FACTS, has_pet: told({ const: false, description: 'Has a pet. Fish do not count.' }) };
  const { requests } = await written({ yes: 'I own an animal.', no: "I don't own an animal." }, { facts });
  const shown = requests.filter(({ schema }) => schema.properties.yes || schema.properties.answer);
  expect(shown.map(({ body }) => body.messages.at(-1).content)).toEqual([
    'Support agent.\nLine: Has a pet.',
    'Has a pet.',
    'Text: "I own an animal."\nQuestion: Has a pet.?',
    'Text: "I don\'t own an animal."\nQuestion: Has a pet.?',
  ]);
});

test('a fact does not become a wish for what the agent offers', async () => {
  const faults = (_, { writer, yes }) =>
    writer && yes
      ? { yes: 'I want a lakeside cabin with a pet.', no: "I don't want a lakeside cabin with a pet." }
      : {};
  const { message } = await written(faults, { suite: { product: 'Lets lakeside cabins.' } });
  expect(message).toContain("I don't have a pet.");
});

test.each([
  ['Pays off loans.', "I'm paying off 4.", "I'd like to receive a lump sum of 4."],
  ['Mends disks.', 'It is a sum of 4, I am told.', 'I want a lump sum of 4.'],
  ['Hires out camper vans.', 'I plan to hire the camper van for a sum of 4.', 'I will take the room for a sum of 4.'],
])('for "%s", "%s" is preferred to the guess "%s"', async (product, answer, aloud) => {
  const facts = { ...FACTS, guests: told({ const: 4, description: 'The lump sum' }) };
  const faults = (_, { asked }) => ({ sentence: asked ? answer : aloud });
  expect((await written(faults, { facts, suite: { product } })).message).toContain(answer);
});

test('a listed value with a denial of its own needs no reader', async () => {
  const faults = () => ({ sentence: 'The fault is that I have no signal.', answer: 'no_paper' });
  expect((await noteOnListed('fault', ['no_signal', 'no_paper'], faults)).flags).toBeUndefined();
});

const having = (words) => ({ yes: `I have ${words}.`, no: `I don't have ${words}.` });

/** The message where the model says `informed` with the agent's line in view, and else `guessed`. */
async function onToddlers(product, informed, guessed, field) {
  const faults = (content, asked) =>
    asked.yes && /toddlers/i.test(content) && having(content.includes('Line: ') ? informed : guessed);
  const facts = { ...FACTS, toddlers: told({ const: false, ...field }) };
  const specs = [{ id: 'a', text: 'A.', rule: { expect: { ok: 'guests > 2 && !has_pet && !toddlers' } } }];
  return (await written(faults, { facts, suite: { product, specs } })).message;
}

test.each([
  ['Lets cabins that are safe for toddlers.', "I don't have toddlers."],
  ['Lets cabins.', "I don't have cousins."],
])('a yes or a no keeps a word of its name if the suite uses it: for "%s" it is "%s"', async (product, note) => {
  expect(await onToddlers(product, 'infants', 'cousins')).toContain(note);
});

test("the agent's line adds nothing to the end of a description", async () => {
  const field = { description: 'The guest has toddlers' };
  expect(await onToddlers('Lets cabins.', 'toddlers in the cabin', 'toddlers', field)).toContain(
    "I don't have toddlers.",
  );
});

test("a listed value's note may use the words of the agent's line", async () => {
  const facts = { ...FACTS, heating: told({ enum: ['stove', 'radiator'], description: 'The heating' }) };
  const faults = (content, { asked }) =>
    content.includes('heating') && {
      question: 'What heating is it?',
      sentence: asked ? 'I have a stove to repair soon.' : 'I will use a stove.',
    };
  const suite = { product: 'Books a repair.', assume: ['heating == "stove"'] };
  const specs = [{ id: 'a', text: 'A.', rule: { expect: { ok: 'heating == "stove"' } } }];
  expect((await written(faults, { facts, suite: { ...suite, specs } })).message).toContain('to repair');
});

test.each([
  ['days_away', 'I arrive today.', true],
  ['hours_away', 'I arrive today.', false],
  ['days_away', 'I arrive soon.', false],
])('where %s is 0, "%s" is a note: %s', async (name, sentence, isNote) => {
  const facts = { [name]: told({ const: 0 }) };
  const specs = [{ id: 'a', text: 'A.', rule: { expect: { ok: `${name} < 2` } } }];
  const { message } = await written({ sentence, answer: 0 }, { facts, suite: { specs } });
  expect(message.includes(sentence)).toBe(isNote);
});

test("the agent's line does not turn a fact into what the writer can do", async () => {
  const able = { yes: 'I can rent with toddlers.', no: "I can't rent with toddlers." };
  const faults = (content, asked) =>
    asked.yes && /toddlers/i.test(content) && (content.includes('Line: ') ? able : having('toddlers'));
  const specs = [{ id: 'a', text: 'A.', rule: { expect: { ok: '!toddlers' } } }];
  const suite = { product: 'Has cabins to rent.', specs };
  const { message } = await written(faults, { facts: { toddlers: told({ const: false }) }, suite });
  expect(message).toContain("I don't have toddlers.");
});

test.each([
  ['I was born 30 years ago.', 'The cosigner age is 30.'],
  ['He was born 30 years ago.', 'My cosigner age is 30.'],
])('beside the answer "%s", the note is "%s"', async (answer, note) => {
  const specs = [{ id: 'a', text: 'A.', rule: { expect: { ok: 'cosigner_age > 20' } } }];
  const faults = (_, { asked }) => ({ sentence: asked ? answer : 'My cosigner age is 30.' });
  const { message } = await written(faults, { facts: { cosigner_age: told({ const: 30 }) }, suite: { specs } });
  expect(message).toContain(note);
});

test('the writer does not take the place of somebody else, even if a template must then stand in', async () => {
  const ofOther = { yes: 'The driver once failed to call.', no: 'The driver once called.' };
  const ofWriter = { yes: 'I have failed to call.', no: "I don't have failed to call." };
  const faults = (content, { yes }) => yes && (yes.enum || content.includes('Line: ') ? ofOther : ofWriter);
  const facts = { is_silent: told({ const: false, description: 'The driver once failed to call' }) };
  const suite = { product: 'Books taxis.', specs: [{ id: 'a', text: 'A.', rule: { expect: { ok: '!is_silent' } } }] };
  expect((await written(faults, { facts, suite })).flags).toEqual([expect.stringContaining('is_silent')]);
});

test('for a yes-or-no result, a request that a yes or a no answers comes first', async () => {
  const faults = (content, { wish }) =>
    wish && { question: content.includes('Policy: ') ? 'Where is the site?' : 'Is the site accepted?' };
  const specs = [{ id: 'a', text: 'A site needs 3 guests.', rule: { expect: { site_accepted: 'guests > 2' } } }];
  const { message } = await written(faults, { suite: { product: 'Lets tents.', specs } });
  expect(message).toContain('Is the site accepted?');
});

test('a listed value that is a deed does not become a thing', async () => {
  const { message } = await noteOnListed('reason', ['report_missing', 'pay_bill'], ({ asked }) => ({
    sentence: asked ? "I'm reporting it as missing." : 'The reason is that the report is missing.',
  }));
  expect(message).toContain("I'm reporting it as missing.");
});

test.each([
  ['Sacks to be collected', 'I need 4 sacks collected.'],
  ['Sacks to collect', 'I need to collect 4 sacks.'],
])('for "%s", the note is "%s"', async (description, note) => {
  const specs = [{ id: 'a', text: 'A.', rule: { expect: { ok: 'sacks > 2' } } }];
  const faults = { sentence: 'I need to collect 4 sacks.' };
  const { message } = await written(faults, { facts: { sacks: told({ const: 4, description }) }, suite: { specs } });
  expect(message).toContain(note);
});

test.each([
  ['2026-06-09', 'on 9 June', true],
  ['2026-06-09', 'on 9 June 2025', false],
  ['2025-06-09', 'on 9 June', false],
])('a message may give %s as "%s": %s', async (date, words, isKept) => {
  const specs = [{ id: 'a', text: 'A.', rule: { expect: { ok: 'visit < now' } } }];
  const message = `Hi, can I book the cabin? The visit was ${words}.`;
  const faults = { sentence: `The visit was on 9 June ${date.slice(0, 4)}.`, message };
  const facts = { visit: told({ type: 'string', format: 'date', const: date }) };
  expect((await written(faults, { facts, suite: { specs } })).message === message).toBe(isKept);
});

test.each([
  ['Material (npm = base metal)', true],
  ['Material. "zir" = zirconia, "npm" = base metal.', true],
  ['Material (zir = base metal)', false],
])('under "%s", base metal stands for npm: %s', async (description, isNote) => {
  const facts = { material: told({ enum: ['npm', 'zir'], description }) };
  const suite = {
    assume: ['material == "npm"'],
    specs: [{ id: 'a', text: 'A.', rule: { expect: { ok: 'material == "npm"' } } }],
  };
  const { message } = await written({ sentence: 'I want base metal.', answer: 'not said' }, { facts, suite });
  expect(message.includes('I want base metal.')).toBe(isNote);
});

test.each([
  ['Patient', 'Line: Ich knirscht'],
  ['Zahnarzt', 'Line: Der Patient knirscht'],
])('where a %s writes, the model is shown "%s"', async (who, line) => {
  const facts = { bruxismus: told({ const: true, description: 'Der Patient knirscht' }) };
  const specs = [{ id: 'a', text: 'A.', rule: { expect: { ok: 'bruxismus' } } }];
  const { requests } = await written(
    { who },
    { facts, suite: { language: 'de', product: 'Nimmt Aufträge an.', specs } },
  );
  expect(requests.map(({ body }) => body.messages.at(-1).content)).toContain(`Nimmt Aufträge an.\n${line}`);
});

test.each([
  ['Patient', 'Line: Ich knirscht'],
  ['Tierhalter', 'Line: Der Patient knirscht'],
])('where the model names a %s as who writes, it is shown "%s"', async (who, line) => {
  const facts = { bruxismus: told({ const: true, description: 'Der Patient knirscht' }) };
  const specs = [{ id: 'a', text: 'Ein Patient bekommt eine Schiene.', rule: { expect: { ok: 'bruxismus' } } }];
  const suite = { language: 'de', product: 'Nimmt Aufträge an.', specs };
  const { requests } = await written((_, asked) => ({ who, yes: asked.yes?.enum?.[0] ?? 'Ich knirsche.' }), {
    facts,
    suite,
  });
  expect(requests.map(({ body }) => body.messages.at(-1).content)).toContain(`Nimmt Aufträge an.\n${line}`);
});

test.each([
  ['worth', 'We cover £500.', 'It is worth £90.'],
  ['worth', 'We cover R$ 500.', 'It is worth R$90.'],
  ['worth', 'We cover £500 or $600.', 'It is worth €90.'],
  ['worth_eur', 'We cover £500.', 'It is worth €90.'],
])('for %s under "%s", the note is "%s"', async (name, text, note) => {
  const specs = [{ id: 'a', text, rule: { expect: { ok: `${name} > 2` } } }];
  const facts = { [name]: told({ const: 90 }) };
  expect((await written({ sentence: 'It is worth €90.' }, { facts, suite: { specs } })).message).toContain(note);
});

test.each([
  ['The visitor is a named deputy.', true],
  ['The visitor is named Deputy.', false],
])('"%s" is a note on named_deputy: %s', async (sentence, isNote) => {
  const { message } = await noteOnListed('visitor', ['named_deputy', 'holder'], () => ({ sentence }));
  expect(message.includes(sentence)).toBe(isNote);
});

test("the agent's own question is not the request", async () => {
  const wish = "I'd like to know if I am eligible.";
  const specs = [{ id: 'a', text: 'Groups are eligible.', rule: { expect: { eligible: 'guests > 2' } } }];
  const facts = { guests: told({ type: 'integer', minimum: 4, maximum: 4 }) };
  const { cases } = await written({ question: 'Are you eligible?', wish }, { facts, count: 6, suite: { specs } });
  const messages = cases.map(({ input }) => input.user_message).join(' ');
  expect([messages.includes(wish), messages.includes('Are you eligible?')]).toEqual([true, false]);
});

test.each([
  ['£', true],
  ['$', false],
])('beside a note in £, a message in %s is kept: %s', async (sign, isKept) => {
  const specs = [{ id: 'a', text: 'We cover £500.', rule: { expect: { ok: 'worth > 2' } } }];
  const message = `Hi, can I book the cabin? It is worth ${sign}90.`;
  const faults = { sentence: 'It is worth £90.', message };
  const options = { facts: { worth: told({ const: 90 }) }, suite: { specs } };
  expect((await written(faults, options)).message === message).toBe(isKept);
});

test.each([
  ['We are guests for 4 hours.', false],
  ['We are 4 guests.', true],
])('where no spec names a unit of time, "%s" is a note: %s', async (sentence, isNote) => {
  expect((await written({ sentence })).message.includes(sentence)).toBe(isNote);
});

test.each([
  ['Over 2 guests need a large cabin.', 'My guest number is 4.', false],
  ['Over 2 guests need a large cabin.', 'We are 4 guests.', true],
  ['A high guest number needs a large cabin.', 'My guest number is 4.', true],
])('beside the spec "%s", "%s" is a note: %s', async (text, sentence, isNote) => {
  const suite = { specs: [{ id: 'a', text, rule: { expect: { ok: 'guests > 2 && !has_pet' } } }] };
  expect((await written({ sentence }, { suite })).message.includes(sentence)).toBe(isNote);
});
