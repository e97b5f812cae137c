import { getAt, isObject } from '../base/json.js';
import { inside, type Location, References, valueAt } from './references.js';

export interface Operation {
  id?: string;
  /** In capitals. */
  method: string;
  route: string;
  location: Location;
  /** Those in the path and the query. */
  parameters: Location[];
  /** The schemas of its JSON body and of its JSON reply. */
  body?: Location;
  reply?: Location;
}

const METHODS = ['get', 'post', 'put', 'patch', 'delete'];

export function isApi(location: Location): boolean {
  const value = valueAt(location);
  return isObject(value) && (value.openapi ?? value.swagger) !== undefined;
}

/** What a `$ref` at the location points at, or else the location itself. */
export function followed(location: Location, references: References): Location {
  const reference = getAt(valueAt(location), ['$ref']);
  return typeof reference === 'string' ? references.resolve(reference, location) : location;
}

/** The operations of an OpenAPI or Swagger document. */
export function operationsOf(root: Location): Operation[] {
  const references = new References(root);
  const membersOf = (location: Location): [string, Location][] => {
    const value = valueAt(location);
    const keys = Array.isArray(value) ? [...value.keys()] : Object.keys(isObject(value) ? value : {});
    return keys.map((key) => [String(key), inside(location, key)]);
  };
  const schemaIn = (holder: Location | undefined): Location | undefined => {
    const resolved = holder && followed(holder, references);
    const media =
      resolved && (membersOf(inside(resolved, 'content')).find(([type]) => type.includes('json'))?.[1] ?? resolved);
    return media && valueAt(inside(media, 'schema')) !== undefined ? inside(media, 'schema') : undefined;
  };
  const isIn = (parameter: Location, ...places: string[]): boolean =>
    places.includes(String(valueAt(inside(parameter, 'in'))));

  return membersOf(inside(root, 'paths')).flatMap(([route, item]) =>
    membersOf(item)
      .filter(([method]) => METHODS.includes(method))
      .map(([method, location]): Operation => {
        const id = valueAt(inside(location, 'operationId'));
        const parameters = [item, location]
          .flatMap((owner) => membersOf(inside(owner, 'parameters')))
          .map(([, parameter]) => followed(parameter, references));
        return {
          id: typeof id === 'string' ? id : undefined,
          method: method.toUpperCase(),
          route,
          location,
          parameters: parameters.filter((parameter) => isIn(parameter, 'path', 'query')),
          body: schemaIn(parameters.find((parameter) => isIn(parameter, 'body')) ?? inside(location, 'requestBody')),
          reply: schemaIn(membersOf(inside(location, 'responses')).find(([status]) => status.startsWith('2'))?.[1]),
        };
      }),
  );
}
