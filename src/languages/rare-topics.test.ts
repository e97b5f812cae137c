import { expect, test } from 'vitest';
import { packFor } from './packs.js';
import { SIGNS_OF_RARE_TOPICS } from './rare-topics.js';

test.each(['en', 'es', 'de', 'fr', 'it', 'pt', 'sv'])(
  'the rare topics in %s are in the order of their signs',
  (language) => {
    const { rareTopics } = packFor(language).accuracy;
    const places = rareTopics.map((topic) =>
      SIGNS_OF_RARE_TOPICS.findIndex((signs) => signs.some((sign) => topic.toLowerCase().includes(sign))),
    );
    expect(places).toEqual([...rareTopics.keys()]);
  },
);
