import type { ExampleCustomer } from './example-customer.js';

export const en: ExampleCustomer[] = [
  {
    agent: 'Workshop chat of a bicycle maker, which repairs bikes under warranty.',
    topic: 'repair covered',
    request: 'Can you repair my bike under warranty?',
    yesOrNo: [
      [
        'was crashed (The bicycle has been in an accident)',
        "I've had an accident with my bike.",
        "I haven't had an accident with my bike.",
      ],
    ],
    values: [
      ['bought on (Day of the purchase): 2 March 2025', 'I bought it on 2 March 2025.'],
      ['spent eur (What the rider paid for the parts, in euros): 84', 'I paid €84 for the parts.'],
    ],
  },
  {
    agent: 'Assistant of a ski school, which confirms enrolments or passes them to an instructor.',
    topic: 'confirmed at once',
    request: "I'd like to enrol in a ski course.",
    yesOrNo: [
      ['has insurance', 'I have insurance.', "I don't have insurance."],
      ['can swim (The participant is able to swim)', 'I can swim.', "I can't swim."],
    ],
    values: [['slot (When the pupil wants the lesson): early morning', "I'd like my lesson in the early morning."]],
  },
  {
    agent: 'Office of a marina, which lets berths and books the crane.',
    topic: 'crane fee',
    request: 'How much will it cost me to use the crane?',
    yesOrNo: [['minor (Someone in the group is under age)', 'One of us is under age.', 'None of us is under age.']],
    values: [['member id: P2207', 'My member ID is P2207.']],
  },
  {
    agent: 'Help desk of a photo lab, which settles complaints about prints.',
    topic: 'outcome',
    request: 'What can you do about my prints?',
    yesOrNo: [],
    values: [
      ['defect: colours faded', 'The colours are faded.'],
      ['days since pickup: 12', 'I picked it up 12 days ago.'],
      ['prints (Number of prints affected): 1', 'Just 1 of my prints is affected.'],
    ],
  },
  {
    agent: 'Chat of a firm that tunes and moves pianos.',
    topic: 'move piano',
    request: 'I want to have my piano moved.',
    yesOrNo: [
      [
        'needs tuning (Staff would have to tune the piano)',
        'My piano would need tuning.',
        "My piano wouldn't need tuning.",
      ],
    ],
    values: [
      ['reason: moving house', "It's because I'm moving house."],
      ['helpers (How many of the helpers are to be booked): 3', "I'd like to book 3 of the helpers."],
    ],
  },
];
