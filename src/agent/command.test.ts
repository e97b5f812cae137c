import { expect, test } from 'vitest';
import { wordsOfCommand } from './command.js';

test.each([
  ['win32', String.raw`.venv\Scripts\python.exe agents\new.py`, ['.venv\\Scripts\\python.exe', 'agents\\new.py']],
  [
    'win32',
    String.raw`"C:\Program Files (x86)\O'Neil\a.cmd" out\ x`,
    ["C:\\Program Files (x86)\\O'Neil\\a.cmd", 'out\\', 'x'],
  ],
  ['win32', String.raw`\\server\share\a.exe "say \"hi\"" 'b\c'`, ['\\\\server\\share\\a.exe', 'say "hi"', 'b\\c']],
  ['win32', '${HOME}\\a.exe', ['${HOME}\\a.exe']],
  ['linux', String.raw`my\ agent 'b\c'`, ['my agent', 'b\\c']],
])('on %s, %s', (platform, command, words) => {
  expect(wordsOfCommand(command, platform)).toEqual(words);
});
