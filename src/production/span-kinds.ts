import { INPUT_MESSAGES, type Span } from './read-spans.js';

export const SESSION_KEYS = ['gen_ai.conversation.id', 'session.id'];

const operationOf = (span: Span): unknown => span.attributes['gen_ai.operation.name'];
export const isTool = (span: Span): boolean => operationOf(span) === 'execute_tool';
export const toolOf = (span: Span): unknown => span.attributes['gen_ai.tool.name'];
export const isAgent = (span: Span): boolean => /^invoke_/.test(String(operationOf(span)));
export const hasMessages = ({ attributes }: Span): boolean => attributes[INPUT_MESSAGES] !== undefined;
