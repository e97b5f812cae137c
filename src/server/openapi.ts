import { z } from 'zod';
import type { JsonObject } from '../base/json.js';
import type { Endpoint } from './endpoint.js';

const schemaOf = (type: z.ZodType): JsonObject => {
  const { $schema: _, ...schema } = z.toJSONSchema(type, { io: 'input', unrepresentable: 'any' });
  return schema as JsonObject;
};

const ERROR = { type: 'object', required: ['error'], properties: { error: { type: 'string' } } };

export function openApiDocument(endpoints: Endpoint[]): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const { route, summary, query, body, isUpload, gives } of endpoints) {
    const [method = '', path = ''] = route.split(' ');
    const parameters = Object.entries<z.ZodType>(query?.shape ?? {}).map(([name, type]) => ({
      name,
      in: 'query',
      required: !type.safeParse(undefined).success,
      schema: schemaOf(type),
    }));
    const content = isUpload
      ? { 'application/octet-stream': {} }
      : body && { 'application/json': { schema: schemaOf(body) } };
    const responses = {
      200: { description: gives },
      '4XX': { description: 'What is wrong, and the fix.', content: { 'application/json': { schema: ERROR } } },
    };
    paths[path] = {
      ...paths[path],
      [method.toLowerCase()]: { summary, parameters, requestBody: content && { required: true, content }, responses },
    };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Casewright', version: '1' },
    paths,
    security: [{}, { token: [] }],
    components: {
      securitySchemes: {
        token: { type: 'http', scheme: 'bearer', description: 'Needed only where the server was started with one.' },
      },
    },
  };
}
