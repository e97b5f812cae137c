import { createRequire } from 'node:module';
import type { Faker } from '@faker-js/faker';
import type { Random } from '../base/random.js';

const require = createRequire(import.meta.url);
const fakers = new Map<string, Faker>();

/** Names, places and the like for a locale, drawn from `random`. Each locale's data loads on first use. */
export function fakerFor(locale: string, random: Random): Faker {
  const faker = fakers.get(locale) ?? load(locale);
  fakers.set(locale, faker);
  faker.seed(random.seed());
  return faker;
}

function load(locale: string): Faker {
  const { language, region } = new Intl.Locale(locale).maximize();
  for (const name of [`${language}_${region}`, language]) {
    try {
      return (require(`@faker-js/faker/locale/${name}`) as { faker: Faker }).faker;
    } catch {
      // No data under that name; try the wider one.
    }
  }
  return load('en');
}
