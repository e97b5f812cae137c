import { expect, test } from 'vitest';
import { generated, ruleSuite } from '../../test/support/jobs.js';
import { packFor } from '../languages/packs.js';
import { servesStaff } from './serves-staff.js';

test.each([
  ['en', 'Helps reception staff of a hotel decide on a change of room.', true],
  ['en', 'Assistant of a museum. Staff describe a visit.', true],
  ['en', 'Takes bookings, or passes them to staff.', false],
  ['en', 'Takes bookings. It passes hard ones to staff.', false],
  ['en', 'Chat of a hotel that takes complaints about its staff.', false],
  ['en', 'Assistant of a museum. Curators ask it what a loan needs.', true],
  ['en', 'Assistant of an insurer. Policyholders ask it what is covered.', false],
  ['de', 'Interner Assistent einer Leitstelle.', true],
  ['fr', "Assistant interne d'une coopérative.", true],
  ['es', 'Asistente de medicina interna.', false],
  ['en', 'An international courier.', false],
  ['es', 'Asistente para el personal de un hotel.', true],
  ['es', 'Asistente personal de un banco.', false],
  ['de', 'Assistent für das Pflegepersonal eines Heims.', true],
  ['de', 'Chat einer Personalvermittlung.', false],
  ['fr', "Assistant du personnel d'un hôtel.", true],
  ['fr', "Conseiller personnel d'une banque.", false],
  ['it', 'Assistente per gli addetti alla cassa.', true],
  ['pt', 'Assistente dos funcionários de uma loja.', true],
])('in %s, "%s" serves staff: %s', (language, product, isStaff) => {
  expect(servesStaff(product, language)).toBe(isStaff);
});

test('staff have side questions of their own', async () => {
  const { digressions, fromStaff } = packFor('en').request;
  const askedOf = async (product) => {
    const { cases } = await generated(ruleSuite(undefined, 'true', { product }), { model: 'none', count: 6 });
    const isAsked = (question) => cases.some(({ input }) => input.user_message.includes(question));
    return [digressions.some(isAsked), fromStaff.digressions.some(isAsked)];
  };
  expect(await askedOf('Lets cabins.')).toEqual([true, false]);
  expect(await askedOf('Internal assistant of a hotel.')).toEqual([false, true]);
});
