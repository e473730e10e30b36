/** Tells whether a file is source code, by its name or else by its text. */
import { decodeFile } from '../../binding/read.js';
import type { LanguageId } from '../languages/language.js';
import { languageOfFile, recognise } from '../languages/languages.js';
import { codeOnly } from '../languages/source.js';
import { type FileEntry, Refusal } from './entry.js';

const MOST_BYTES = 1e6;
const AS_TEXT = /\.te?xt$/i;
/** Files of these kinds may quote a program or look like one, but the judge does not take them. */
const SOMETHING_ELSE =
  /(\.(html?|md|rtf|tex|ipynb|json|xml|pdf|docx?|h|hh|hpp|js|ts|cs|kt|go|rs|rb|scala|swift|sh|log|diff|patch|bak|orig)|~)$/i;
const BYTE_ORDER_MARKS = ['239,187,191', '255,254,', '254,255,'];

export interface Code {
  /** The file's name, without its folder. */
  readonly name: string;
  readonly language: LanguageId;
  readonly text: string;
  /** What is compiled: the file's own bytes, or its text as UTF-8 if it has a byte-order mark. */
  readonly bytes: Uint8Array;
}

/** Whether it does something when it is run, rather than only offering parts to other files. */
export function hasMain({ language, text }: Pick<Code, 'language' | 'text'>): boolean {
  if (language !== 'python') return /\bmain\s*\(/.test(codeOnly(text));
  const acts = /^(?!(def|class|import|from)\b|[\w, ]+=[^=])\w/m;
  return acts.test(text) && /\bprint\b|\bwrite\(/.test(text);
}

/** Canvas calls a second upload of board.h "board-1.h". */
export function withoutUploadNumber(name: string): string {
  return name.replace(/-\d+(?=\.\w+$)/, '');
}

export function namedLanguage(name: string): LanguageId | undefined {
  return languageOfFile(name.replace(AS_TEXT, ''));
}

/** Gives undefined for a file that is not code, or a `Refusal` if its name says that it is. */
export async function readCode(file: FileEntry): Promise<Code | undefined> {
  const { name } = file;
  const named = namedLanguage(name);
  if (!named && SOMETHING_ELSE.test(name)) return undefined;
  const own = await file.read(MOST_BYTES);
  const text = own ? decodeFile(own) : '';
  const isText = !text.includes('\0') && !text.startsWith('{\\rtf');
  if (named && !own) throw new Refusal(`${name} is over 1 MB, too large for a program.`);
  if (named && !isText) throw new Refusal(`${name} is not plain text.`);
  const language = named ?? (isText ? recognise(text) : undefined);
  if (!own || !language || !(named || hasMain({ language, text }))) return undefined;
  const marked = BYTE_ORDER_MARKS.some((mark) => own.subarray(0, 3).join().startsWith(mark));
  return { name, language, text, bytes: marked ? new TextEncoder().encode(text) : own };
}
