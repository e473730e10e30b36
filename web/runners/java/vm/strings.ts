/**
 * Java's strings are the library's own objects, because `==` must tell two equal strings apart. A
 * string's bytes are Latin-1 if its coder is 0, and else UTF-16 with the low byte first.
 */
import { textOfUnits } from './class-file.js';
import { type JavaClass, loadClass } from './classes.js';
import { constructorOf, type JavaArray, type JavaObject, newArray } from './objects.js';

export interface JavaString extends JavaObject {
  $value: JavaArray<number>;
  $coder: number;
}

const interned = new Map<string, JavaString>();
/** Those that `String.intern` added, which the next run must not find. */
const internedByRun = new Set<string>();
let stringClass: JavaClass | undefined;
let bytesClass: JavaClass | undefined;

function blankString(bytes: number, coder: number): JavaString {
  stringClass ??= loadClass('java/lang/String');
  bytesClass ??= loadClass('[B');
  const string = new (constructorOf(stringClass))() as JavaString;
  string.$value = newArray(bytesClass, bytes);
  string.$coder = coder;
  return string;
}

export function javaString(text: string): JavaString {
  const coder = /[^\0-\xff]/.test(text) ? 1 : 0;
  const string = blankString(text.length << coder, coder);
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    string.$value[index << coder] = (unit << 24) >> 24;
    if (coder) string.$value[2 * index + 1] = (unit << 16) >> 24;
  }
  return string;
}

export function textOf({ $value, $coder }: JavaString): string {
  const byte = (index: number): number => ($value[index] as number) & 0xff;
  const units = Array.from({ length: $value.length >> $coder }, (_, index) =>
    $coder ? byte(2 * index) | (byte(2 * index + 1) << 8) : byte(index),
  );
  return textOfUnits(units);
}

/** The one object for a literal with this text. */
export function literal(text: string): JavaString {
  const string = interned.get(text) ?? javaString(text);
  interned.set(text, string);
  internedByRun.delete(text);
  return string;
}

export function intern(string: JavaString): JavaString {
  const text = textOf(string);
  if (!interned.has(text)) {
    interned.set(text, string);
    internedByRun.add(text);
  }
  return interned.get(text) as JavaString;
}

export function forgetInterned(): void {
  for (const text of internedByRun) interned.delete(text);
  internedByRun.clear();
}

/** A part of a concatenation: a string, a char, or the digits of an int. */
export type Part = JavaString | number | string;

function textOfPart(part: Part): string {
  if (typeof part === 'number') return String.fromCharCode(part);
  return typeof part === 'string' ? part : textOf(part);
}

/** Searches make their keys this way, so Latin-1 is copied straight into the new string. */
export function concatenate(parts: readonly Part[]): JavaString {
  let length = 0;
  for (const part of parts) {
    if (typeof part === 'string') length += part.length;
    else if (typeof part === 'number' ? part > 0xff : part.$coder !== 0)
      return javaString(parts.map(textOfPart).join(''));
    else length += typeof part === 'number' ? 1 : part.$value.length;
  }
  const string = blankString(length, 0);
  const bytes = string.$value;
  let at = 0;
  for (const part of parts) {
    if (typeof part === 'number') bytes[at++] = (part << 24) >> 24;
    else if (typeof part === 'string')
      for (let index = 0; index < part.length; index++) bytes[at++] = part.charCodeAt(index);
    else {
      const from = part.$value;
      for (let index = 0; index < from.length; index++) bytes[at++] = from[index] as number;
    }
  }
  return string;
}
