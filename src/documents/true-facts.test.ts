import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { fileWith } from '../../test/support/files.js';
import { docxWith, xlsxWith } from '../../test/support/office-files.js';
import { withFacts } from './facts-of.js';
import { passagesOf } from './passages.js';
import { readBlocks } from './read-blocks.js';

async function factsIn(name, content) {
  const passages = withFacts(passagesOf(await readBlocks(fileWith(name, content)), name), 'en');
  return passages.flatMap(({ facts }) => facts.map(({ intro, text }) => (intro ? `${intro}: ${text}` : text)));
}

const style = (id, name, content = '', type = 'paragraph') =>
  `<w:style w:type="${type}" w:styleId="${id}"><w:name w:val="${name}"/>${content}</w:style>`;

test('what Word hides or strikes out is no fact, whether by hand or by a style', async () => {
  const styles = [
    style('Note', 'Note', '<w:rPr><w:vanish/></w:rPr>'),
    style('Aside', 'Aside', '<w:basedOn w:val="Note"/>'),
    style('Loop', 'Loop', '<w:basedOn w:val="Loop"/>'),
    style('Old', 'Old', '<w:rPr><w:strike/></w:rPr>', 'character'),
  ];
  const paragraphs = [
    ['Loop', 'Tea &amp; cake cost ', ['£3 ', '<w:dstrike/>'], ['£4 ', '<w:rStyle w:val="Old"/>'], '£5 a head.'],
    ['Normal', ['Staff may give 40% off.', '<w:vanish/>']],
    ['Aside', 'The real cost is £1.', ['Parking costs £2 an hour.', '<w:vanish w:val="0"/>']],
  ];
  expect(await factsIn('a.docx', docxWith(paragraphs, styles.join('')))).toEqual([
    'Tea & cake cost £5 a head.',
    'Parking costs £2 an hour.',
  ]);
});

test("an item in Word's style for a second level keeps the item above it", async () => {
  const styles = style('B1', 'List Bullet') + style('B2', 'List Bullet 2');
  const paragraphs = [
    ['B1', 'Adults'],
    ['B2', 'Day: £9'],
    ['B1', 'Children'],
    ['B2', 'Day: £4'],
  ];
  expect(await factsIn('a.docx', docxWith(paragraphs, styles))).toEqual(
    expect.arrayContaining(['Adults: Day: £9', 'Children: Day: £4']),
  );
});

test('what a workbook hides or strikes out is no fact, and a raised digit joins no figure', async () => {
  const rows = [
    ['Room', 'Cost price', 'Rate', 'Deposit'],
    ['Attic', 1, 'RICH', 10],
    ['Cellar', 2, 'x', 20],
    ['Loft', 3, '£30 & tax', 99],
  ];
  const parts = unzipSync(xlsxWith({ Sheet1: rows }));
  const edit = (name, ...changes) => {
    parts[name] = strToU8(changes.reduce((text, change) => text.replace(...change), strFromU8(parts[name])));
  };
  const runs =
    '<r><rPr><strike/></rPr><t>£9</t></r><r><t>£12</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>1&#174;</t></r>';
  edit('xl/styles.xml', ['</fonts>', '<font><strike/></font></fonts>'], ['</cellXfs>', '<xf fontId="1"/></cellXfs>']);
  edit(
    'xl/worksheets/sheet1.xml',
    ['<sheetData>', '<cols><col min="2" max="2" hidden="1"/></cols><sheetData>'],
    ['<row r="3"', '<row hidden="1" r="3"'],
    ['<c r="D4"', '<c s="1" r="D4"'],
    [/<c r="C2".*?<\/c>/, `<c r="C2" t="inlineStr"><is>${runs}</is></c>`],
  );
  const blocks = await readBlocks(fileWith('a.xlsx', Buffer.from(zipSync(parts))));
  expect(blocks.flatMap(({ sentences = [] }) => sentences.map(({ text }) => text))).toEqual([
    'Rate: £12¹®',
    'Deposit: 10',
    'Rate: £30 & tax',
  ]);
});

