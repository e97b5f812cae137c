import { answering, generated, object, ruleSuite, told } from './jobs.js';

export const FACTS = { guests: told({ const: 4 }), has_pet: told({ const: false }) };

/** A small model that writes sound notes and reads them rightly, but for what `faults` answers. */
export async function written(faults, { facts = FACTS, read, count = 1, suite = {} } = {}) {
  const server = await answering(
    ({ body, schema }) => {
      const { content } = body.messages.at(-1);
      return {
        question: schema.properties.question?.enum?.[0] ?? 'Can I book the cabin?',
        description: '',
        wish: 'A cabin for 2.',
        sentence: 'We are 4 guests.',
        yes: 'I have a pet.',
        no: "I don't have a pet.",
        answer: /don't|is not/.test(content) ? 'no' : 'yes',
        ...(typeof faults === 'function' ? faults(content, schema.properties) : faults),
      };
    },
    'openai',
    read,
  );
  const { cases, warnings } = await generated(
    ruleSuite(undefined, 'guests > 2 && !has_pet', { facts: object(facts), ...suite }),
    {
      ...server.options,
      model: 'openai:tiny-3b',
      batch: 1,
      count,
    },
  );
  return {
    message: cases[0].input.user_message,
    flags: cases[0].provenance.flags,
    cases,
    warnings,
    requests: server.requests,
  };
}
