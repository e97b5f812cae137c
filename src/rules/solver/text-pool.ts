import type { Scalar } from '../../base/json.js';
import { addIfNew } from '../../base/lists.js';
import { Random } from '../../base/random.js';
import type { Field } from '../../schema/field.js';
import { functionOf } from '../functions/functions.js';
import { inOtherCases } from '../functions/text.js';
import { constantsIn, type Expr, nodesOf } from '../language/expression.js';
import { asFunctionOfText, versionsOf } from './text-tests.js';

/** Each round builds on the texts of the last, so that one text can pass several tests at once. */
const ROUNDS = { tests: 5, nearMisses: 2 };
const TEXTS_PER_ROUND = 10;
const MAX_TEXTS = 200;
/** For a test that reads several fields, there is no telling which texts matter, so this many of each kind are kept. */
const UNSORTED_TEXTS = 12;

/** A test sorts texts by its answer, and a change of text by whether it changes anything. */
type Sorter = (text: Scalar) => boolean;

interface TextMaker {
  make(text: string): string[];
  isUnsorted: boolean;
}

/** Texts for one field: one for each way in which its tests can sort a text, and in each way, one for each near miss. */
export class TextPool {
  readonly texts = new Set<Scalar>();
  private readonly sorters: { own: Sorter; nearMisses: Sorter[] }[];
  private readonly seen = new Set<string>();

  constructor(
    private readonly field: Field,
    private readonly place: string,
    private readonly tests: Expr[],
  ) {
    const sorterOf = (version: Expr): Sorter[] => {
      const evaluate = asFunctionOfText(version, place);
      return evaluate ? [(text) => [true, text].includes(evaluate(text) as Scalar)] : [];
    };
    this.sorters = tests.flatMap((test) =>
      sorterOf(test).map((own) => ({ own, nearMisses: versionsOf(test).slice(1).flatMap(sorterOf) })),
    );
  }

  /** Adds the text, if the schema allows it. */
  add(text: Scalar): void {
    if (!this.field.allows(text)) return;
    this.isTelling(text, true);
    this.texts.add(text);
  }

  /** Adds the text if it shows something that no other does, and says whether it did. */
  offer(text: Scalar, withNearMisses = true): boolean {
    const isWanted = this.texts.size < MAX_TEXTS && this.field.allows(text) && this.isTelling(text, withNearMisses);
    if (isWanted) this.texts.add(text);
    return isWanted;
  }

  /** Makes further texts from those that it has. `otherTexts` are those of fields that this one is tested against. */
  grow(otherTexts: string[]): void {
    const makers = this.makers(otherTexts);
    const all = (): string[] => [...this.texts].filter((text) => typeof text === 'string');
    for (const { make } of makers.filter(({ isUnsorted }) => isUnsorted)) {
      for (const made of make(all()[0] ?? '').slice(0, UNSORTED_TEXTS)) this.add(made);
    }
    for (const withNearMisses of this.sorters.length > 0 ? [false, true] : []) {
      const tried = new Set<string>();
      let fresh = all();
      for (let round = 0; round < (withNearMisses ? ROUNDS.nearMisses : ROUNDS.tests); round++) {
        fresh = this.mostPromising(fresh)
          .flatMap((text) => makers.flatMap(({ make }) => make(text)))
          .filter((made) => addIfNew(tried, made) && this.offer(made, withNearMisses));
      }
    }
  }

  /** The first few, which are real samples, and then those that pass most tests. */
  private mostPromising(texts: string[]): string[] {
    const passes = (text: string): number => this.sorters.filter(({ own }) => own(text)).length;
    return [...texts.slice(0, 2), ...texts.slice(2).sort((a, b) => passes(b) - passes(a))].slice(0, TEXTS_PER_ROUND);
  }

  private isTelling(text: Scalar, withNearMisses: boolean): boolean {
    const answers = this.sorters.map(({ own }) => own(text));
    const shown = (withNearMisses ? this.sorters : []).flatMap(({ nearMisses }, test) =>
      nearMisses.flatMap((sorter, index) => (sorter(text) === answers[test] ? [] : [`${test} ${index}`])),
    );
    return ['', ...shown].filter((trait) => addIfNew(this.seen, `${answers.join()} ${trait}`)).length > 0;
  }

  /** What each function in the tests, or in a near miss of one, makes of a text. */
  private makers(otherTexts: string[]): TextMaker[] {
    const makers = new Map<unknown, Map<string, TextMaker>>();
    const random = new Random('makers', this.place);
    for (const test of this.tests) {
      const isUnsorted = asFunctionOfText(test, this.place) === undefined;
      for (const node of nodesOf(versionsOf(test))) {
        const texts = node.args.some(({ type }) => type === 'string') && functionOf(node)?.texts;
        if (!texts) continue;
        const byArgument = makers.get(texts) ?? new Map<string, TextMaker>();
        makers.set(texts, byArgument);
        for (const argument of argumentsFor(node, test, otherTexts)) {
          byArgument.set(argument, { make: (text) => texts(text, argument, random), isUnsorted });
        }
      }
    }
    const all = [...makers.values()].flatMap((byArgument) => [...byArgument.values()]);
    return all.length > 0 ? [{ make: inOtherCases, isUnsorted: false }, ...all] : [];
  }
}

/** What a call holds a text against: its own constant, or else what the test around it has. */
function argumentsFor({ type, args }: Expr, test: Expr, otherTexts: string[]): string[] {
  if (typeof args[1]?.value === 'string') return [args[1].value];
  const anyTexts = args.length > 1 ? [...constantsIn([test], 'string'), ...otherTexts.slice(0, 2)] : [];
  const found = type === 'number' ? constantsIn([test], 'number') : anyTexts;
  return found.length > 0 ? found.map(String) : [''];
}
