import type { ExampleCustomer } from './example-customer.js';

export const de: ExampleCustomer[] = [
  {
    agent: 'Werkstatt-Chat eines Fahrradherstellers, der Räder auf Garantie repariert.',
    who: 'Radfahrer',
    things: 'Fahrrad',
    names: [
      ['Rennräder mit Rost sind ausgeschlossen.', 'verrostet (yes or no)', 'Das Rad ist verrostet'],
      ['Rahmen aus Carbon schweißen wir nicht.', 'rahmenart (stahl, carbon)', 'Die Art des Rahmens'],
    ],
    joined: {
      notes: [
        'Können Sie mein Rad auf Garantie reparieren?',
        'Ich habe das Rad am 2. März 2025 gekauft.',
        'Das Rad hat eine verbogene Gabel.',
        'Ich hatte keinen Unfall mit meinem Rad.',
      ],
      message:
        'Hallo, ich habe mein Rad am 2. März 2025 gekauft, und jetzt hat es eine verbogene Gabel. Ich hatte damit keinen Unfall. Können Sie es auf Garantie reparieren?',
    },
    requests: [
      [
        'Reparaturen sind 24 Monate ab Kauf kostenlos, außer nach einem Unfall.',
        'reparatur gedeckt',
        'Können Sie mein Rad auf Garantie reparieren?',
        'Ich möchte mein Rad auf Garantie reparieren lassen.',
      ],
    ],
    eitherOr: ['Das Rad ist aus Stahl oder Aluminium gebaut.', 'Das Rad ist aus Stahl gebaut.'],
    yesOrNo: [
      [
        'Der Kunde hatte mit dem Fahrrad einen Unfall',
        'Ich hatte mit dem Rad einen Unfall.',
        'Ich hatte mit dem Rad keinen Unfall.',
      ],
    ],
    bare: ['Mit licht', 'Mein Rad hat Licht.', 'Mein Rad hat kein Licht.'],
    values: [
      [
        'kaufdatum (Tag des Kaufs): 2. März 2025 (past)',
        'Wann haben Sie es gekauft?',
        'Gekauft habe ich es am 2. März 2025.',
      ],
      [
        'ausgaben (Was der Fahrer für die Teile bezahlt hat, in Euro): 84',
        'Wie viel haben Sie für die Teile bezahlt?',
        'Ich habe 84 Euro für die Teile bezahlt.',
      ],
    ],
  },
  {
    agent: 'Assistent einer Skischule, der Anmeldungen bestätigt oder an einen Lehrer weitergibt.',
    who: 'Elternteil',
    things: 'Skier Skikurs',
    names: [
      ['Wir nehmen Kinder ab 5 Jahren auf.', 'alter (a number)', 'Das Alter des Kindes'],
      ['Wer keinen Helm hat, muss einen leihen.', 'mit helm (yes or no)', 'Das Kind hat einen Helm'],
    ],
    joined: {
      notes: [
        'Ich möchte mein Kind zum Skikurs anmelden.',
        'Das Kind ist 7 Jahre alt.',
        'Das Kind ist versichert.',
        'Ich möchte den Kurs am frühen Morgen.',
      ],
      message:
        'Guten Tag! Ich möchte mein Kind zum Skikurs am frühen Morgen anmelden. Es ist 7 Jahre alt und versichert.',
    },
    requests: [
      [
        'Wir nehmen Kinder ab 5 Jahren an, wenn sie versichert sind.',
        'eingeschrieben',
        'Kann ich mein Kind für einen Skikurs anmelden?',
        'Ich möchte mein Kind für einen Skikurs anmelden.',
      ],
    ],
    yesOrNo: [
      ['Der Skifahrer kann die Skier tragen', 'Ich kann die Skier tragen.', 'Ich kann die Skier nicht tragen.'],
      ['has insurance', 'Ich habe eine Versicherung.', 'Ich habe keine Versicherung.'],
      ['Trägt seinen eigenen Helm', 'Ich trage meinen eigenen Helm.', 'Ich trage nicht meinen eigenen Helm.'],
      [
        'Ob die Eltern dem Lehrer wegen der Allergie geschrieben haben',
        'Wir haben dem Lehrer wegen der Allergie geschrieben.',
        'Wir haben dem Lehrer wegen der Allergie nicht geschrieben.',
      ],
    ],
    bare: ['Anfaenger', 'Mein Kind ist Anfänger.', 'Mein Kind ist kein Anfänger.'],
    values: [
      ['groesse (Größe des Kindes in cm): 120', 'Wie groß ist Ihr Kind?', 'Mein Kind ist 120 cm groß.'],
      [
        'termin (Wann der Schüler den Unterricht möchte): frueher morgen',
        'Wann hätten Sie den Unterricht gern?',
        'Ich hätte den Unterricht gern am frühen Morgen.',
      ],
    ],
  },
  {
    agent: 'Büro eines Yachthafens, das Liegeplätze vergibt und den Kran bucht.',
    who: 'Bootseigner',
    things: 'Liegeplatz Kran',
    names: [
      [
        'Ein Liegeplatz wird für mindestens 3 Monate vermietet, für einen Katamaran für 6.',
        'monate liegeplatz (a number)',
        'Für wie viele Monate der Bootseigner den Liegeplatz möchte',
      ],
      ['Für Mitglieder ist der Kran kostenlos.', 'mitglied (yes or no)', 'Der Bootseigner ist Mitglied'],
    ],
    reworded: [
      'Guten Tag, wann ist Ihr Kran in Betrieb?',
      'Hallo, können Sie mir sagen, wann Ihr Kran in Betrieb ist?',
    ],
    requests: [
      [
        'Der Kran kostet 8 Euro pro Meter, für Mitglieder nichts.',
        'kran gebuehr',
        'Was würde mich ein Krantermin kosten?',
        'Ich möchte wissen, was mich ein Krantermin kostet.',
      ],
      [
        'Die Reservierung eines Liegeplatzes verfällt nach 30 Tagen ohne Anzahlung.',
        'reservierung gilt',
        'Ist mein Liegeplatz noch reserviert?',
        'Ich möchte wissen, ob mein Liegeplatz noch reserviert ist.',
      ],
    ],
    yesOrNo: [
      [
        'Jemand aus der Gruppe ist minderjährig',
        'Einer von uns ist minderjährig.',
        'Niemand von uns ist minderjährig.',
      ],
    ],
    bare: ['Is member', 'Ich bin Mitglied.', 'Ich bin kein Mitglied.'],
    values: [
      ['member id: P2207', 'Wie lautet Ihre Mitgliedsnummer?', 'Meine Mitgliedsnummer ist P2207.'],
      ['platzart: Stegplatz', 'Welche Art von Platz möchten Sie?', 'Ich möchte einen Stegplatz.'],
    ],
  },
  {
    agent:
      'Interner Assistent einer Gerüstbaufirma. Disponenten beschreiben einen Auftrag, und er sagt, ob sie ihn übernehmen dürfen.',
    who: 'Disponent',
    things: 'Gerüst',
    requests: [
      [
        'Ein Auftrag wird angenommen, wenn noch mindestens 5 Tage bleiben. Sonst geht er an den Polier.',
        'aktion',
        'Kann ich diesen Auftrag annehmen?',
        'Ich möchte wissen, ob ich diesen Auftrag annehmen kann.',
      ],
    ],
    yesOrNo: [
      [
        'schutznetz anbringen',
        'Ich möchte ein Schutznetz anbringen lassen.',
        'Ich möchte kein Schutznetz anbringen lassen.',
      ],
    ],
    values: [
      ['wand (Art der gestrichenen Wand): Ziegel', 'Was für eine Wand ist es?', 'Es ist eine Wand aus Ziegel.'],
      ['aufbaudatum: 8. Januar 2031 (still to come)', 'Wann ist der Aufbau?', 'Der Aufbau ist am 8. Januar 2031.'],
      [
        'balkone (Balkone an der Fassade): 0',
        'Wie viele Balkone sind an der Fassade?',
        'An der Fassade sind keine Balkone.',
      ],
    ],
  },
  {
    agent: 'Help desk of a photo lab, which settles complaints about prints.',
    who: 'customer',
    things: 'Abzüge',
    names: [
      ['Abzüge mit Kratzern ersetzen wir kostenlos.', 'kratzer (yes or no)', 'Die Abzüge haben Kratzer'],
      [
        'Wir erstatten, wenn der Kunde schon an die Leitung geschrieben hat.',
        'leitung informiert (yes or no)',
        'Der Kunde hat die Leitung informiert',
      ],
      ['Wir ersetzen bis zu 20 eingerissene Abzüge.', 'prints affected (a number)', 'Die Zahl der betroffenen Abzüge'],
    ],
    requests: [
      [
        'Faded prints are done again. Torn ones are refunded within 14 days.',
        'outcome',
        'Was können Sie wegen des Problems mit meinen Abzügen tun?',
        'Ich möchte meine Abzüge reklamieren.',
      ],
    ],
    eitherOr: ['Die Abzüge sind blass, zerrissen oder schief geschnitten.', 'Die Abzüge sind blass.'],
    yesOrNo: [],
    values: [
      ['defect: colours faded', 'Was stimmt mit Ihren Abzügen nicht?', 'Die Farben sind blass.'],
      ['tage seit abholung: 12', 'Vor wie vielen Tagen haben Sie es abgeholt?', 'Ich habe es vor 12 Tagen abgeholt.'],
      ['abzuege (Zahl der Abzüge im Auftrag): 1', 'Wie viele Abzüge hat Ihr Auftrag?', 'Mein Auftrag hat nur 1 Abzug.'],
    ],
  },
  {
    agent: 'Chat einer Firma, die Klaviere stimmt und transportiert.',
    who: 'Besitzer',
    things: 'Klavier Helfer',
    names: [
      ['Das Stimmen wird mindestens 5 Tage vorher gebucht.', 'wunschdatum (a date)', 'Das Wunschdatum für das Stimmen'],
      ['Ein nass gewordenes Klavier transportieren wir nicht.', 'trocken (yes or no)', 'Das Klavier ist trocken'],
      [
        'Hat die neue Wohnung eine Wendeltreppe, kostet es mehr.',
        'zugang (aufzug, wendeltreppe)',
        'Der Zugang zur neuen Wohnung',
      ],
    ],
    joined: {
      notes: [
        'Kostet der Transport meines Klaviers einen Aufpreis?',
        'Ich möchte ein Klavier transportieren.',
        'Ich möchte 3 Helfer.',
        'Das Haus hat keinen Aufzug.',
      ],
      message:
        'Ich möchte ein Klavier mit 3 Helfern transportieren lassen. Das Haus hat leider keinen Aufzug. Kostet das einen Aufpreis? Danke.',
    },
    requests: [
      [
        'Ab dem 3. Stock berechnen wir einen Zuschlag, außer es gibt einen Aufzug.',
        'zuschlag faellig',
        'Muss ich für den Transport meines Klaviers einen Zuschlag zahlen?',
        'Ich möchte wissen, ob der Transport meines Klaviers einen Zuschlag kostet.',
      ],
      [
        'Bis zu einem Jahr nach einem Transport ist das Stimmen kostenlos.',
        'stimmen gratis',
        'Stimmen Sie mein Klavier kostenlos?',
        'Ich möchte mein Klavier kostenlos stimmen lassen.',
      ],
    ],
    yesOrNo: [
      ['Hat defekte Tasten', 'Es hat defekte Tasten.', 'Es hat keine defekten Tasten.'],
      [
        'Das Personal müsste das Klavier stimmen',
        'Mein Klavier müsste gestimmt werden.',
        'Mein Klavier müsste nicht gestimmt werden.',
      ],
    ],
    bare: ['Nass geworden', 'Mein Klavier ist nass geworden.', 'Mein Klavier ist nicht nass geworden.'],
    values: [
      ['grund: jobwechsel', 'Was ist der Grund?', 'Der Grund ist mein Jobwechsel.'],
      ['traeger (Gewünschte Zahl der Helfer): 3', 'Wie viele Helfer hätten Sie gern?', 'Ich hätte gern 3 Helfer.'],
    ],
  },
];
