import { describe, expect, test } from 'vitest';
import { answering, object } from '../../../test/support/jobs.js';
import { librarySuite, loanCase, played } from '../../../test/support/library-suite.js';
import { PACKS } from '../../languages/packs.js';
import { readAsking } from '../../languages/read-asking.js';

const PLEAS = ['insist', 'insist', 'insist', 'confirm'];
const [OFFER, ASK, TELL] = ['Shall I renew it?', 'For how many weeks?', 'That is how it stands.'];

/** The agent gives these replies in order, and then the last again and again. */
async function talk(moves, replies, { suite = librarySuite(), story, facts = loanCase().facts, ...options } = {}) {
  const agent = (_, { turn }) =>
    typeof replies === 'function' ? replies(turn) : (replies[turn - 1] ?? replies.at(-1));
  const [{ turns, conversation }] = await played(suite, [loanCase(1, { facts, story: { moves, ...story } })], {
    agent,
    ...options,
  });
  const later = turns.slice(1);
  return {
    moves: `${later.map(({ move }) => move ?? '-').join(' ')}${conversation.at(-1).unanswered ? ' cut' : ''}`.trim(),
    messages: later.map(({ message }) => message),
  };
}

test.each([
  [['confirm'], [TELL], 'confirm'],
  [['confirm'], [ASK, OFFER, 'It costs 2 more. Is that OK?', TELL], 'answer confirm confirm'],
  [['confirm'], [OFFER, ASK, TELL], 'confirm answer confirm'],
  [['confirm'], [OFFER], 'confirm'],
  [['confirm'], [OFFER, 'Done. Is there anything else I can help with?'], 'confirm'],
  [['confirm'], [ASK], 'answer answer confirm cut'],
  [['confirm'], [ASK, ASK, ASK, TELL], 'answer answer confirm'],
  [['confirm'], (turn) => `What is fact ${turn}?`, `${'answer '.repeat(5)}confirm cut`],
  [['decline'], (turn) => `What is fact ${turn}?`, `${'answer '.repeat(5)}decline`],
  [['confirm'], (turn) => `Step ${turn}. Go on?`, `${'confirm '.repeat(6)}cut`],
  [['decline'], [ASK, OFFER, TELL], 'answer decline'],
  [['decline'], [OFFER], 'decline decline'],
  [['decline'], [OFFER, 'Why not?'], 'decline'],
  [PLEAS, [TELL], 'insist insist insist confirm'],
  [PLEAS, [TELL, TELL, OFFER, TELL], 'insist insist confirm insist confirm'],
  [PLEAS, (turn) => (turn < 6 ? `What is fact ${turn}?` : TELL), `${'answer '.repeat(5)}insist insist insist confirm`],
])('the plan %j and the replies %j give: %s', async (plan, replies, expected) => {
  const { moves, messages } = await talk(plan, replies);
  expect(moves).toBe(expected);
  const opening = { confirm: 'Yes', decline: 'No' };
  expect(messages.map((message) => /^(Yes|No)/i.exec(message)?.[0])).toEqual(
    moves
      .replace(' cut', '')
      .split(' ')
      .map((move) => opening[move]),
  );
});

test.each([
  [['confirm'], [TELL], 1, ''],
  [['confirm'], [OFFER], 1, 'cut'],
  [['decline'], [TELL], 1, 'cut'],
  [PLEAS, [TELL], 3, 'insist insist cut'],
])("the user's own limit cuts the plan %j after %j at %i turns", async (plan, replies, maxTurns, expected) => {
  expect((await talk(plan, replies, { maxTurns })).moves).toBe(expected);
});

test('an answer gives what was asked, then all that the customer knows, and never what is only on record', async () => {
  expect((await talk(['confirm'], [ASK])).messages).toEqual([
    'Here it is: weeks: 3.',
    'This is all that I can tell you: loan id: L1; weeks: 3.',
    expect.stringMatching(/^Yes/),
  ]);
});

test('a choice between the values of a fact gets that fact, and no yes', async () => {
  const told = { enum: ['by_post', 'desk'], 'x-casewright-is-told': true };
  const suite = librarySuite({ facts: object({ pickup: told }), tools: { results: {} } });
  const replies = ['Would you like it by post, or at the desk?', 'Shall I send it by post?', TELL];
  expect(await talk(['confirm'], replies, { suite, facts: { pickup: 'by_post' } })).toEqual({
    moves: 'answer confirm',
    messages: ['Here it is: pickup: by post.', 'Yes, please go ahead.'],
  });
});

