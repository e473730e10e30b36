/** The languages that can be checked, and how to tell them apart. */
import { C, CPP } from './cpp/cpp.js';
import { JAVA } from './java/java.js';
import type { CompileError, Language, LanguageId, Source } from './language.js';
import { withLookAlikeNamed } from './look-alikes.js';
import { PYTHON } from './python/python.js';

/** A text is taken for the first of these that recognises it. */
export const LANGUAGES: Readonly<Record<LanguageId, Language>> = {
  cpp: CPP,
  c: C,
  java: JAVA,
  python: PYTHON,
};

export const LANGUAGE_IDS = Object.keys(LANGUAGES) as LanguageId[];

export function recognise(text: string): LanguageId | undefined {
  return LANGUAGE_IDS.find((id) => LANGUAGES[id].recognises(text));
}

export function languageOfFile(name: string): LanguageId | undefined {
  // To GCC, a capital C means C++.
  const lower = name.replace(/\.C$/, '.cpp').toLowerCase();
  return LANGUAGE_IDS.find((id) => LANGUAGES[id].endings.some((ending) => lower.endsWith(ending)));
}

export function compileErrorOf(output: string, source: Source): CompileError {
  const fault = LANGUAGES[source.language].compilerFault(output, source);
  return { output, fault: fault && withLookAlikeNamed(fault, source.text) };
}
