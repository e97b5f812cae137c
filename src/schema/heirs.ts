import { isObject, type Json, type JsonObject } from '../base/json.js';
import { inside, type Location, type References, valueAt } from './references.js';

/** The schemas that a reference may stand for, each with the tag that tells a server which it is. */
export interface Heirs {
  propertyName: string;
  tagged: [tag: string, target: Location][];
}

/** OpenAPI lets a parent map tags to the schemas that extend it. Gives all of those for the parent, and itself for one of them. */
export function heirsOf(target: Location, references: References): Heirs | undefined {
  const raw = valueAt(target);
  if (!isObject(raw)) return undefined;
  const parents = (Array.isArray(raw.allOf) ? raw.allOf : []).flatMap((part) =>
    isObject(part) && typeof part.$ref === 'string' ? references.resolve(part.$ref, target) : [],
  );
  const holder = [target, ...parents].find((one) => mappingIn(valueAt(one)));
  const { propertyName, mapping = {} } = (holder && mappingIn(valueAt(holder))) ?? {};
  if (!holder || typeof propertyName !== 'string') return undefined;
  const tagged = Object.entries(mapping as JsonObject).flatMap(([tag, to]): Heirs['tagged'] => {
    // A schema that is missing, or in another file, must not keep the others from being used.
    const heir = { ...holder, path: [...holder.path.slice(0, -1), String(to).replace(/^#.*\//, '')] };
    return valueAt(heir) !== undefined && (holder === target || valueAt(heir) === raw) ? [[tag, heir]] : [];
  });
  if (holder === target) tagged.push(...unmappedHeirs(holder, tagged));
  return tagged.length > 0 ? { propertyName, tagged } : undefined;
}

/** One that the mapping leaves out goes by its own name. */
function unmappedHeirs(parent: Location, mapped: Heirs['tagged']): Heirs['tagged'] {
  const folder = { ...parent, path: parent.path.slice(0, -1) };
  const extendsParent = (part: Json): boolean => isObject(part) && String(part.$ref).endsWith(`/${parent.path.at(-1)}`);
  return Object.entries(valueAt(folder) ?? {}).flatMap(([name, raw]): Heirs['tagged'] => {
    const isHeir = isObject(raw) && [raw, raw.allOf ?? []].flat().some(extendsParent);
    return isHeir && !mapped.some(([, heir]) => valueAt(heir) === raw) ? [[name, inside(folder, name)]] : [];
  });
}

/** Beside a list of branches, a discriminator is about those. */
function mappingIn(raw: Json | undefined): JsonObject | undefined {
  const discriminator = isObject(raw) && !raw.oneOf && !raw.anyOf ? raw.discriminator : undefined;
  return isObject(discriminator) && isObject(discriminator.mapping) ? discriminator : undefined;
}
