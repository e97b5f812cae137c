// Runs cel-spec's conformance tests (tests/simple/testdata) that use only the types and functions of the rule language.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Evaluator, NO_VALUE } from '../dist/rules/language/evaluate.js';
import { RuleParser } from '../dist/rules/language/parse.js';
import { SceneSchema } from '../dist/schema/scene.js';
import { loadSchema } from '../dist/schema/source.js';
import { percent, printTable, readArguments } from './support.mjs';

const { folder, list } = readArguments('node bench/cel-conformance.mjs TESTDATA_FOLDER [--list]', {
  list: { type: 'boolean' },
});

/** The other files test protocol buffers, optional values, type deduction and extension libraries. */
const FILES = 'basic comparisons conversions fields fp_math integer_math lists logic macros parse string timestamps'
  .split(' ')
  .concat('math_ext', 'string_ext');
/** Of the extensions, the rule language has these, under its own names. */
const EXTENSIONS = {
  string_ext: /^(ascii_casing|trim)$/,
  math_ext: /^(greatest|least)_(int|double)_result$|^(ceil|floor|round|abs)$/,
};
const renamed = (expression) =>
  expression.replace(/math\.(\w+)/g, (_, name) => ({ greatest: 'max', least: 'min' })[name] ?? name);

function unescaped(quoted) {
  const body = quoted.slice(1, -1);
  const bytes = [...body.matchAll(/\\(?:(u\w{4}|U\w{8})|[xX]([\da-fA-F]{1,2})|([0-7]{1,3})|(.))|[^\\]+/gs)].map(
    ([plain, unicode, hex, octal, letter]) => {
      if (unicode) return Buffer.from(String.fromCodePoint(Number.parseInt(unicode.slice(1), 16)));
      if (hex ?? octal) return Buffer.of(Number.parseInt(hex ?? octal, hex ? 16 : 8));
      return Buffer.from(
        { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' }[letter] ?? letter ?? plain,
      );
    },
  );
  return Buffer.concat(bytes).toString();
}

/** The text format of protocol buffers, with a list for every field. */
function readTextProto(text) {
  const all = text.match(/#.*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\[[\w./]+\]|[{}<>[\]]|[^\s:,;{}<>[\]]+/g);
  const tokens = all.filter((token) => !token.startsWith('#')).reverse();
  const isText = () => /^["']/.test(tokens.at(-1));
  const until = (end, read) => {
    while (tokens.length > 0 && !end.test(tokens.at(-1))) read();
    tokens.pop();
  };
  const message = () => {
    const fields = {};
    until(/^[}>]$/, () => {
      const name = tokens.pop();
      fields[name] = [...(fields[name] ?? []), ...values()];
    });
    return fields;
  };
  const values = () => {
    const found = [];
    if (isText()) {
      while (isText()) found.push(unescaped(tokens.pop()));
      return [found.join('')];
    }
    const token = tokens.pop();
    if (token !== '[') return [/^[{<]$/.test(token) ? message() : token];
    until(/^]$/, () => found.push(...values()));
    return found;
  };
  return message();
}

/** A CEL value as JSON. Undefined for one that JSON lacks. */
function asJson(value) {
  const [[kind, [content]]] = Object.entries(value);
  if (kind === 'list_value') {
    const items = (content.values ?? []).map(asJson);
    return items.includes(undefined) ? undefined : items;
  }
  if (kind === 'int64_value' || kind === 'double_value') return Number(content.replace(/^(-?)inf$/i, '$1Infinity')) + 0;
  return { string_value: content, bool_value: content === 'true', null_value: null }[kind];
}

const OUTSIDE = /\d[uU]\b|\b(uint|bytes|type|optional|google|cel|TestAllTypes)\b|\b[bB][rR]?""|\.\?|\[\?|`/;
const withoutText = (expression) =>
  expression.replace(/("""|''')[\s\S]*?\1|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/g, '""');

function testsIn(file) {
  const { section } = readTextProto(readFileSync(join(folder, `${file}.textproto`), 'utf8'));
  return section
    .filter(({ name }) => EXTENSIONS[file]?.test(name[0]) ?? true)
    .flatMap(({ test = [] }) => test)
    .flatMap(({ name, expr, value, eval_error: error, bindings = [], container }) => {
      const payload = Object.fromEntries(bindings.map((one) => [one.key[0], asJson(one.value[0].value[0])]));
      const expected = error ? NO_VALUE : asJson(value?.[0] ?? { bool_value: ['true'] });
      const isOurs = !container && !OUTSIDE.test(withoutText(expr[0]));
      const fits = isOurs && expected !== undefined && !Object.values(payload).includes(undefined);
      return fits ? [{ name: name[0], text: renamed(expr[0]), payload, expected }] : [];
    });
}

function run({ text, payload }) {
  const typeOf = (value) => (Array.isArray(value) ? 'array' : typeof (value ?? ''));
  const properties = Object.fromEntries(Object.entries(payload).map(([key, value]) => [key, { type: typeOf(value) }]));
  try {
    const parser = new RuleParser(new SceneSchema(loadSchema({ type: 'object', properties })), '2026-01-01');
    return { value: new Evaluator({ payload }).valueOf(parser.parse({ text, place: 'test' })) };
  } catch (error) {
    if (error.code !== 'rule_invalid') throw error;
    return { value: NO_VALUE, refusal: error.message.replace(/^[^:]*: /, '').split('\n')[0] };
  }
}

/** The departures that docs/rules.md lists, by the signs of each in a test. */
const DEPARTURES = {
  'there is one exact type of number, with no overflow, infinity or NaN': ({ name, text, expected }) =>
    expected === NO_VALUE
      ? /overflow|_range|_(over|under)$|min_negate|mod_not_support|dyn_error/.test(name) &&
        !text.startsWith("timestamp('0000")
      : /0\.0 ?\/ ?0\.0/.test(text) || [Infinity, -Infinity].includes(expected),
  'results have nine decimals': ({ expected }) =>
    typeof expected === 'number' && Number(expected.toFixed(9)) !== expected,
  'any constant may be the key of a table': ({ name }) => /^map_key_(float|null)$/.test(name),
};
/** What the rule language refuses when the suite loads, so that it can give no wrong answer. */
const REFUSALS = {
  'types are checked, even inside dyn()': /, but (here it must be|.* is )|unknown (field|function)|takes \d/,
  'a map is only a table to look up in':
    /a map can only|no entry|has takes one field|keys of a table|rows of this table/,
};

const verdicts = FILES.flatMap((file) =>
  testsIn(file).map((test) => {
    const { value, refusal } = run(test);
    if (isDeepStrictEqual(value, test.expected)) return { file, verdict: 'agrees' };
    const listed =
      Object.keys(REFUSALS).find((name) => REFUSALS[name].test(refusal ?? '')) ??
      Object.keys(DEPARTURES).find((name) => DEPARTURES[name](test));
    const verdict = listed ?? 'disagrees otherwise';
    if (list || !listed)
      console.log(`${verdict}: ${file}/${test.name}: ${test.text} gives ${refusal ?? String(value)}`);
    return { file, verdict };
  }),
);
const count = (test) => verdicts.filter(test).length;
printTable(
  ['file', 'agree'],
  FILES.map((name) => [
    name,
    percent(
      count(({ file, verdict }) => file === name && verdict === 'agrees'),
      count(({ file }) => file === name),
    ),
  ]),
);
printTable(
  ['result', 'tests'],
  ['agrees', ...Object.keys(REFUSALS), ...Object.keys(DEPARTURES), 'disagrees otherwise'].map((name) => [
    name,
    percent(
      count(({ verdict }) => verdict === name),
      verdicts.length,
    ),
  ]),
);
