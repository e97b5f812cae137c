import type { ExampleCustomer } from './example-customer.js';

export const it: ExampleCustomer[] = [
  {
    agent: "Chat dell'officina di un produttore di biciclette, che le ripara in garanzia.",
    topic: 'riparazione coperta',
    request: 'Potete riparare la mia bici in garanzia?',
    yesOrNo: [
      [
        'incidente (Il cliente ha avuto un incidente con la bicicletta)',
        'Ho avuto un incidente con la bici.',
        'Non ho avuto incidenti con la bici.',
      ],
    ],
    values: [
      ["data acquisto (Giorno dell'acquisto): 2 marzo 2025", "Ho fatto l'acquisto il 2 marzo 2025."],
      ['spesa (Quanto il ciclista ha pagato per i ricambi, in euro): 84', 'Ho pagato 84 euro per i ricambi.'],
    ],
  },
  {
    agent: 'Assistente di una scuola di sci, che conferma le iscrizioni o le passa a un maestro.',
    topic: 'confermato',
    request: 'Vorrei iscrivermi a un corso di sci.',
    yesOrNo: [
      ['has insurance', "Ho un'assicurazione.", "Non ho un'assicurazione."],
      ['sa nuotare (Il partecipante sa nuotare)', 'So nuotare.', 'Non so nuotare.'],
    ],
    values: [["turno (Quando l'allievo vuole la lezione): mattina presto", 'Vorrei la lezione la mattina presto.']],
  },
  {
    agent: 'Ufficio di un porto turistico, che affitta ormeggi e prenota la gru.',
    topic: 'tariffa gru',
    request: 'Quanto mi costerà usare la gru?',
    yesOrNo: [['minore (Qualcuno del gruppo è minorenne)', 'Uno di noi è minorenne.', 'Nessuno di noi è minorenne.']],
    values: [['member id: P2207', 'Il mio numero di socio è P2207.']],
  },
  {
    agent: 'Help desk of a photo lab, which settles complaints about prints.',
    topic: 'outcome',
    request: 'Che cosa potete fare per le mie stampe?',
    yesOrNo: [],
    values: [
      ['defect: colours faded', 'I colori sono sbiaditi.'],
      ['giorni dal ritiro: 12', "L'ho ritirato 12 giorni fa."],
      ['stampe (Numero di stampe rovinate): 1', 'Ho solo 1 stampa rovinata.'],
    ],
  },
  {
    agent: 'Chat di una ditta che accorda e trasporta pianoforti.',
    topic: 'trasportare pianoforte',
    request: 'Voglio far trasportare il mio pianoforte.',
    yesOrNo: [
      [
        'da accordare (Il personale dovrebbe accordare il pianoforte)',
        'Il mio pianoforte andrebbe accordato.',
        'Il mio pianoforte non andrebbe accordato.',
      ],
    ],
    values: [
      ['motivo: trasloco', 'È per via di un trasloco.'],
      ['facchini (Quanti aiutanti vanno prenotati): 3', 'Vorrei prenotare 3 aiutanti.'],
    ],
  },
];
