import type { ExampleCustomer } from './example-customer.js';

export const de: ExampleCustomer[] = [
  {
    agent: 'Werkstatt-Chat eines Fahrradherstellers, der Räder auf Garantie repariert.',
    topic: 'reparatur gedeckt',
    request: 'Können Sie mein Rad auf Garantie reparieren?',
    yesOrNo: [
      [
        'unfall (Der Kunde hatte mit dem Fahrrad einen Unfall)',
        'Ich hatte mit dem Rad einen Unfall.',
        'Ich hatte mit dem Rad keinen Unfall.',
      ],
    ],
    values: [
      ['kaufdatum (Tag des Kaufs): 2. März 2025', 'Gekauft habe ich es am 2. März 2025.'],
      ['ausgaben (Was der Fahrer für die Teile bezahlt hat, in Euro): 84', 'Ich habe 84 Euro für die Teile bezahlt.'],
    ],
  },
  {
    agent: 'Assistent einer Skischule, der Anmeldungen bestätigt oder an einen Lehrer weitergibt.',
    topic: 'sofort bestaetigt',
    request: 'Ich möchte mich für einen Skikurs anmelden.',
    yesOrNo: [
      ['has insurance', 'Ich habe eine Versicherung.', 'Ich habe keine Versicherung.'],
      ['schwimmer (Der Teilnehmer kann schwimmen)', 'Ich kann schwimmen.', 'Ich kann nicht schwimmen.'],
    ],
    values: [
      [
        'termin (Wann der Schüler den Unterricht möchte): frueher morgen',
        'Ich hätte den Unterricht gern am frühen Morgen.',
      ],
    ],
  },
  {
    agent: 'Büro eines Yachthafens, das Liegeplätze vergibt und den Kran bucht.',
    topic: 'kran gebuehr',
    request: 'Was kostet mich ein Krantermin?',
    yesOrNo: [
      [
        'minderjaehrig (Jemand aus der Gruppe ist minderjährig)',
        'Einer von uns ist minderjährig.',
        'Niemand von uns ist minderjährig.',
      ],
    ],
    values: [['member id: P2207', 'Meine Mitgliedsnummer ist P2207.']],
  },
  {
    agent: 'Help desk of a photo lab, which settles complaints about prints.',
    topic: 'outcome',
    request: 'Was können Sie wegen meiner Abzüge tun?',
    yesOrNo: [],
    values: [
      ['defect: colours faded', 'Die Farben sind blass.'],
      ['tage seit abholung: 12', 'Ich habe es vor 12 Tagen abgeholt.'],
      ['abzuege (Zahl der betroffenen Abzüge): 1', 'Bei mir ist nur 1 Abzug betroffen.'],
    ],
  },
  {
    agent: 'Chat einer Firma, die Klaviere stimmt und transportiert.',
    topic: 'klavier transportieren',
    request: 'Ich möchte mein Klavier transportieren lassen.',
    yesOrNo: [
      [
        'stimmung noetig (Das Personal müsste das Klavier stimmen)',
        'Mein Klavier müsste gestimmt werden.',
        'Mein Klavier müsste nicht gestimmt werden.',
      ],
    ],
    values: [
      ['grund: jobwechsel', 'Der Grund ist mein Jobwechsel.'],
      ['traeger (Gewünschte Zahl der Helfer): 3', 'Ich hätte gern 3 Helfer.'],
    ],
  },
];
