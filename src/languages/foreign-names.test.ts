import { expect, test } from 'vitest';
import { inEnglish } from './foreign-names.js';

test.each([
  'name_elternteil',
  'name_des_kindes',
  'nameKunde',
  'schuelername',
  'nombre_del_tutor',
  'nom_parent',
  'nome_aluno',
])('%s is the name of a person', (name) => {
  expect(inEnglish(name)).toBe('full name');
});

test.each(['name_des_kurses', 'name_kindergarten', 'nombre_del_curso', 'nombre_enfants', 'nombre_de_parents'])(
  '%s is not',
  (name) => {
    expect(inEnglish(name)).not.toBe('full name');
  },
);
