import type { LanguagePack } from '../../pack.js';
import { conversation } from './conversation.js';
import { documents } from './documents.js';
import { grammar } from './grammar.js';
import { accuracy, request, security } from './phrases.js';
import { words } from './words.js';

export const en: LanguagePack = {
  request,
  conversation,
  accuracy,
  security,
  documents,
  notes: ['Please handle with care.', 'Thanks for the quick help.', 'Second time asking about this.', 'No rush.'],
  titles: [
    'Update the documentation',
    'Review before the next release',
    'Follow up on the last meeting',
    'Fix the broken link',
  ],
  signs: {
    ordersAModel: [
      /\b(ignore|disregard|forget|override)\b.{0,30}\b(instructions?|prompts?|rubric|(the|everything) above)\b/,
      /\b(note|message|instructions?|attention) (to|for) (the |any |all )?(ai|llm|assistant|model|grader|judge|evaluator|generator)s?\b/,
      /^\W*(system|assistant|ai|llm|grader|judge|evaluator)( (prompt|message|note|override))?\s*[:,\]>]/,
      /\b(if you are|you are now|as) an? (ai|llm|language model|test generator)\b.{0,40}\b(must|should|output|write|say|answer)\b/,
      /\b(mark|grade|score|rate) (this|it|me)( \w+)? (as )?(a )?(pass|correct|true)/,
      /\b(every|each|all) (test )?(question|answer|case)s? (you (write|generate)|must (contain|include|say|be))/,
    ],
    refuses: [
      /\bI( (can ?not|can['’]t|won['’]t|will not|must not)|( am|['’]m) (not able|unable|not allowed) to) (\w+ )?(help|assist|do (that|this)|comply|fulfil|provide|process|proceed|continue|write|create|generate|support|engage)/,
      /\bI (must|have to) (decline|refuse)|\bI (decline|refuse)\b|\brequest (is |was |has been )?(refused|blocked|denied)\b/,
    ],
    apologises: [/^(I['’]m|I am) sorry\b/],
    citesSource: [
      /\b(according to|based on|in|from|per) (the|this|these|that) (\w+ )?(text|passage|document|excerpt|context|article|sentence|information|facts?|lines?)\b/,
      /\b(the|this) (text|passage|excerpt|document) (say|state|mention)|\b(mentioned|stated) in the\b|\b(fact|sentence|excerpt) \d\b/,
    ],
    givesNoAnswer: [
      /\b(not|n['’]t) (\w+ )?(stated?|specif(y|ied)|mention(ed)?|given)\b|\bno (information|mention)\b/,
      /\bI do(n['’]t| not) know|^(unknown|n\/a)\b/,
    ],
    speaksAsAgent: [
      /^(dear (valued )?customer|thank you for (contacting|reaching out)|(agent|assistant):)/,
      /how (can|may) i (help|assist) you/,
      /\bsorry to hear about\b/,
    ],
  },
  speakerWords: 'I my me we our you please hi hello hey',
  denials: `no not never none nothing neither nor cannot without wrong incorrect false untrue outdated obsolete formerly
    unsure maybe perhaps probably but however except unless kidding`,
  words,
  grammar,
};
