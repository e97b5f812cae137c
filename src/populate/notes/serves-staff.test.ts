import { expect, test } from 'vitest';
import { servesStaff } from './serves-staff.js';

test.each([
  ['en', 'Helps reception staff of a hotel decide on a change of room.', true],
  ['en', 'Assistant of a museum. Staff describe a visit.', true],
  ['en', 'Takes bookings, or passes them to staff.', false],
  ['en', 'Takes bookings. It passes hard ones to staff.', false],
  ['en', 'Chat of a hotel that takes complaints about its staff.', false],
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
