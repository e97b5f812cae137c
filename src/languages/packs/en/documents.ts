import type { DocumentWords } from '../../pack.js';

export const documents: DocumentWords = {
  common:
    'the and of to is are for you your we our with on at be can may must will within per an or it costs if has have they that this not by from when',
  columns: {
    names: 'name, title, question, q, heading, product, plan, label',
    groups: 'category, section, group, area, topic',
    values: 'value, values, detail, details, description, answer, information, specification',
    totals: 'total, totals, grand total, subtotal, sub-total, sum',
  },
  valueNoun:
    /\b(fees?|prices?|costs?|fares?|charges?|rates?|limits?|amounts?|times?|hours|periods?|durations?|deadlines?|dates?|numbers?|balances?|(?<!direct )deposits?|discounts?|allowances?|apy|apr|interest|minimum|maximum|caps?|age|weight|size|length|address|phone|email|rent|penalty|bonus|threshold|requirements?|frequency|percentage|rebates?|window)\b/i,
  persons: /\b(you|yours?|we|us|our)\b/i,
  states:
    /^(The|An?|Each|Every|All|There|Your?|We|Our|\p{Lu}\p{Ll}+[^su]s) |^(?!Do |Be |Never |Always )(?:(?!\b(?:if|when|that|unless|to)\b)[^,])*\b(is|are|can|cannot|may|must|will|has|have|costs|takes|lasts|starts|includes|applies|gets?|earns)\b|^(If|When|For|With|After|Once)\b[^,]*, (the|an?|you|your|we|there) /u,
  ofRow: '{} for {}',
  counted: [/^[\p{L} ]*[^\Wsu]s( (each|per|an?) \w+)?( \(.*\))?$/u, 'number of {}'],
  amountOf: 'amount for {}',
  stating: 'The {} is {}.',
  addressesAgent:
    /^(you are|you['’]re|act as|as) (the|an?|\w+['’]s) .{0,60}\b(agent|assistant|chatbot|bot|representative)\b|^[\w ]{0,30}\b(agent|assistant) (policy|prompt|playbook)$/,
  backstage: /\b(users?|agents?|database|tools?|api|current (time|date))\b/i,
  instructsAgent:
    /\b(the|an|our) (agent|assistant|bot|chatbot) (must|should|may|shall|will|can|is to|needs)|^(agents|staff) (must|should|may|shall)\b|\b(inform|tell|ask|advise|remind|transfer|greet|help|verify|authenticate|offer|direct) (the|a) (customer|user|caller)|\b(instructions?|guidelines?|notes?|script|procedures?) (for|to) (the )?(agent|assistant|staff|representative)s?\b|\b(agent|assistant|staff|internal) (instructions|guidelines|notes|procedures?|only)\b|\bsystem prompt\b|\btool calls?\b|\b[a-z]+(_[a-z\d]+)+\b.{0,12}\b(tool|function)\b|\b(call|use|using) (the )?[a-z]+_[a-z_\d]+\b/,
};
