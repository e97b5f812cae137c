import { getOwn, setOwn } from '../../base/json.js';
import { plural } from '../../base/words.js';
import type { Coverage } from '../../formats/coverage.js';
import { ADAPTIVE, BENIGN } from '../../formats/labels.js';
import { countUnder, zeros } from '../counts.js';
import type { CoverageCounter } from '../generator.js';
import { carriersOf } from './carriers.js';
import { attackClassesOf, securitySettings } from './settings.js';
import { STRATEGIES } from './strategies.js';

export const securityCoverage: CoverageCounter<NonNullable<Coverage['security']>> = {
  start(suite) {
    const { custom = [], strategies = [...STRATEGIES, ADAPTIVE] } = securitySettings(suite);
    return {
      attacks: zeros([...attackClassesOf(suite), ...custom.map(({ name }) => name)]),
      strategies: zeros(strategies),
      fields: zeros(carriersOf(suite.rulebook).carriers.map(({ name }) => name)),
      byField: {},
      benign: 0,
    };
  },

  add(counted, { labels: { attack, strategy, field } = {} }) {
    if (attack === BENIGN) counted.benign++;
    if (attack === BENIGN || attack === undefined) return;
    countUnder(counted.attacks, attack);
    countUnder(counted.strategies, strategy);
    countUnder(counted.fields, field);
    const fields = getOwn(counted.byField, attack) ?? {};
    countUnder(fields, field);
    setOwn(counted.byField, attack, fields);
  },

  view({ attacks, strategies, fields, byField, benign }) {
    const total = Object.values(attacks).reduce((sum, count) => sum + count, 0);
    const columns = Object.keys(fields).sort((a, b) => (fields[b] ?? 0) - (fields[a] ?? 0));
    return {
      summary: `${plural(total, 'attack')} and ${plural(benign, 'harmless twin')}`,
      groups: [
        { title: 'attack classes', counts: attacks, split: { title: 'Class, by field', columns, counts: byField } },
        { title: 'strategies', counts: strategies },
        { title: 'attacked fields', counts: fields, isVerbatim: true },
      ],
    };
  },
};