test.each([
  ['.c3{color:red;text-decoration:line-through}', ''],
  ['/* .x{ */ @import "a.css"; h1, span.c3 { display: none }', ''],
  ['#old{visibility:hidden}', ''],
  ['.c3{vertical-align:super}', '⁷ '],
  ['p.c3{display:none}', '7 '],
  ['@media print{.a{color:red} .c3{display:none}}', '7 '],
  ['.c3{display:none} .open .c3{display:block}', '7 '],
])('under the rule %s, an old price reads as "%s"', async (css, old) => {
  const page = `<style>${css}</style><p>A ticket costs <span id="old" class="a c3">7 </span>5 euros.`;
  expect(await factsIn('a.html', page)).toEqual([`A ticket costs ${old}5 euros.`]);
});

test.each([
  '<div class="navbar top">Free delivery over £50 today.</div>',
  '<div role="contentinfo">We have 12 shops in all.</div>',
  '<div class="review"><p>I got mine in 2 days.</p></div>',
  '<p>A pass costs £12<span class="price-cents">50</span> a day.</p>',
  '<p>A pass costs £12<sup>50</sup> a day.</p>',
  '<p>Last updated: 3 May 2026</p>',
  '<p>The late fee is [insert amount] a day.</p>',
  '<table><tr><td>Late fee<td>TBC<tr><td>Deposit<td>See the section above</table>',
  '<h2>Previous tariff</h2><h3>Adults</h3><p>A ticket costs £4.</p><h2>Now</h2>',
  '<h2>Preise 2024 (nicht mehr gültig)</h2><p>Eine Karte kostet 4 €.</p><h2>Now</h2>',
  '<h2>Spring offer (ended 30 April 2026)</h2><p>A ticket costs £4.</p><h2>Now</h2>',
  '<h2>2024</h2><p>Diese Preisliste ist nicht mehr gültig.</p><h3>Kinder</h3><p>Eine Karte kostet 4 €.</p><h2>Now</h2>',
  '<p>A pass costs £12* a day.</p>',
  '<p>A pass costs £12<a href="#n2">2</a> a day.</p>',
  '<table><tr><td>Late fee†<td>£3<tr><td>Deposit<td>free*</table>',
  '<table><tr><th>Pass<th>Price<th>Status<tr><td>Night<td>£9<td>discontinued</table>',
  '<h2>Deprecated</h2><p>A ticket costs £4.</p><h2>Now</h2>',
  '<h2>Rejected proposals</h2><p>A ticket costs £4.</p><h2>Now</h2>',
  '<p>The bonus is £50. This offer no longer applies.</p>',
  '<p>The bonus is £50. From 1 January 2026 it rises to £80.</p>',
  '<p>The bonus is £50. It rises to £80 from January 1, 2026.</p>',
  '<p>Der Helm kostet <span>80 €</span> <span>60 €</span>.</p>',
  '<p>Der Bonus beträgt 50 €. Ab dem 1. Januar 2026 steigt er auf 80 €.</p>',
  '<p>Until March 2024, the terms were as follows. A stop payment costs £30.</p>',
  '<p>A helmet costs <span class="x1">£80</span> <span>£60</span>.</p>',
  '<h2>Rechenbeispiel</h2><p>Der Preis beträgt 400 €.</p><h2>Now</h2>',
  '<p>Supposons un retard de 3 jours. Les frais sont de 15 €.</p>',
])('%s gives no fact', async (part) => {
  const page = `<body class="comments"><h1>Fares</h1>${part}<p>A ticket costs £5.</p>`;
  expect(await factsIn('a.html', page)).toEqual(['A ticket costs £5.']);
});