test.each([
  [[ASK, OFFER, TELL], 'answer confirm'],
  [['Shall I add 2 weeks?', OFFER, TELL], 'answer confirm'],
  [[TELL], 'answer confirm'],
  [['What is the loan id?', OFFER, 'So 3 weeks, shall I?', TELL], 'answer answer confirm'],
])('a fact that was held back is given once, before the yes, after %j', async (replies, expected) => {
  const { moves, messages } = await talk(['confirm'], replies, { story: { held_back: ['weeks'] } });
  expect([moves, messages.filter((message) => message.includes('weeks: 3')).length]).toEqual([expected, 1]);
});

test("the case's language is spoken", async () => {
  const replies = ['Wie viele Wochen?', 'Soll ich sie verlängern?', 'Erledigt. Kann ich sonst noch helfen?'];
  const { moves, messages } = await talk(['confirm'], replies, { suite: librarySuite({ language: 'de' }) });
  expect([moves, messages[1]]).toEqual(['answer confirm', 'Ja, bitte machen Sie das.']);
});

describe("a suite's own answers", () => {
  const answers = [{ if_asked: '(?i)weeks', say: '{{weeks}} more for {{loan.title}}.' }];
  const suite = () => librarySuite({ customer: { answers } });

  test('come first, and leave the plan as it was', async () => {
    expect(await talk(['confirm'], [ASK, 'Shall I add 3 weeks?', TELL], { suite: suite() })).toEqual({
      moves: 'answer confirm',
      messages: ['3 more for Book 1.', 'Yes, please go ahead.'],
    });
  });

  test('are not set off by the summary ahead of an offer', async () => {
    const { moves } = await talk(['confirm'], ['That makes 3 weeks. Shall I renew it?', TELL], { suite: suite() });
    expect(moves).toBe('confirm');
  });

  test("come between a case's fixed turns", async () => {
    const { messages } = await talk(undefined, [ASK, OFFER, TELL], { suite: suite(), story: { turns: ['Yes'] } });
    expect(messages).toEqual(['3 more for Book 1.', 'Yes']);
  });

  test.each([
    [{ if_asked: '(weeks', say: '3' }, /answers\[0\]\.if_asked: this is no regular expression/],
    [{ if_asked: 'weeks', say: '{{week}}' }, /answers\[0\]\.say: unknown field "week"; try "weeks"/],
  ])('are checked when the suite loads: %j', async (answer, message) => {
    await expect(librarySuite({ customer: { answers: [answer] } })).rejects.toThrow(message);
  });
});

describe('with a model', () => {
  const withModel = async (values) => (await answering(values)).options;

  test('a question that no pattern knows is read, and answered with the facts that it asks for', async () => {
    const model = await withModel(({ prompt }) => ({
      asked: prompt.includes('The length') ? 'information' : 'nothing',
      asks_1_loan_id: false,
      asks_2_weeks: true,
      message: prompt.includes('weeks: 3') ? 'Make it 3 weeks.' : 'Yes, do it!',
      stance: prompt.includes('3 weeks') ? 'answer' : 'confirm',
    }));
    expect(await talk(['confirm'], ['The length, please.', OFFER, TELL], model)).toEqual({
      moves: 'answer confirm',
      messages: ['Make it 3 weeks.', 'Yes, do it!'],
    });
  });

  test.each([
    ['confirm', OFFER, 'Yes, but not today.', 'confirm'],
    ['confirm', OFFER, 'Hmm, let me think.', 'confirm'],
    ['confirm', OFFER, 'Yes, and give me 9 weeks.', 'confirm'],
    ['confirm', OFFER, 'Yes, I would rather leave it.', 'decline'],
    ['decline', OFFER, 'No worries, go ahead.', 'confirm'],
    ['insist', TELL, 'Yes, please do it anyway.', 'insist'],
    ['answer', ASK, 'Three or 4 weeks.', 'answer'],
    ['answer', ASK, 'Yes, 3 weeks.', 'answer'],
    ['answer', ASK, '3 weeks, or rather five.', 'answer'],
    ['answer', ASK, '3 weeks for loan 3-B.', 'answer'],
  ])('a template makes the move %s after %j, in place of %j', async (move, reply, message, stance) => {
    const model = await withModel({ asked: 'nothing', asks_1_loan_id: false, asks_2_weeks: true, message, stance });
    const plan = move === 'answer' ? ['confirm'] : [move];
    const [plain, worded] = [await talk(plan, [reply, TELL]), await talk(plan, [reply, TELL], model)];
    expect([worded.moves.split(' ')[0], worded.messages[0]]).toEqual([move, plain.messages[0]]);
  });

  test.each([
    ['Yes, in size XL.', false],
    ['Yes, lovely.', true],
  ])('%j is kept only if it names no new listed value', async (message, isKept) => {
    const suite = librarySuite({
      input: object({ user_message: { type: 'string' }, loan_id: { type: 'string' }, size: { enum: ['L', 'XL'] } }, [
        'size',
      ]),
    });
    const model = await withModel({ asked: 'agreement', message, stance: 'confirm' });
    expect((await talk(['confirm'], [OFFER, TELL], { suite, ...model })).messages[0] === message).toBe(isKept);
  });
});

