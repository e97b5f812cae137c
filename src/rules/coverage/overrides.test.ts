import { expect, test } from 'vitest';
import { generated, object, ruleSuite } from '../../../test/support/jobs.js';

const flag = { type: 'boolean' };
const input = object({
  socio: flag,
  festivo: flag,
  urgente: flag,
  kilos: { type: 'integer', minimum: 1, maximum: 40 },
});
const fee = ({ festivo, kilos }) => (kilos > 20 ? 12 : 8) + (festivo ? 5 : 0);

test.each([
  [
    'socio ? 0 : (kilos > 20 ? 12 : 8) + (festivo ? 5 : 0)',
    [
      (p) => (p.socio && !p.festivo ? 0 : fee(p)),
      (p) => (p.socio && p.festivo ? 0 : fee(p)),
      (p) => (p.socio && p.kilos <= 20 ? 0 : fee(p)),
    ],
  ],
  ['urgente ? (kilos > 20 ? 12 : 8) + (festivo ? 5 : 0) : 0', [(p) => (p.urgente || p.festivo ? fee(p) : 0)]],
  [
    'socio || (kilos <= 20 && !festivo)',
    [(p) => !p.festivo && (p.socio || p.kilos <= 20), (p) => p.kilos <= 20 && (p.socio || !p.festivo)],
  ],
  [
    '!festivo && (socio || urgente)',
    [(p) => p.socio || (!p.festivo && p.urgente), (p) => p.urgente || (!p.festivo && p.socio)],
  ],
])('an agent that lets another condition beat the exception in %s is caught', async (rule, agents) => {
  const { cases } = await generated(await ruleSuite(input, rule));
  const graded = cases.filter(({ truth }) => truth === 'rule');
  const isCaught = (agent) => graded.some(({ input, expected }) => agent(input) !== expected.fields.answer);
  expect(agents.map(isCaught)).toEqual(agents.map(() => true));
});
