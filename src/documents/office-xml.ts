import { strFromU8, strToU8, zipSync } from 'fflate';
import { DomUtils, parseDocument } from 'htmlparser2';

// The libraries that read Word and Excel files take hidden text for any other, and skip some that is shown. So the
// files' parts are changed first.

export type Root = ReturnType<typeof parseDocument>;
export type Tag = Extract<Root['children'][number], { attribs: object }>;

// Entities stay as they were saved: the workbook's reader garbles one in a formula's text.
const XML = { xmlMode: true, decodeEntities: false };
const OFF = ['0', 'false', 'off'];

export const textOf = (part: Uint8Array | undefined): string => (part ? strFromU8(part) : '');
export const parseXml = (text: string): Root => parseDocument(text, XML);
export const bytesOf = (root: Root): Uint8Array<ArrayBuffer> => strToU8(DomUtils.getOuterHTML(root, XML));
export const zipped = (parts: Record<string, Uint8Array>): Buffer => Buffer.from(zipSync(parts, { level: 0 }));

export const tagsIn = (root: Root | Tag, name: string): Tag[] => DomUtils.getElementsByTagName(name, root.children);
export const childOf = (tag: Tag | undefined, name: string): Tag | undefined =>
  tag && DomUtils.getElementsByTagName(name, tag.children, false)[0];
export const isOn = (value: string | undefined): boolean => value !== undefined && !OFF.includes(value);
