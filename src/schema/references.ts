import { dirname, relative, resolve } from 'node:path';
import { CasewrightError, messageOf } from '../base/errors.js';
import { getAt, isObject, type Json, type Path } from '../base/json.js';
import { suggest } from '../base/words.js';
import { type Document, readDocument } from '../files/read-document.js';

/** A place in a document. */
export interface Location {
  document: Document;
  path: Path;
}

export function valueAt({ document, path }: Location): Json | undefined {
  return getAt(document.value, path);
}

export function inside({ document, path }: Location, ...keys: Path): Location {
  return { document, path: [...path, ...keys] };
}

export function invalidAt({ document, path }: Location, fault: string): CasewrightError {
  return new CasewrightError('schema_invalid', `${document.placeOf(path)}: ${fault}`);
}

const DATA_KEYWORDS = new Set(['const', 'enum', 'default', 'example', 'examples']);
const NAME_MAPS = new Set(['properties', '$defs', 'definitions']);

/** Finds what a `$ref` points at: by pointer, `$id` or anchor, or in a file beside the schema. It never fetches. */
export class References {
  private readonly documents = new Map<string, Document>();
  private readonly byId = new Map<string, Location>();
  private readonly indexed = new Set<Document>();

  constructor(private readonly root: Location) {
    if (root.document.file) this.documents.set(resolve(root.document.file), root.document);
  }

  resolve(reference: string, from: Location): Location {
    const [address = '', fragment = ''] = reference.split(/#(.*)/s);
    const pointer = safelyDecoded(fragment);
    const resources = address === '' ? this.enclosing(from) : [this.resource(address, from)];
    if (pointer !== '' && !pointer.startsWith('/')) {
      const anchored = this.identified(`#${pointer}`, resources[0] ?? from);
      if (anchored) return anchored;
    }
    const keys = pointer === '' ? [] : pointer.replace(/^\//, '').split('/');
    const targets = resources.map((resource) => keys.reduce(step, resource));
    const target = targets.find((candidate) => valueAt(candidate) !== undefined);
    if (target) return target;
    const siblings = targets.map(({ document, path }) => getAt(document.value, path.slice(0, -1))).find(isObject);
    const fix =
      suggest(keys.at(-1) ?? '', Object.keys(siblings ?? {})) || '; add the definition or correct the pointer';
    throw invalidAt(from, `"${reference}" points at nothing${fix}`);
  }

  /** What `#` may mean here, innermost first: an embedded resource, the schema, or the document around it. */
  private enclosing({ document, path }: Location): Location[] {
    const embedded = path
      .map((_, length) => ({ document, path: path.slice(0, length) }))
      .filter((location) => idsOf(valueAt(location)).some((id) => !id.startsWith('#')));
    return [...embedded.reverse(), ...(document === this.root.document ? [this.root] : []), { document, path: [] }];
  }

  private resource(address: string, from: Location): Location {
    const known = this.identified(address, from);
    if (known) return known;
    if (/^([a-z][a-z0-9+.-]+:|[\\/]{2})/i.test(address)) {
      const fix = 'save that schema beside this one and refer to it by its relative path';
      throw invalidAt(from, `"${address}" is a remote reference, and Casewright never fetches one; ${fix}`);
    }
    if (from.document.file === undefined) {
      throw invalidAt(from, `"${address}" names a file; pass the schema by its path, or move that part into $defs`);
    }
    const file = resolve(dirname(from.document.file), safelyDecoded(address));
    try {
      const document = this.documents.get(file) ?? readDocument(relative('', file));
      this.documents.set(file, document);
      return { document, path: [] };
    } catch (error) {
      throw invalidAt(from, `cannot read the referenced file: ${messageOf(error)}`);
    }
  }

  private identified(id: string, from: Location): Location | undefined {
    if (!this.indexed.has(from.document)) this.index({ document: from.document, path: [] }, from.document.value);
    this.indexed.add(from.document);
    if (this.byId.has(id) || id.startsWith('#')) return this.byId.get(id);
    // A relative reference may name an absolute id, and the other way round.
    return [...this.byId].find(
      ([other]) => other.endsWith(`/${id}`) || id.endsWith(`/${other.replace(/^\//, '')}`),
    )?.[1];
  }

  private index(location: Location, value: Json): void {
    if (typeof value !== 'object' || value === null) return;
    for (const id of idsOf(value)) if (!this.byId.has(id)) this.byId.set(id, location);
    const holdsNames = NAME_MAPS.has(String(location.path.at(-1)));
    for (const [key, member] of Object.entries(value)) {
      if (holdsNames || !DATA_KEYWORDS.has(key)) this.index(step(location, key), member);
    }
  }
}

function idsOf(schema: Json | undefined): string[] {
  if (!isObject(schema)) return [];
  const texts = (...values: unknown[]): string[] => values.filter((value) => typeof value === 'string');
  return [
    ...texts(schema.$id, schema.id).map((id) => id.replace(/(?<=.)#$/, '')),
    ...texts(schema.$anchor, schema.$dynamicAnchor).map((anchor) => `#${anchor}`),
  ];
}

function step(location: Location, escaped: string): Location {
  const key = escaped.replaceAll('~1', '/').replaceAll('~0', '~');
  return inside(location, Array.isArray(valueAt(location)) ? Number(key) : key);
}

function safelyDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
