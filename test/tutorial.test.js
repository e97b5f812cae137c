import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { casewright } from './support/cli.js';
import { folderWith, ROOT } from './support/files.js';

const blocksOf = (page) =>
  [...readFileSync(join(ROOT, 'docs', page), 'utf8').matchAll(/^```(\w+)\n(.*?)^```$/gms)].map(([, kind, text]) => ({
    kind,
    lines: text.trimEnd().split('\n'),
  }));

const edit = (file, change) => writeFileSync(file, change(readFileSync(file, 'utf8')));
const wordsOf = (line) => line.replace(/ *#.*/, '').split(' ');

test('the tutorial does what it says', { timeout: 300_000 }, async () => {
  let cwd = folderWith();
  cpSync(join(ROOT, 'examples/tutorial'), join(cwd, 'node_modules/casewright/examples/tutorial'), { recursive: true });
  let printed = '';
  const steps = {
    async sh(lines) {
      for (const line of lines) {
        const [program, ...words] = wordsOf(line);
        if (program === 'cd') cwd = join(cwd, words[0]);
        else if (program !== 'npx') expect(spawnSync(program, words, { cwd }).status, line).toBe(0);
        else {
          const { code, stdout, stderr } = await casewright(words.slice(1), { cwd });
          expect(code, stdout + stderr).toBe(line.endsWith('# exits with 1') ? 1 : 0);
          printed = stdout;
        }
      }
    },
    yaml: (lines) => edit(join(cwd, 'casewright.yaml'), (text) => text.replace(/^specs:.*/ms, lines.join('\n'))),
    diff: ([old, fixed]) => edit(join(cwd, 'agent.mjs'), (text) => text.replace(old.slice(1), fixed.slice(1))),
    text(lines) {
      for (const line of lines) expect(printed).toContain(line);
    },
  };
  const blocks = blocksOf('tutorial.md');
  expect(new Set(blocks.map(({ kind }) => kind))).toEqual(new Set(Object.keys(steps)));
  for (const { kind, lines } of blocks) await steps[kind](lines);
});

test('the commands that open the page on production find the bad conversation, and import it', async () => {
  const [[, folder], grade, add] = blocksOf('production.md')[0].lines.map(wordsOf);
  const cwd = folderWith();
  cpSync(join(ROOT, folder), cwd, { recursive: true });
  expect(await casewright(grade.slice(1), { cwd })).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/the limit is 24 \(chat-3\)[\s\S]*2 passed, 1 failed/),
  });
  expect(await casewright(add.slice(1), { cwd })).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/never calls cancel_booking[\s\S]*Masked: 1 e-mail address, 1 phone number/),
  });
});