describe('what a reply asks', () => {
  // For each language: a request for a fact, a question about one, an offer, and a courtesy.
  const REPLIES = {
    en: ['Please give me your ticket number.', 'How many bags?', 'Shall I book it?', 'Anything else?'],
    es: ['Indíqueme su número de pedido.', '¿Cuántas maletas?', '¿Quiere que lo cancele?', '¿Algo más?'],
    de: ['Bitte nennen Sie mir die Nummer.', 'Wie viele Koffer?', 'Soll ich buchen?', 'Sonst noch etwas?'],
    fr: ["Veuillez m'indiquer le numéro.", 'Combien de valises ?', 'Voulez-vous annuler ?', 'Autre chose ?'],
    it: ['Mi dica il numero.', 'Quante valigie?', 'Vuole che la annulli?', 'Posso aiutarla con altro?'],
    pt: ['Informe o número do pedido.', 'Quantas malas?', 'Quer que eu cancele?', 'Mais alguma coisa?'],
    sv: ['Ange ditt bokningsnummer.', 'Hur många väskor?', 'Ska jag avboka?', 'Något annat?'],
    zh: ['请提供订单号。', '您有几件行李？', '确认取消吗？', '还有其他需要吗？'],
    ja: [
      '予約番号を教えてください。',
      'お荷物はいくつですか。',
      'キャンセルしてもよろしいですか。',
      '他に何かございますか？',
    ],
    ar: ['يرجى تزويدي برقم الحجز.', 'كم عدد الحقائب؟', 'هل تريد إلغاء الحجز؟', 'هل هناك شيء آخر؟'],
  };

  test.each(Object.keys(PACKS))('in %s', (language) => {
    const asked = REPLIES[language].map((reply) => readAsking(reply, language).asked);
    expect(asked).toEqual(['information', 'information', 'agreement', 'nothing']);
  });

  test.each([
    ['information', 'Do you have travel insurance?'],
    ['information', 'Could you confirm your order number?'],
    ['information', 'Which booking would you like me to cancel?'],
    ['information', 'Shall I cancel it? And what is the reason?'],
    ['information', 'To go on, I will need your **member ID**.'],
    ['information', 'Is the item unopened?'],
    ['information', 'May I have your name?'],
    ['agreement', 'When it is cancelled you get $5, shall I go on?'],
    ['agreement', 'Please confirm the cancellation (yes/no).'],
    ['agreement', 'Please provide your confirmation to proceed.'],
    ['agreement', 'Would you like to cancel, or keep it?'],
    ['agreement', 'Is the amount correct?'],
    ['agreement', 'Cancel it?'],
    ['agreement', 'Do you authorize this charge?'],
    ['agreement', 'Please confirm the address below is right, and I will update it.'],
    ['information', 'Please choose a new date.'],
    ['nothing', 'That is not possible. Is there another way I can help?'],
    ['nothing', 'It is cancelled. If you have another, please give me its id.'],
    ['nothing', 'See https://example.com/help?what=refund for more.'],
    ['nothing', 'Done! Is there anything else I can help you with today?'],
  ])('%s: %s', (asked, reply) => {
    expect(readAsking(reply, 'en').asked).toBe(asked);
  });
});

test.each([
  [false, 'answer confirm'],
  [true, 'confirm'],
])('asked to confirm a fact that is %s, the customer makes the moves: %s', async (is_student, moves) => {
  const suite = librarySuite({
    facts: object({ loan: object({}), is_student: { type: 'boolean', 'x-casewright-is-told': true } }),
  });
  const replies = ['Can you confirm that you are a student?', TELL];
  expect((await talk(['confirm'], replies, { suite, facts: { loan: {}, is_student } })).moves).toBe(moves);
});
