import type { ExampleCustomer } from './example-customer.js';

export const it: ExampleCustomer[] = [
  {
    agent: "Chat dell'officina di un produttore di biciclette, che le ripara in garanzia.",
    who: 'ciclista',
    things: 'bici bicicletta',
    names: [
      ['Le bici da corsa con ruggine sono escluse.', 'arrugginita (yes or no)', 'La bici è arrugginita'],
      ['Non saldiamo i telai in carbonio.', 'materiale (acciaio, carbonio)', 'Il materiale del telaio'],
    ],
    joined: {
      notes: [
        'Potete riparare la mia bici in garanzia?',
        'Ho comprato la bici il 2 marzo 2025.',
        'La bici ha la forcella piegata.',
        'Non ho avuto incidenti con la bici.',
      ],
      message:
        'Salve, ho comprato la mia bici il 2 marzo 2025 e ha la forcella piegata. Non ho avuto incidenti. Potete ripararla in garanzia?',
    },
    requests: [
      [
        "La riparazione è gratuita per 24 mesi dall'acquisto, salvo incidenti.",
        'riparazione coperta',
        'Potete riparare la mia bici in garanzia?',
        'Vorrei far riparare la mia bici in garanzia.',
      ],
    ],
    eitherOr: ['La bici ha un colpo o un graffio sul telaio.', 'La bici ha un colpo sul telaio.'],
    yesOrNo: [
      [
        'Il cliente ha avuto un incidente con la bicicletta',
        'Ho avuto un incidente con la bici.',
        'Non ho avuto incidenti con la bici.',
      ],
    ],
    bare: ['Con luci', 'La mia bici ha le luci.', 'La mia bici non ha le luci.'],
    values: [
      [
        "data acquisto (Giorno dell'acquisto): 2 marzo 2025 (past)",
        "Quando ha fatto l'acquisto?",
        "Ho fatto l'acquisto il 2 marzo 2025.",
      ],
      [
        'spesa (Quanto il ciclista ha pagato per i ricambi, in euro): 84',
        'Quanto ha pagato per i ricambi?',
        'Ho pagato 84 euro per i ricambi.',
      ],
    ],
  },
  {
    agent: 'Assistente di una scuola di sci, che conferma le iscrizioni o le passa a un maestro.',
    who: 'genitore',
    things: 'sciatore',
    names: [
      ['Iscriviamo i bambini dai 5 anni in su.', 'eta (a number)', "L'età del bambino"],
      ['Chi non ha il casco deve noleggiarlo.', 'con casco (yes or no)', 'Il bambino ha il casco'],
    ],
    joined: {
      notes: [
        'Vorrei iscrivere mio figlio a un corso di sci.',
        'Il bambino ha 7 anni.',
        'Il bambino è assicurato.',
        'Vorrei la lezione la mattina presto.',
      ],
      message:
        'Buongiorno! Vorrei iscrivere mio figlio a un corso di sci, con lezione la mattina presto. Ha 7 anni ed è assicurato.',
    },
    requests: [
      [
        'Iscriviamo i bambini dai 5 anni, se sono assicurati.',
        'iscritto',
        'Posso iscrivere mio figlio a un corso di sci?',
        'Vorrei iscrivere mio figlio a un corso di sci.',
      ],
    ],
    yesOrNo: [
      ['Lo sciatore riesce a portare gli sci', 'Riesco a portare gli sci.', 'Non riesco a portare gli sci.'],
      ['has insurance', "Ho un'assicurazione.", "Non ho un'assicurazione."],
      ['Porta il proprio casco', 'Porto il mio casco.', 'Non porto il mio casco.'],
      [
        "Se i genitori hanno scritto al maestro dell'allergia",
        "Abbiamo scritto al maestro dell'allergia.",
        "Non abbiamo scritto al maestro dell'allergia.",
      ],
    ],
    bare: ['Principiante', 'Mio figlio è principiante.', 'Mio figlio non è principiante.'],
    values: [
      ['altezza (Altezza del bambino, in cm): 120', 'Quanto è alto suo figlio?', 'Mio figlio è alto 120 cm.'],
      [
        "turno (Quando l'allievo vuole la lezione): mattina presto",
        'Quando vorrebbe la lezione?',
        'Vorrei la lezione la mattina presto.',
      ],
    ],
  },
  {
    agent: 'Ufficio di un porto turistico, che affitta ormeggi e prenota la gru.',
    who: 'armatore',
    things: 'pontile',
    names: [
      [
        'Un ormeggio si affitta per almeno 3 mesi, o 6 per un catamarano.',
        'mesi di ormeggio (a number)',
        'Quanti mesi di ormeggio vuole il armatore',
      ],
      ['La gru è gratis per i soci.', 'socio (yes or no)', 'Il armatore è socio'],
    ],
    reworded: [
      'Buongiorno, quali sono le tariffe del porto?',
      'Salve, mi sapete dire quali sono le tariffe del porto?',
    ],
    requests: [
      [
        'La gru costa 8 euro al metro, e nulla per i soci.',
        'tariffa gru',
        'Quanto mi costerebbe usare la gru?',
        'Vorrei sapere quanto costa usare la gru.',
      ],
      [
        'La prenotazione di un ormeggio scade dopo 30 giorni senza acconto.',
        'prenotazione valida',
        'Il mio ormeggio è ancora prenotato?',
        'Vorrei sapere se il mio ormeggio è ancora prenotato.',
      ],
    ],
    yesOrNo: [['Qualcuno del gruppo è minorenne', 'Uno di noi è minorenne.', 'Nessuno di noi è minorenne.']],
    bare: ['Is member', 'Sono socio.', 'Non sono socio.'],
    values: [
      ['member id: P2207', 'Qual è il suo numero di socio?', 'Il mio numero di socio è P2207.'],
      ['tipo posto: pontile', 'Che tipo di posto desidera?', 'Vorrei un posto al pontile.'],
    ],
  },
  {
    agent:
      'Assistente interno di una ditta di ponteggi. I pianificatori descrivono un lavoro e dice se possono prenderlo.',
    who: 'pianificatore',
    things: 'ponteggio',
    requests: [
      [
        'Un lavoro si accetta se mancano almeno 5 giorni. Altrimenti passa al capocantiere.',
        'azione',
        'Posso accettare questo lavoro?',
        'Vorrei sapere se posso accettare questo lavoro.',
      ],
    ],
    yesOrNo: [
      [
        'aggiungere rete di sicurezza',
        'Vorrei aggiungere la rete di sicurezza.',
        'Non voglio aggiungere la rete di sicurezza.',
      ],
    ],
    values: [
      ['muro (Tipo di muro dipinto): mattoni', 'Che tipo di muro è?', 'È un muro di mattoni.'],
      [
        'data lavoro: 8 gennaio 2031 (still to come)',
        'Quando è il lavoro?',
        "Il lavoro è previsto per l'8 gennaio 2031.",
      ],
      [
        'balconi (Balconi sulla facciata): 0',
        'Quanti balconi ci sono sulla facciata?',
        "Non c'è nessun balcone sulla facciata.",
      ],
    ],
  },
  {
    agent: 'Help desk of a photo lab, which settles complaints about prints.',
    who: 'customer',
    things: 'stampe',
    names: [
      ['Rifacciamo gratis le stampe con graffi.', 'graffi (yes or no)', 'Le stampe hanno graffi'],
      [
        'Rimborsiamo se il cliente ha già scritto al responsabile.',
        'responsabile avvisato (yes or no)',
        'Il cliente ha avvisato il responsabile',
      ],
      ['Rifacciamo fino a 20 stampe strappate.', 'prints affected (a number)', 'Il numero di stampe interessate'],
    ],
    requests: [
      [
        'Faded prints are done again. Torn ones are refunded within 14 days.',
        'outcome',
        'Che cosa potete fare per il problema con le mie stampe?',
        'Vorrei fare un reclamo per le mie stampe.',
      ],
    ],
    eitherOr: ['Le stampe sono sbiadite, strappate o tagliate male.', 'Le stampe sono sbiadite.'],
    yesOrNo: [],
    values: [
      ['defect: colours faded', 'Che problema hanno le sue stampe?', 'I colori sono sbiaditi.'],
      ['giorni dal ritiro: 12', "Quanti giorni fa l'ha ritirato?", "L'ho ritirato 12 giorni fa."],
      [
        "stampe (Numero di stampe dell'ordine): 1",
        'Quante stampe ha il suo ordine?',
        'Il mio ordine ha solo 1 stampa.',
      ],
    ],
  },
  {
    agent: 'Chat di una ditta che accorda e trasporta pianoforti.',
    who: 'proprietario',
    things: 'pianoforte aiutanti',
    names: [
      [
        "L'accordatura si prenota con almeno 5 giorni di anticipo.",
        'data richiesta (a date)',
        "La data richiesta per l'accordatura",
      ],
      ['Non trasportiamo un pianoforte che si è bagnato.', 'asciutto (yes or no)', 'Il pianoforte è asciutto'],
      [
        "C'è un supplemento se la casa nuova ha una scala a chiocciola.",
        'accesso (ascensore, scala a chiocciola)',
        "L'accesso alla casa nuova",
      ],
    ],
    joined: {
      notes: [
        'Dovrò pagare un supplemento per il trasporto del mio pianoforte?',
        'Il pianoforte è un pianoforte a coda.',
        'Il piano è il piano 3.',
        "Il palazzo non ha l'ascensore.",
      ],
      message:
        "Dovrò pagare un supplemento per il trasporto del mio pianoforte a coda? È al piano 3 e il palazzo non ha l'ascensore. Grazie.",
    },
    requests: [
      [
        "Dal terzo piano in su c'è un supplemento, salvo che ci sia l'ascensore.",
        'supplemento dovuto',
        'Dovrò pagare un supplemento per il trasporto del mio pianoforte?',
        'Vorrei sapere se il trasporto del mio pianoforte ha un supplemento.',
      ],
      [
        "L'accordatura a domicilio è gratuita entro un anno da un trasporto.",
        'accordatura gratuita',
        'Mi accordate il pianoforte gratis?',
        'Vorrei far accordare il mio pianoforte gratis.',
      ],
    ],
    yesOrNo: [
      ['Ha dei tasti rotti', 'Ha dei tasti rotti.', 'Non ha tasti rotti.'],
      [
        'Il personale dovrebbe accordare il pianoforte',
        'Il mio pianoforte andrebbe accordato.',
        'Il mio pianoforte non andrebbe accordato.',
      ],
    ],
    bare: ['Bagnato', 'Il mio pianoforte si è bagnato.', 'Il mio pianoforte non si è bagnato.'],
    values: [
      ['motivo: trasloco', 'Per quale motivo?', 'È per via di un trasloco.'],
      [
        'facchini (Quanti aiutanti vanno prenotati): 3',
        'Quanti aiutanti vorrebbe prenotare?',
        'Vorrei prenotare 3 aiutanti.',
      ],
    ],
  },
];
