import type { ExampleCustomer } from './example-customer.js';

export const fr: ExampleCustomer[] = [
  {
    agent: "Chat de l'atelier d'un fabricant de vélos, qui les répare sous garantie.",
    topic: 'reparation couverte',
    request: 'Pouvez-vous réparer mon vélo sous garantie ?',
    yesOrNo: [
      [
        'accident (Le client a eu un accident avec le vélo)',
        "J'ai eu un accident avec mon vélo.",
        "Je n'ai pas eu d'accident avec mon vélo.",
      ],
    ],
    values: [
      ["date achat (Jour de l'achat): 2 mars 2025", "J'ai fait cet achat le 2 mars 2025."],
      ['depense (Ce que le cycliste a payé pour les pièces, en euros): 84', "J'ai payé 84 euros pour les pièces."],
    ],
  },
  {
    agent: "Assistant d'une école de ski, qui confirme les inscriptions ou les transmet à un moniteur.",
    topic: 'confirme',
    request: "Je voudrais m'inscrire à un cours de ski.",
    yesOrNo: [
      ['has insurance', "J'ai une assurance.", "Je n'ai pas d'assurance."],
      ['nageur (Le participant sait nager)', 'Je sais nager.', 'Je ne sais pas nager.'],
    ],
    values: [["creneau (Quand l'élève souhaite le cours): tôt le matin", 'Je voudrais mon cours tôt le matin.']],
  },
  {
    agent: "Bureau d'un port de plaisance, qui loue des places et réserve la grue.",
    topic: 'tarif grue',
    request: 'Combien me coûtera la grue ?',
    yesOrNo: [["mineur (Quelqu'un du groupe est mineur)", "L'un de nous est mineur.", "Aucun de nous n'est mineur."]],
    values: [['member id: P2207', "Mon numéro d'adhérent est P2207."]],
  },
  {
    agent: 'Help desk of a photo lab, which settles complaints about prints.',
    topic: 'outcome',
    request: 'Que pouvez-vous faire pour mes tirages ?',
    yesOrNo: [],
    values: [
      ['defect: colours faded', 'Les couleurs sont ternes.'],
      ['jours depuis retrait: 12', "Je l'ai retiré il y a 12 jours."],
      ['tirages (Nombre de tirages concernés): 1', "J'ai seulement 1 tirage concerné."],
    ],
  },
  {
    agent: "Chat d'une entreprise qui accorde et transporte des pianos.",
    topic: 'transporter piano',
    request: 'Je veux faire transporter mon piano.',
    yesOrNo: [
      [
        'accord requis (Le personnel devrait accorder le piano)',
        'Il faudrait accorder mon piano.',
        "Il n'y aurait pas besoin d'accorder mon piano.",
      ],
    ],
    values: [
      ['motif: déménagement', "C'est à cause d'un déménagement."],
      ['porteurs (Combien de porteurs il faut réserver): 3', 'Je voudrais réserver 3 porteurs.'],
    ],
  },
];
