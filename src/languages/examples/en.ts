import type { ExampleCustomer } from './example-customer.js';

export const en: ExampleCustomer[] = [
  {
    agent: 'Workshop chat of a bicycle maker, which repairs bikes under warranty.',
    who: 'rider',
    things: 'bike bicycle',
    names: [
      ['Road bikes with rust are not covered.', 'rusty (yes or no)', 'The bike is rusty'],
      ['We do not weld carbon frames.', 'material (steel, carbon)', 'The material of the frame'],
    ],
    joined: {
      notes: [
        'Can you repair my bike under warranty?',
        'I bought the bike on 2 March 2025.',
        'The bike has a bent fork.',
        "I haven't had an accident with my bike.",
      ],
      message:
        "Hi, I bought my bike on 2 March 2025 and it has a bent fork. I haven't had an accident with it. Can you repair it under warranty?",
    },
    requests: [
      [
        'A repair is free for 24 months after the purchase, unless the bike was in an accident.',
        'repair covered',
        'Can you repair my bike under warranty?',
        "I'd like to have my bike repaired under warranty.",
      ],
    ],
    eitherOr: ['The bike has a steel or aluminium frame.', 'The bike has a steel frame.'],
    yesOrNo: [
      [
        'The bicycle has been in an accident',
        "I've had an accident with my bike.",
        "I haven't had an accident with my bike.",
      ],
    ],
    bare: ['Has lights', 'My bike has lights.', "My bike doesn't have lights."],
    values: [
      ['bought on (Day of the purchase): 2 March 2025 (past)', 'When did you buy it?', 'I bought it on 2 March 2025.'],
      [
        'spent eur (What the rider paid for the parts, in euros): 84',
        'How much did you pay for the parts?',
        'I paid €84 for the parts.',
      ],
    ],
  },
  {
    agent: 'Assistant of a ski school, which confirms enrolments or passes them to an instructor.',
    who: 'parent',
    things: 'ski skis',
    names: [
      ['We enrol children from the age of 5.', 'age (a number)', 'The age of the child'],
      ['Skiers who have no helmet must hire one.', 'has helmet (yes or no)', 'The child has a helmet'],
    ],
    joined: {
      notes: [
        "I'd like to enrol my child in a ski course.",
        'The child is 7 years old.',
        'The child has insurance.',
        'I want the lesson to be in the early morning.',
      ],
      message:
        "Hello! I'd like to enrol my child in a ski course, with an early morning lesson. She's 7 years old and has insurance.",
    },
    requests: [
      [
        'We enrol children from the age of 5, if they are insured.',
        'enrolled',
        'Can I enrol my child in a ski course?',
        "I'd like to enrol my child in a ski course.",
      ],
    ],
    yesOrNo: [
      ['The skier can carry the skis', 'I can carry the skis.', "I can't carry the skis."],
      ['has insurance', 'I have insurance.', "I don't have insurance."],
      ['Wears their own helmet', 'I wear my own helmet.', "I don't wear my own helmet."],
      [
        'Whether the parents wrote to the instructor about the allergy',
        'We wrote to the instructor about the allergy.',
        "We didn't write to the instructor about the allergy.",
      ],
    ],
    bare: ['Is beginner', 'My child is a beginner.', "My child isn't a beginner."],
    values: [
      ["height (The child's height, in cm): 120", 'How tall is your child?', 'My child is 120 cm tall.'],
      [
        'slot (When the pupil wants the lesson): early morning',
        'When would you like your lesson?',
        "I'd like my lesson in the early morning.",
      ],
    ],
  },
  {
    agent: 'Office of a marina, which lets berths and books the crane.',
    who: 'skipper',
    things: 'berth crane',
    names: [
      [
        'A berth is let for 3 months at least, or 6 for a catamaran.',
        'months of mooring (a number)',
        'How many months of mooring the skipper wants',
      ],
      ['The crane is free for members.', 'is member (yes or no)', 'The skipper is a member'],
    ],
    reworded: ['Hello, what is your address?', 'Hi, could you tell me what your address is?'],
    requests: [
      [
        'The crane costs 8 euros a metre, and nothing for members.',
        'crane fee',
        'How much would it cost me to use the crane?',
        "I'd like to know what it costs to use the crane.",
      ],
      [
        'A reservation of a berth lapses after 30 days without a deposit.',
        'reservation holds',
        'Is my berth still reserved?',
        "I'd like to check that my berth is still reserved.",
      ],
    ],
    yesOrNo: [['Someone in the group is under age', 'One of us is under age.', 'None of us is under age.']],
    bare: ['Is member', "I'm a member.", "I'm not a member."],
    values: [
      ['member id: P2207', 'What is your member ID?', 'My member ID is P2207.'],
      ['berth type: pontoon', 'What type of berth would you like?', "I'd like a pontoon berth."],
    ],
  },
  {
    agent:
      'Internal assistant of a scaffolding firm. Planners describe a job, and it says whether they may take it on.',
    who: 'planner',
    things: 'scaffolding',
    requests: [
      [
        'A job is accepted if it is at least 5 days away. Otherwise it goes to the foreman.',
        'action',
        'Can I accept this job?',
        "I'd like to know if I can accept this job.",
      ],
    ],
    yesOrNo: [['include safety net', "I'd like to include a safety net.", "I don't want to include a safety net."]],
    values: [
      ['wall (Kind of wall painted): brick', 'What kind of wall is it?', "It's a brick wall."],
      ['job date: 8 January 2031 (still to come)', 'When is the job?', 'The job is on 8 January 2031.'],
      [
        'balconies (Balconies on the wall): 0',
        'How many balconies are on the wall?',
        'There are no balconies on the wall.',
      ],
    ],
  },
  {
    agent: 'Help desk of a photo lab, which settles complaints about prints.',
    who: 'customer',
    things: 'prints',
    names: [
      ['We redo prints with scratches for free.', 'scratches (yes or no)', 'The prints have scratches'],
      [
        'We refund if the customer has already written to the manager.',
        'manager told (yes or no)',
        'The customer has told the manager',
      ],
      ['We redo up to 20 torn prints.', 'prints affected (a number)', 'The number of prints affected'],
    ],
    requests: [
      [
        'Faded prints are done again. Torn ones are refunded within 14 days.',
        'outcome',
        'What can you do about the problem with my prints?',
        "I'd like to make a complaint about my prints.",
      ],
    ],
    eitherOr: ['The prints are faded, torn or badly cut.', 'The prints are faded.'],
    yesOrNo: [],
    values: [
      ['defect: colours faded', "What's wrong with your prints?", 'The colours are faded.'],
      ['days since pickup: 12', 'How many days ago did you pick it up?', 'I picked it up 12 days ago.'],
      [
        'prints (Number of prints in the order): 1',
        'How many prints are in your order?',
        'There is just 1 print in my order.',
      ],
    ],
  },
  {
    agent: 'Chat of a firm that tunes and moves pianos.',
    who: 'owner',
    things: 'piano helpers',
    names: [
      ['A tuning is booked at least 5 days ahead.', 'wanted date (a date)', 'The date wanted for the tuning'],
      ['We do not move a piano that has got wet.', 'is dry (yes or no)', 'The piano is dry'],
      [
        'We add a surcharge if the new home has spiral stairs.',
        'access (lift, spiral stairs)',
        'The access to the new home',
      ],
    ],
    joined: {
      notes: [
        'Will I have to pay extra to have my piano moved?',
        'The type of the piano is a grand piano.',
        'The floor is floor 3.',
        "The building doesn't have a lift.",
      ],
      message:
        "Will I have to pay extra to have my grand piano moved? It's on floor 3, and the building doesn't have a lift. Thanks.",
    },
    requests: [
      [
        'Above the 2nd floor we add a surcharge, unless there is a lift.',
        'surcharge applies',
        'Will I have to pay extra to have my piano moved?',
        "I'd like to know if I have to pay extra to have my piano moved.",
      ],
      [
        'Tuning at home is free within a year of a move.',
        'tuning free',
        'Will you tune my piano for free?',
        "I'd like you to tune my piano for free.",
      ],
    ],
    yesOrNo: [
      ['Was flooded', 'It was flooded.', "It wasn't flooded."],
      ['Staff would have to tune the piano', 'My piano would need tuning.', "My piano wouldn't need tuning."],
    ],
    bare: ['Got wet', 'My piano got wet.', "My piano didn't get wet."],
    values: [
      ['reason: moving house', 'Why is that?', "It's because I'm moving house."],
      [
        'helpers (How many of the helpers are to be booked): 3',
        'How many of the helpers would you like to book?',
        "I'd like to book 3 of the helpers.",
      ],
    ],
  },
];
