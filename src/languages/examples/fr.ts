import type { ExampleCustomer } from './example-customer.js';

export const fr: ExampleCustomer[] = [
  {
    agent: "Chat de l'atelier d'un fabricant de vélos, qui les répare sous garantie.",
    who: 'cycliste',
    things: 'vélo',
    names: [
      ['Les vélos de course qui ont de la rouille sont exclus.', 'rouille (yes or no)', 'Le vélo est rouillé'],
      ['Nous ne soudons pas les cadres en carbone.', 'matiere (acier, carbone)', 'La matière du cadre'],
    ],
    joined: {
      notes: [
        'Pouvez-vous réparer mon vélo sous garantie ?',
        "J'ai acheté le vélo le 2 mars 2025.",
        'Le vélo a une fourche tordue.',
        "Je n'ai pas eu d'accident avec mon vélo.",
      ],
      message:
        "Bonjour, j'ai acheté mon vélo le 2 mars 2025 et sa fourche est tordue. Je n'ai pas eu d'accident avec. Pouvez-vous le réparer sous garantie ?",
    },
    requests: [
      [
        "La réparation est gratuite pendant 24 mois après l'achat, sauf accident.",
        'reparation couverte',
        'Pouvez-vous réparer mon vélo sous garantie ?',
        'Je voudrais faire réparer mon vélo sous garantie.',
      ],
    ],
    eitherOr: ['Le vélo a une bosse ou une rayure sur le cadre.', 'Le vélo a une bosse sur le cadre.'],
    yesOrNo: [
      [
        'Le client a eu un accident avec le vélo',
        "J'ai eu un accident avec mon vélo.",
        "Je n'ai pas eu d'accident avec mon vélo.",
      ],
    ],
    bare: ['Avec eclairage', 'Mon vélo a un éclairage.', "Mon vélo n'a pas d'éclairage."],
    values: [
      [
        "date achat (Jour de l'achat): 2 mars 2025 (past)",
        'Quand avez-vous fait cet achat ?',
        "J'ai fait cet achat le 2 mars 2025.",
      ],
      [
        'depense (Ce que le cycliste a payé pour les pièces, en euros): 84',
        'Combien avez-vous payé pour les pièces ?',
        "J'ai payé 84 euros pour les pièces.",
      ],
    ],
  },
  {
    agent: "Assistant d'une école de ski, qui confirme les inscriptions ou les transmet à un moniteur.",
    who: 'parent',
    things: 'skis',
    names: [
      ['Nous inscrivons les enfants à partir de 5 ans.', 'age (a number)', "L'âge de l'enfant"],
      ["Qui n'a pas de casque doit en louer un.", 'avec casque (yes or no)', "L'enfant a un casque"],
    ],
    joined: {
      notes: [
        'Je voudrais inscrire mon enfant à un cours de ski.',
        "L'enfant a 7 ans.",
        "L'enfant a une assurance.",
        'Je voudrais le cours tôt le matin.',
      ],
      message:
        'Bonsoir ! Je voudrais inscrire mon enfant à un cours de ski, tôt le matin. Il a 7 ans et il a une assurance.',
    },
    requests: [
      [
        "Nous inscrivons les enfants dès 5 ans, s'ils sont assurés.",
        'inscrit',
        'Puis-je inscrire mon enfant à un cours de ski ?',
        'Je voudrais inscrire mon enfant à un cours de ski.',
      ],
    ],
    yesOrNo: [
      ['Le skieur peut soulever les skis', 'Je peux soulever les skis.', 'Je ne peux pas soulever les skis.'],
      ['has insurance', "J'ai une assurance.", "Je n'ai pas d'assurance."],
      ['Porte son propre casque', 'Je porte mon propre casque.', 'Je ne porte pas mon propre casque.'],
      [
        "Si les parents ont écrit au moniteur au sujet de l'allergie",
        "Nous avons écrit au moniteur au sujet de l'allergie.",
        "Nous n'avons pas écrit au moniteur au sujet de l'allergie.",
      ],
    ],
    bare: ['Debutant', 'Mon enfant est débutant.', "Mon enfant n'est pas débutant."],
    values: [
      ["taille (Taille de l'enfant, en cm): 120", 'Combien mesure votre enfant ?', 'Mon enfant mesure 120 cm.'],
      [
        "creneau (Quand l'élève souhaite le cours): tôt le matin",
        'Quand voulez-vous votre cours ?',
        'Je voudrais mon cours tôt le matin.',
      ],
    ],
  },
  {
    agent: "Bureau d'un port de plaisance, qui loue des places et réserve la grue.",
    who: 'plaisancier',
    things: 'ponton grue',
    names: [
      [
        'Une place se loue pour 3 mois au moins, ou 6 pour un catamaran.',
        'mois de location (a number)',
        'Combien de mois de location le plaisancier souhaite',
      ],
      ['La grue est gratuite pour les membres.', 'membre (yes or no)', 'Le plaisancier est membre'],
    ],
    reworded: [
      'Bonjour, quels sont les tarifs de votre port ?',
      'Bonjour, pourriez-vous me dire quels sont les tarifs de votre port ?',
    ],
    requests: [
      [
        'La grue coûte 8 euros par mètre, et rien pour les adhérents.',
        'tarif grue',
        'Combien me coûterait la grue ?',
        'Je voudrais connaître le prix de la grue.',
      ],
      [
        "La réservation d'une place expire après 30 jours sans acompte.",
        'reservation maintenue',
        'Ma place au port est-elle toujours réservée ?',
        'Je voudrais savoir si ma place au port est toujours réservée.',
      ],
    ],
    yesOrNo: [["Quelqu'un du groupe est mineur", "L'un de nous est mineur.", "Aucun de nous n'est mineur."]],
    bare: ['Is member', 'Je suis membre.', 'Je ne suis pas membre.'],
    values: [
      ['member id: P2207', "Quel est votre numéro d'adhérent ?", "Mon numéro d'adhérent est P2207."],
      ['type place: ponton', 'Quel type de place souhaitez-vous ?', 'Je souhaite une place au ponton.'],
    ],
  },
  {
    agent:
      "Assistant interne d'une entreprise d'échafaudages. Les planificateurs décrivent un chantier, et il dit s'ils peuvent le prendre.",
    who: 'planificateur',
    things: 'échafaudage',
    requests: [
      [
        "Un chantier est accepté s'il reste au moins 5 jours. Sinon, il passe au contremaître.",
        'action',
        'Puis-je accepter ce chantier ?',
        'Je voudrais savoir si je peux accepter ce chantier.',
      ],
    ],
    yesOrNo: [
      [
        'ajouter filet de protection',
        'Je souhaite ajouter un filet de protection.',
        'Je ne souhaite pas ajouter de filet de protection.',
      ],
    ],
    values: [
      ['mur (Type de mur repeint): brique', "De quel type de mur s'agit-il ?", "C'est un mur en brique."],
      [
        'date chantier: 8 janvier 2031 (still to come)',
        'Quand a lieu le chantier ?',
        'Le chantier a lieu le 8 janvier 2031.',
      ],
      [
        'balcons (Balcons sur la façade): 0',
        'Combien de balcons y a-t-il sur la façade ?',
        "Il n'y a aucun balcon sur la façade.",
      ],
    ],
  },
  {
    agent: 'Help desk of a photo lab, which settles complaints about prints.',
    who: 'customer',
    things: 'tirages',
    names: [
      [
        'Nous refaisons gratuitement les tirages qui ont des rayures.',
        'rayures (yes or no)',
        'Les tirages ont des rayures',
      ],
      [
        'Nous remboursons si le client a déjà écrit au gérant.',
        'gerant prevenu (yes or no)',
        'Le client a prévenu le gérant',
      ],
      ["Nous refaisons jusqu'à 20 tirages déchirés.", 'prints affected (a number)', 'Le nombre de tirages concernés'],
    ],
    requests: [
      [
        'Faded prints are done again. Torn ones are refunded within 14 days.',
        'outcome',
        'Que pouvez-vous faire pour le problème de mes tirages ?',
        'Je voudrais faire une réclamation pour mes tirages.',
      ],
    ],
    eitherOr: ['Les tirages sont flous, déchirés ou mal coupés.', 'Les tirages sont flous.'],
    yesOrNo: [],
    values: [
      ['defect: colours faded', 'Quel est le problème de vos tirages ?', 'Les couleurs sont ternes.'],
      ['jours depuis retrait: 12', "Il y a combien de jours l'avez-vous retiré ?", "Je l'ai retiré il y a 12 jours."],
      [
        'tirages (Nombre de tirages de la commande): 1',
        'Combien de tirages compte votre commande ?',
        'Ma commande compte seulement 1 tirage.',
      ],
    ],
  },
  {
    agent: "Chat d'une entreprise qui accorde et transporte des pianos.",
    who: 'propriétaire',
    things: 'piano',
    names: [
      ['Un accord se réserve au moins 5 jours avant.', 'date souhaitee (a date)', "La date souhaitée pour l'accord"],
      ["Nous ne transportons pas un piano qui a pris l'eau.", 'sec (yes or no)', 'Le piano est sec'],
      [
        'Il y a un supplément si le nouveau logement a un escalier tournant.',
        'acces (ascenseur, escalier tournant)',
        "L'accès au nouveau logement",
      ],
    ],
    joined: {
      notes: [
        'Devrai-je payer un supplément pour le transport de mon piano ?',
        'Le piano est un piano à queue.',
        "L'étage est l'étage 3.",
        "L'immeuble n'a pas d'ascenseur.",
      ],
      message:
        "Devrai-je payer un supplément pour le transport de mon piano à queue ? Il est à l'étage 3 et l'immeuble n'a pas d'ascenseur. Merci.",
    },
    requests: [
      [
        "Un supplément s'applique à partir du 3e étage, sauf avec un ascenseur.",
        'supplement du',
        'Devrai-je payer un supplément pour le transport de mon piano ?',
        'Je voudrais savoir si le transport de mon piano entraîne un supplément.',
      ],
      [
        "L'accord à domicile est gratuit dans l'année qui suit un transport.",
        'accord gratuit',
        'Pouvez-vous accorder mon piano gratuitement ?',
        'Je voudrais faire accorder mon piano gratuitement.',
      ],
    ],
    yesOrNo: [
      ['A des touches cassées', 'Il a des touches cassées.', "Il n'a pas de touches cassées."],
      [
        'Le personnel devrait accorder le piano',
        'Il faudrait accorder mon piano.',
        "Il n'y aurait pas besoin d'accorder mon piano.",
      ],
    ],
    bare: ['A pris l eau', "Mon piano a pris l'eau.", "Mon piano n'a pas pris l'eau."],
    values: [
      ['motif: déménagement', 'Pour quelle raison ?', "C'est à cause d'un déménagement."],
      [
        'porteurs (Combien de porteurs il faut réserver): 3',
        'Combien de porteurs voulez-vous réserver ?',
        'Je voudrais réserver 3 porteurs.',
      ],
    ],
  },
];
