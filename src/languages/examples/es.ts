import type { ExampleCustomer } from './example-customer.js';

export const es: ExampleCustomer[] = [
  {
    agent: 'Chat del taller de un fabricante de bicicletas, que las repara en garantía.',
    topic: 'reparacion cubierta',
    request: '¿Pueden reparar mi bici en garantía?',
    yesOrNo: [
      [
        'accidente (El cliente ha tenido un accidente con la bicicleta)',
        'He tenido un accidente con la bici.',
        'No he tenido ningún accidente con la bici.',
      ],
    ],
    values: [
      ['fecha compra (Día de la compra): 2 de marzo de 2025', 'La compra la hice el 2 de marzo de 2025.'],
      ['gasto (Lo que el ciclista pagó por las piezas, en euros): 84', 'Pagué 84 euros por las piezas.'],
    ],
  },
  {
    agent: 'Asistente de una escuela de esquí, que confirma inscripciones o las pasa a un monitor.',
    topic: 'confirmado',
    request: 'Quisiera inscribirme en un curso de esquí.',
    yesOrNo: [
      ['has insurance', 'Tengo seguro.', 'No tengo seguro.'],
      ['sabe nadar (El participante sabe nadar)', 'Sé nadar.', 'No sé nadar.'],
    ],
    values: [['turno (Cuándo quiere el alumno la clase): primera hora', 'Quiero la clase a primera hora.']],
  },
  {
    agent: 'Oficina de un puerto deportivo, que alquila amarres y reserva la grúa.',
    topic: 'tarifa grua',
    request: '¿Cuánto me costará usar la grúa?',
    yesOrNo: [
      [
        'menor (Alguien del grupo es menor de edad)',
        'Uno de nosotros es menor de edad.',
        'Ninguno de nosotros es menor de edad.',
      ],
    ],
    values: [['member id: P2207', 'Mi número de socio es P2207.']],
  },
  {
    agent: 'Help desk of a photo lab, which settles complaints about prints.',
    topic: 'outcome',
    request: '¿Qué solución me dan para mis fotos?',
    yesOrNo: [],
    values: [
      ['defect: colours faded', 'Los colores están apagados.'],
      ['dias desde recogida: 12', 'Lo recogí hace 12 días.'],
      ['copias (Número de copias afectadas): 1', 'Solo tengo 1 copia afectada.'],
    ],
  },
  {
    agent: 'Chat de una empresa que afina y traslada pianos.',
    topic: 'trasladar piano',
    request: 'Quiero que trasladen mi piano.',
    yesOrNo: [
      [
        'requiere afinado (El personal tendría que afinar el piano)',
        'Habría que afinar mi piano.',
        'No habría que afinar mi piano.',
      ],
    ],
    values: [
      ['motivo: mudanza', 'Es por una mudanza.'],
      ['mozos (Cuántos de los ayudantes hay que contratar): 3', 'Quiero contratar a 3 de los ayudantes.'],
    ],
  },
];
