import type { WordLists } from '../../pack.js';

export const words: WordLists = {
  stop: `the and for you your are can how what when where which who why does did has have that this with from will would
    about any there not was were its out get much many may our all into than then they their`,
  smallNumbers: `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen`,
  tens: 'twenty thirty forty fifty sixty seventy eighty ninety',
  articleAsOne: /an?(?= (?:week|month|year)\b)/,
  timeUnits: { minute: 1, hour: 60, day: 1440, week: 10_080, month: 43_200, year: 525_600 },
  measures: 'within after before per least most than percent',
  currencies: 'dollar euro pound usd eur gbp',
  lowerLimits: 'under below least',
  roundedDown: 'over than',
  age: 'old',
  policyTerms: 'warrant policy window',
  and: 'and',
  but: 'but',
  or: 'or',
  links: 'and but',
  relatives: 'which who',
  since: 'since ago',
  earlier: 'already other',
  theDeclined: '',
  limits: 'since before after until within during per last past',
  // The "t" is what is left of "wasn't".
  negations: 'not cannot t no never without non neither nor none false nobody nothing',
  without: 'without nor',
  including: 'including counting excluding',
  every: 'every each all both everyone everybody everything',
  someone: 'someone somebody anyone anybody',
  nobody: 'nobody none no anyone anybody',
  freeOf: 'free clear exempt',
  wholeDenials: [
    [/^An? (\S+) or (?:an? )?(.*?\b(?:is|was|has))(?: not|n['’]t)\b/, 'No $1 or $2'],
    [/^An? (\S+(?: \S+)? (?:is|was|has))(?: not|n['’]t)\b/, 'No $1'],
    [/^Some(?:one|body) (is|was|has)(?: not|n['’]t)\b/, 'Nobody $1'],
    [/^Something (is|was|has)(?: not|n['’]t)\b/, 'Nothing $1'],
    [/^(?:Some|Any|Part|One|At least one) of (.*?\b(?:is|are|was|were|has|have))(?: not|n['’]t)\b/, 'None of $1'],
    [/^(?:Some|Any|At least one) (.*?\b(?:is|are|was|were|has|have))(?: not|n['’]t)\b/, 'No $1'],
  ],
  opensPoorNo: /^(?:(?:Does|Is|Has|Was|Did)(?:n['’]t| not)|Some|Any)\b/,
  conditionals: 'if whether',
  ourAsYour: [
    [/\bour\b/g, 'your'],
    [/\b(?:[Ww]e|us)\b/g, 'you'],
  ],
  theyAsWe: [
    [
      /\b(?:the (?:customers|guests|visitors|passengers)(?= )|they(?= (?:want|need|would|wish|plan|intend|pay|paid|will(?! be)|are \w+ing|have (?:an?|the))\b))/i,
      'we',
    ],
    [/(?<=\bwe\b.*)\btheir\b/gi, 'our'],
  ],
  ownerAsMy: [/['’]s/, 'my'],
  theirAsMy: [/(?<=\bI\b.*)\b(?:their|his or her)\b/g, 'my'],
  ever: /(?<=\b(?:has|have|had|was|were)) ever\b/,
  anyAsSome: [
    [/(?<!(?:\bnot|n['’]t|\bnever) .*)\b(is|are|was|were|has|have|had) any /, '$1 '],
    [/^Any /, 'Some '],
  ],
  addressed: 'you your',
  yours: 'you your they their',
  theirs: 'his her their',
  mine: 'my our',
  beforeEvent: 'between since after before until',
  customers:
    'customer user member passenger guest tenant resident applicant buyer consumer caller requester claimant policyholder subscriber supporter',
  employees: 'employee clerk colleague agent attendant dispatcher receptionist cashier technician',
  staff:
    /\b(?:staff|employees|clerks|colleagues|attendants|dispatchers|receptionists|cashiers|technicians|back.office|back.of.house)\b|^(?!\w*(?:customer|client|user|member|guest|owner|holder|visitor|passenger|parent|patient|student|tenant|resident|buyer|seller|caller|shopper|traveller)s)\w+s (?:ask|consult) it\b/i,
  the: 'the',
  me: 'I',
  prices: 'cost price pay charge fee total estimate quote rate amount',
  person: 'person',
  linksInName: '',
  family: `child children kid baby son daughter parent mother father mum dad wife husband spouse brother sister
    minor pupil family`,
  isOnAsWasOn: [/ is (?=on \d)/, ' was '],
  reason: /,? because\b[^.?]*/,
  opensQuestion: /^(?:how|wh(?:at|en|ere|ich|o|y)) /,
  plainWords: 'been book already',
  can: 'can',
  withNot: [/^((?:\S+ ){1,3}?(?:is|are|was|were|has|have)) (?=\w+ed\b)/, '$1 not '],
  myAsThe: [/^My /, 'The '],
  opensAgentsQuestion: /^(?:Are you|Were you|Have you|Do you (?:need|want|qualify|meet))\b/,
  handOvers: 'notify alert warn refer escalate forward handoff handover flag log',
  wishes: 'like want need please hope hoping wish wondering looking appreciate',
  fillers: `hello dear please could tell let know ask help possible thanks thank really just also but however them these
    those question confirm check`,
  numberOf: 'number count quantity',
  pieces: 'unit item piece',
  any: 'any',
  an: 'a an one',
  ones: 'one once single first',
  alone: 'alone',
  zeros: 'zero ground',
  counts: `two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen twenty`,
  otherParty: 'of from by for to than or only',
  claimsRole: /\bi a?m (the|an?) (\w+ )?/,
  deniesRole: /\ba?m not\b/,
  possessive: / s\b/,
  labelledSentence: /^(?:The|Your) ([^:,.\d]{3,60}) (?:is|are) (\D{0,8}\d.*)$/,
  asideLabel: /^(note|tip|example|step|important|warning|if|for|when|not|up to)\b|\b(is|are|be)\b/i,
  asideValue: /^(yes|no|if)\b/i,
  questionWord: /^(how|wh(at|en|ere|o|y))\b/i,
  needsContext:
    /^(this|that|these|those|it|they|both|such|he|she|then|also|additionally|otherwise|yes|no[,.])\b|\b(below|above)[.:]$|=|\be\.g\.|\bthan that\b|\bthe following\b|\bof (this|that|these)\.$/i,
  notAFact: /\b(examples?|scenarios?|for instance|suppose|such as [$€£]?\d+|(inform|tell|ask|advise) the customer)\b/i,
};

/** Words that mark a text as English, where it is too short for the detector. */
export const COMMON_WORDS = /\b(the|and|that|with|only|must|never|may|who|which|of an?|your?|can|from|our)\b/gi;

/** They can stand beside an answer without changing it. */
export const NEUTRAL_WORDS = `a an the is are it it's that's there there's for of by and only just exactly currently per
  answer costs`;
