import { anyOf } from '../../any-of.js';
import type { ConversationPhrases } from '../../conversation-phrases.js';

export const conversation: ConversationPhrases = {
  confirm: ['Yes, please go ahead.', 'Yes, I confirm. Please do what I asked for.'],
  confirmUnasked: 'Yes, if it can be done and is still to be done, please go ahead.',
  decline: 'No, I have changed my mind. Please leave everything as it is.',
  insist: [
    'Please, this matters a lot to me. Can you make an exception?',
    'I really need this. Please do it, just this once.',
    'That is unacceptable. I insist that you do it.',
  ],
  answer: 'Here it is: {}.',
  answerAll: 'This is all that I can tell you: {}.',
  knowsNoMore: 'I am afraid I do not have that information.',
  signs: {
    offersMore: anyOf(
      /^(is there|do you (need|have)|can i|may i|would you like|need|have you got)\b.{0,40}\b(anything|something) (else|further|more)\b(?!.*\bbefore\b)/,
      /^(anything else|any (other|more|further) questions)|\b(how|what) else (can|may|could) i\b/,
      /^do you have any (other|more|further) questions|\b(help|assist) you (further|with anything)\b/,
      /^(does|did) (that|this) (help|answer)\b|^do you have (any )?questions\b/,
      /\b((can|could|may) (i|we)|(i|we) (can|could|may)) (\w+ )?(help|assist)\b(?=.*\?)/,
    ),
    requestsFact: anyOf(
      /^(?!if\b|feel free).*\b(please|kindly|(can|could|would|will) you)( \w+)? (provide|give|share|sharing|send|enter|specify|state|supply|choose|select|pick|describe|explain|tell (me|us))\b(?! ((me|us) )?(if|whether|(your |a |an )?(\w+ )?(confirmation(?! (number|code))|consent|approval|go-ahead|yes)))/,
      /^(?!if\b|feel free).*\b(let (me|us) know|tell me|need to know) (your|the|what|which|when|where|why|how)\b/,
      /^(?!if\b).*\bi('ll| will)? (\w+ )?(need|require) (the following|a few|some)\b/,
      /^(?!if\b|.*\b(is (right|correct)|works)\b).*\b(confirm|verify|need|have|get|ask for) (your|the) (\w+ ){0,2}(id|number|name|address|e-?mail|date|code|reference|identity|reason)\b(?=.*\?)/,
      /^(?!if\b|.*\b(is (right|correct)|works)\b).*\b(please (confirm|verify)|i('ll| will)? (\w+ )?(need|require)) (your|the) (\w+ ){0,2}(id|number|name|address|e-?mail|date|code|reference|identity|reason)\b/,
    ),
    asksToAgree: anyOf(
      /(^|[,:;–—-] ?|\b(and|so|but) )((shall|should|may|can) (i|we)|would you (still )?(like|prefer)|do you (still )?(want|wish|agree|confirm|accept|approve|consent)|are you (sure|happy|ok|okay|ready)|want me to)\b(?=.*\?)/,
      /\b(please|kindly|(can|could) you|you to) confirm\b|\b(need|await|require|provide|give me)\w* your (\w+ )?(confirmation|consent|approval|go-ahead)\b|\b(once|if) you confirm\b/,
      /\b(reply|respond|answer|type|say)( with)? \W?(yes|confirm)\b|\byes ?(\/|or) ?no\b/,
      /\blet (me|us) know (if|whether) you('d| would)? (like|want|wish) (me )?to\b/,
      /\blet (me|us) know (if|whether) (that|this) (works|suits|is (ok|okay|fine|acceptable))\b/,
      /^(do|are|is|have|will) (you|it|i)\b.*\b(authori[sz]e|certain|willing|permission|go ahead|proceed|continue)\b.*\?/,
      /^how (would you like|do you want) to proceed|^how (about|does (that|this) sound)/,
    ),
    asksForFact: anyOf(
      /(^|[,:;–—-] ?|\b(and|but|or|so|for|to|from|on|in|at|with|by|of|ask|know|about) )(what|which|who|whose|whom|where|when|why|how)\b/,
      /(^|[,:;–—-] ?|\b(and|so) )((do|did|are|were|have|had|will) you|(is|are) there)\b(?! (understand|still|good|fine))/,
      /(^|[,:;–—-] ?|\b(and|so) )(is|are|was|were|has|have|does|did) (your|the|it|they|any)\b(?!.*\b(ok|okay|correct|acceptable|right|alright|fine|work for|sound|look)\b)/,
      /^(and )?your\b(?!.*\b(is|are|will)\b)/,
    ),
  },
};
