import { expect, test } from 'vitest';
import { fileWith } from '../../test/support/files.js';
import { docxOfXml } from '../../test/support/office-files.js';
import { readPolicy } from './policy/read-policy.js';

const run = (text, properties = '') => `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
const paragraph = (...runs) => `<w:p>${runs.join('')}</w:p>`;
const cells = (texts, properties) => texts.map((text) => `<w:tc>${paragraph(run(text, properties))}</w:tc>`).join('');
const read = async (body, others) =>
  (await readPolicy(fileWith('a.docx', docxOfXml(body, others)))).map(({ text }) => text);
const math = (text) => `<m:r><m:t>${text}</m:t></m:r>`;

test.each([
  ['a field', `<w:fldSimple w:instr="REF limit">${run('50')}</w:fldSimple>`, '50'],
  ['another direction', `<w:dir w:val="ltr">${run('15')}</w:dir>`, '15'],
  [
    'a guide to its sound',
    `<w:r><w:ruby><w:rt>${run('えん')}</w:rt><w:rubyBase>${run('円')}</w:rubyBase></w:ruby></w:r>`,
    '円',
  ],
  [
    'an equation',
    `<m:oMath>${math('a&lt;')}<m:f><m:num>${math('1')}</m:num><m:den>${math('2')}</m:den></m:f></m:oMath>`,
    'a<(1)/(2)',
  ],
  ['a font of symbols', run('\uf0a3', '<w:rFonts w:ascii="Symbol"/>'), '≤'],
])('text with %s stays in its sentence', async (_, xml, shown) => {
  expect(await read(paragraph(run('The limit is '), xml, run(' a day.')))).toEqual([`The limit is ${shown} a day.`]);
});

test('a box that is not ticked is kept with its line', async () => {
  const box = (ticked) =>
    `<w:r><w:fldChar w:fldCharType="begin"><w:ffData><w:checkBox><w:default w:val="${ticked}"/></w:checkBox></w:ffData></w:fldChar></w:r>
    <w:r><w:instrText>FORMCHECKBOX</w:instrText></w:r><w:r><w:fldChar w:fldCharType="end"/></w:r>`;
  expect(await read(paragraph(box(1), run('Give vouchers.')) + paragraph(box(0), run('Give cash.')))).toEqual([
    'Give vouchers.',
    '☐ Give cash.',
  ]);
});

test('a footnote follows its own paragraph, without its hidden text', async () => {
  const body =
    paragraph(run('It costs 20 euros.'), '<w:r><w:footnoteReference w:id="2"/></w:r>') + paragraph(run('Be kind.'));
  const footnotes = `<w:footnote w:id="2">${paragraph(run('Members pay nothing.'), run(' Staff pay half.', '<w:vanish/>'))}</w:footnote>`;
  expect(await read(body, { footnotes })).toEqual(['It costs 20 euros.', 'Members pay nothing.', 'Be kind.']);
});

test('a row that starts a column in keeps its cells over their own columns', async () => {
  const header = `<w:tr><w:trPr><w:gridBefore w:val="1"/></w:trPr>${cells(['Weekday', 'Weekend'])}</w:tr>`;
  expect(await read(`<w:tbl>${header}<w:tr>${cells(['Small', '$20', '$22'])}</w:tr></w:tbl>`)).toEqual([
    'Small – Weekday: $20; Weekend: $22',
  ]);
});

test('bold type marks the header of two columns', async () => {
  const rows = [
    cells(['Allowed', 'Forbidden'], '<w:b/>'),
    cells(['Add a walk', 'Give advice']),
    cells(['', 'Share a code']),
  ];
  expect(await read(`<w:tbl>${rows.map((row) => `<w:tr>${row}</w:tr>`).join('')}</w:tbl>`)).toEqual([
    'Allowed: Add a walk; Forbidden: Give advice',
    'Forbidden: Share a code',
  ]);
});