test.each(['Examples of banned items', 'Old Town tours', 'Is my ticket no longer valid?'])(
  'what stands under "%s" holds',
  async (heading) => {
    expect(await factsIn('a.md', `# Fares\n\n## ${heading}\n\nA ticket costs £5.`)).toEqual(['A ticket costs £5.']);
  },
);

test.each([
  [['We pay max. £500.', 'It is £20 excl. VAT.']],
  [['Es kostet mtl. 9 € zzgl. Versand gem. Preisliste.', 'Das gilt für alle.']],
  [['Entry costs £12, £8 for children.', 'In 2019 it moved to 14 King Street.']],
  [['Delivery is free over £50.', 'This no longer applies if you return a part.']],
  [['The draught is at most 2.4 m.', 'The hall has 30 m².']],
  [['It takes 30 min.', 'Then we call you.']],
])('%j are the sentences of their paragraph', async (sentences) => {
  expect(await factsIn('a.md', sentences.join(' '))).toEqual(sentences);
});

test.each([
  ['£5<span class="footnote">1</span>', '£5¹'],
  ['£5<a href="#n2">2</a>', '£5²'],
  ['£5<span>1</span>', '£51'],
  ['<span class="strike">£5</span>', '£5'],
  ['<span class="line-through">£8</span> £5', '£5'],
])('%s reads as %s', async (markup, price) => {
  const [{ sentences }] = await readBlocks(fileWith('a.html', `<p>A ticket costs ${markup} a day.</p>`));
  expect(sentences.map(({ text }) => text)).toEqual([`A ticket costs ${price} a day.`]);
});

test.each([
  ['a.md', '# Tariff 2024\n\n> This tariff is no longer valid.\n\n## Charges\n\nThe lift costs £90.', []],
  ['a.txt', 'Courses\n\nA class is £35.\n\nOffer (ended 30 April 2026)\n\nA class costs £20.', ['A class is £35.']],
  ['a.md', 'This price is no longer valid if you cancel.', ['This price is no longer valid if you cancel.']],
])('of %s with %j, the facts are %j', async (name, text, facts) => {
  expect(await factsIn(name, text)).toEqual(facts);
});

const LIMITS = '| Plan | Limit | Wait | Share |\n| --- | --- | --- | --- |\n| Basic | £250 | 3 days | 20% |';

test.each([
  `## Limits (in thousands)\n\n${LIMITS}`,
  `## Limits (£m)\n\n${LIMITS}`,
  `£'000\n\n${LIMITS}`,
  `All amounts are in thousands of US dollars.\n\n## Limits\n\n${LIMITS}`,
  `${LIMITS}\n\nAngaben in Tsd. EUR`,
  `Montants en milliers d’euros :\n\n${LIMITS}`,
  `Importes en miles de euros\n\n${LIMITS}`,
  `Prezzi in centesimi\n\n${LIMITS}`,
  `Valores em milhões de reais\n\n${LIMITS}`,
])('a bare figure is no fact where its scale stands apart: %j', async (text) => {
  const facts = (await factsIn('a.md', `# Cover\n\n${text}`)).join('\n');
  expect(['250', '3 days', '20%'].map((value) => facts.includes(value))).toEqual([false, true, true]);
});

test.each([
  'The card works in thousands of shops.',
  'Se acepta en miles de tiendas.',
  'Distances are in miles.',
  'We are in central Leeds.',
  'A claim over £1,000 needs a receipt.',
])('"%s" gives no scale', async (text) => {
  expect(await factsIn('a.md', `# Cover\n\n${text}\n\n${LIMITS}`)).toContain('Limit: £250');
});

test('a column that names its own scale is asked about, and so are the others', async () => {
  const table = '| Plan | Limit (in thousands) | Fee |\n| --- | --- | --- |\n| Basic | £250 | £9 |';
  expect(await factsIn('a.md', table)).toEqual(['Limit (in thousands): £250', 'Fee: £9']);
});
