import type { Scalar } from '../../base/json.js';
import { groupBy } from '../../base/lists.js';
import { Random } from '../../base/random.js';
import { functionOf } from '../functions/functions.js';
import { conditionsIn, constantsIn, type Expr, isOneOf, MACROS, nodesOf, placeKey } from '../language/expression.js';
import { typeOfField } from '../language/typing.js';
import { TextPool } from './text-pool.js';
import { asFunctionOfText, placesReadBy } from './text-tests.js';
import type { Variable } from './variables.js';

const SAMPLES = 3;

export interface TextSources {
  /** With `isNameless`, the field's name has no say. */
  sample(variable: Variable, random: Random, isNameless: boolean): Scalar | undefined;
  valuesInRows(variable: Variable): Scalar[];
}

/**
 * The texts that the solver may give a free text field: some that real data would hold, and one for each way in which
 * the rules' tests, and near misses of those tests, can sort a text.
 */
export class Texts {
  private readonly places: Map<string, Variable[]>;
  private readonly tests: { expr: Expr; places: string[] }[];
  private readonly samples = new Map<string, Scalar[]>();
  private readonly domains = new Map<string, Scalar[]>();

  constructor(
    variables: Variable[],
    expressions: Expr[],
    private readonly sources: TextSources,
  ) {
    const symbols = variables.filter(({ kind }) => kind === 'symbol');
    this.places = groupBy(symbols, ({ path }) => placeKey(path));
    const isOnText = (expr: Expr): boolean => expr.type === 'string' && functionOf(expr) !== undefined;
    const conditions = symbols.length > 0 ? conditionsIn(expressions) : [];
    const inConditions = new Set(nodesOf(conditions));
    const changes = nodesOf(expressions).filter((node) => isOnText(node) && !inConditions.has(node));
    const isWhole = (condition: Expr): boolean => !isOneOf(MACROS, condition.op) || condition.args[0]?.op === 'list';
    this.tests = [...conditions.filter(isWhole), ...changes].map((expr) => ({ expr, places: placesReadBy(expr) }));
  }

  domainOf(variable: Variable): Scalar[] {
    if (variable.values) return variable.values;
    const place = placeKey(variable.path);
    const domain = this.domains.get(place) ?? this.choose(place, variable);
    this.domains.set(place, domain);
    return domain;
  }

  /** The rules' constants that the field's schema rules out. */
  refusedBy(variable: Variable): Scalar[] {
    return this.constantsFor(placeKey(variable.path)).filter((value) => !variable.field.allows(value));
  }

  /** The fields from the user's rows that it is compared with. */
  boundBeside(variable: Variable): Variable[] {
    return this.placesBeside(placeKey(variable.path))
      .flatMap((place) => this.places.get(place) ?? [])
      .filter((other) => other.isBound && other !== variable);
  }

  /** Whether some known text gives two expressions different values. Undefined unless they read one text field alone. */
  tellApart(a: Expr, b: Expr): boolean | undefined {
    const [place = ''] = placesReadBy(a);
    const [variable] = this.places.get(place) ?? [];
    const [first, second] = [a, b].map((expr) => asFunctionOfText(expr, place));
    return variable && first && second && this.domainOf(variable).some((text) => first(text) !== second(text));
  }

  private testsOn(place: string): Expr[] {
    return this.tests.filter(({ places }) => places.includes(place)).map(({ expr }) => expr);
  }

  /** The place itself, and those that tests link to it, directly or through others. */
  private placesBeside(place: string): string[] {
    const found = new Set([place]);
    for (const one of found) {
      for (const { places } of this.tests.filter((test) => test.places.includes(one))) {
        for (const other of places) if (this.places.has(other)) found.add(other);
      }
    }
    return [...found];
  }

  private constantsFor(place: string): Scalar[] {
    return constantsIn(
      this.placesBeside(place).flatMap((one) => this.testsOn(one)),
      'string',
      'number',
      'bool',
    );
  }

  private samplesAt(place: string): Scalar[] {
    const samples = this.samples.get(place) ?? this.drawSamples(place, this.places.get(place) as [Variable]);
    this.samples.set(place, samples);
    return samples;
  }

  /** Enough to give every item of a list its own. */
  private drawSamples(place: string, [variable, ...others]: [Variable, ...Variable[]]): Scalar[] {
    if (variable.values) return variable.values;
    if (variable.isBound) return this.sources.valuesInRows(variable).slice(0, SAMPLES);
    const random = new Random('texts', place);
    const wanted = SAMPLES + others.length;
    const drawn = new Set<Scalar>();
    // A name such as "country" may always give the same value.
    for (let draw = 0; draw < 3 * wanted && drawn.size < wanted; draw++) {
      const sample = this.sources.sample(variable, random, draw >= 2 * wanted);
      if (sample !== undefined) drawn.add(sample);
    }
    return [...drawn];
  }

  private choose(place: string, variable: Variable): Scalar[] {
    const tests = this.testsOn(place);
    const pool = new TextPool(variable.field, place, tests);
    for (const sample of this.samplesAt(place)) pool.add(sample);
    if (variable.isBound) {
      for (const text of this.sources.valuesInRows(variable)) pool.offer(text);
      return [...pool.texts];
    }

    const others = this.placesBeside(place).flatMap((one) => (one === place ? [] : this.samplesAt(one)));
    const isText = typeOfField(variable.field) === 'string';
    const patterns = new Set(nodesOf(tests).flatMap(({ name, args }) => (name === 'matches' ? [args[1]?.value] : [])));
    for (const value of [...this.constantsFor(place), ...others]) {
      if ((!isText || typeof value === 'string') && !patterns.has(value)) pool.add(value);
    }
    pool.grow(others.map(String));
    return [...pool.texts];
  }
}
