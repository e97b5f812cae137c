import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ABSENT } from '../../base/sketch.js';
import { makeStateFolder } from '../../files/state-folder.js';
import { META, type SchemaNode } from '../../schema/node.js';
import { expressionsIn } from '../language/claim.js';
import { type Expr, nodesOf } from '../language/expression.js';
import { expressionsOf, type Rule } from '../language/rule.js';
import type { Rulebook } from '../language/rulebook.js';
import type { Space } from '../solver/space.js';
import type { SolvedRule } from './solve-rule.js';

const MAX_PLANS = 2000;
/** The folders of all the code that planning runs, and the packages that it calls. */
const CODE_FOLDERS = ['base', 'languages', 'schema', 'rules'];
const PACKAGES = ['z3-solver', '@faker-js/faker', 're2js', 'ajv-formats'];

/**
 * Keeps what the solver found for each rule, in a file named by a hash of all that decides it: the rule with its
 * `let`s, `now` and zone written out, the rules that it must keep clear of, `assume`, the schemas, the user's rows, the
 * seed, and the code itself. The count and the spec's text come into play only after the solver.
 */
export class PlanCache {
  private readonly folder: string;
  private readonly suiteHashes = new WeakMap<Rulebook, string>();
  private hasPruned = false;

  constructor(
    cacheFolder: string,
    private readonly isReadOnly = false,
  ) {
    this.folder = join(cacheFolder, 'plans');
  }

  async solved(space: Space, rule: Rule, seed: number, solve: () => Promise<SolvedRule>): Promise<SolvedRule> {
    const file = join(this.folder, `${this.keyOf(space, rule, seed)}.json`);
    const kept = this.read(file);
    if (kept) return kept;
    const solved = await solve();
    if (!this.isReadOnly) this.write(file, solved);
    return solved;
  }

  private keyOf({ rulebook, scope }: Space, rule: Rule, seed: number): string {
    const { schema, now, tables, assumptions, conflicts, partialRules } = rulebook;
    const outline = (one: Rule): unknown => [
      one.spec,
      one.outputs.map(({ path }) => path),
      flattened(expressionsOf(one)),
    ];
    const suite =
      this.suiteHashes.get(rulebook) ??
      hashOf([
        codeHash(),
        now,
        schema.roots.map(([part, { standalone }]) => [part, standalone]),
        tables,
        flattened(assumptions),
        conflicts.map((pair) => pair.map(({ spec }) => spec)),
        [...new Set([...conflicts.flat(), ...partialRules])].map(outline),
      ]);
    this.suiteHashes.set(rulebook, suite);
    const avoided = scope.avoided?.map(({ claim, reason }) => [flattened(expressionsIn(claim)), reason]);
    return hashOf([suite, seed, outline(rule), avoided]);
  }

  /** A file that is missing or damaged only costs the time to plan again. */
  private read(file: string): SolvedRule | undefined {
    try {
      const { hash, solved } = JSON.parse(readFileSync(file, 'utf8')) as { hash: string; solved: SolvedRule };
      if (!this.isReadOnly) utimesSync(file, new Date(), new Date());
      return hash === hashOf(solved) ? solved : undefined;
    } catch {
      return undefined;
    }
  }

  /** So does a folder that cannot be written. */
  private write(file: string, solved: SolvedRule): void {
    const draft = `${file}.${randomUUID()}`;
    try {
      makeStateFolder(dirname(this.folder));
      mkdirSync(this.folder, { recursive: true });
      writeFileSync(draft, JSON.stringify({ hash: hashOf(solved), solved }));
      renameSync(draft, file);
      if (!this.hasPruned) this.prune();
    } catch {
      return;
    }
  }

  private prune(): void {
    this.hasPruned = true;
    const files = readdirSync(this.folder).map((name) => join(this.folder, name));
    if (files.length <= MAX_PLANS) return;
    const newestFirst = files.map((file) => ({ file, used: statSync(file).mtimeMs })).sort((a, b) => b.used - a.used);
    for (const { file } of newestFirst.slice(MAX_PLANS / 2)) rmSync(file, { force: true });
  }
}

/** The order of keys counts, since it orders the sampler's draws. */
function hashOf(value: unknown): string {
  const text = JSON.stringify(value, (_, inner: unknown) => {
    if (inner === ABSENT) return { absent: true };
    const annotations = (inner as SchemaNode | null)?.[META]?.annotations;
    return annotations?.length ? { ...(inner as SchemaNode), annotations } : inner;
  });
  return createHash('sha256').update(text).digest('hex');
}

/** The nodes as plain data. Which nodes are shared counts, and where they stand in the file does not. */
function flattened(roots: Expr[]): unknown {
  const indexes = new Map(nodesOf(roots).map((node, index) => [node, index]));
  const indexOf = (node: Expr): number | undefined => indexes.get(node);
  const nodes = [...indexes.keys()].map(({ args, at, ref, item, ...own }) => [own, args.map(indexOf), !at, ref?.path]);
  return [roots.map(indexOf), nodes];
}

let knownCodeHash: string | undefined;

/** A version number would miss a build from a checkout, a newer solver and newer time zone rules. */
function codeHash(): string {
  if (knownCodeHash) return knownCodeHash;
  const hash = createHash('sha256').update(JSON.stringify(process.versions));
  for (const name of CODE_FOLDERS) {
    const folder = fileURLToPath(new URL(`../../${name}`, import.meta.url));
    const files = (readdirSync(folder, { recursive: true }) as string[]).filter((file) =>
      /(?<!\.d|\.test)\.[jt]s$/.test(file),
    );
    for (const file of files.sort()) hash.update(readFileSync(join(folder, file)));
  }
  const require = createRequire(import.meta.url);
  for (const name of PACKAGES) {
    const manifests = (require.resolve.paths(name) ?? []).map((modules) => join(modules, name, 'package.json'));
    const manifest = manifests.find((file) => statSync(file, { throwIfNoEntry: false }));
    if (manifest) hash.update(readFileSync(manifest));
  }
  knownCodeHash = hash.digest('hex');
  return knownCodeHash;
}
