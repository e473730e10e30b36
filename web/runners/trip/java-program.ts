/** Makes a student's Java fit into the one-trip file. Every line keeps its number. */
import { codeOnly, javaNames } from '../../../src/diagnose/source.js';

/** Java cannot change its working folder, so this keeps our files apart from the student's own. */
export const FILE_SUFFIX = '.trip';

export interface JavaProgram {
  readonly imports: string;
  readonly classes: string;
  readonly mainClass: string;
}

/** Replaces matches outside comments and strings. */
function inCode(source: string, pattern: RegExp, replace: (found: string) => string): string {
  let result = '';
  let from = 0;
  for (const { 0: found, index } of codeOnly(source).matchAll(pattern)) {
    result += source.slice(from, index) + replace(found) + found.replace(/[^\n]/g, '');
    from = index + found.length;
  }
  return result + source.slice(from);
}

/** The file's own class is `Main`, as online IDEs require. */
const MAIN = /(?<![\p{L}\w$])Main(?![\p{L}\w$])/gu;
const PUBLIC_TYPE =
  /\bpublic(?=\s+(?:(?:final|abstract|strictfp|sealed)\s+)*(?:class|enum|interface|record)\b)/g;
const EXIT =
  /\b(?:java\.lang\.)?(?:System\s*\.\s*exit|Runtime\s*\.\s*getRuntime\s*\(\s*\)\s*\.\s*(?:exit|halt))\b/g;
const RAW_STREAM =
  /new\s+(?:java\.io\.)?File(?:In|Out)putStream\s*\(\s*(?:java\.io\.)?FileDescriptor\.\w+\s*\)/g;

export function fitJava(source: string): JavaProgram {
  const imports: string[] = [];
  let classes = inCode(source, MAIN, () => 'Main_');
  classes = inCode(classes, /\b(?:package|import)\s[^;]*;/g, (line) => {
    if (line.startsWith('import')) imports.push(line.replace(/\s+/g, ' '));
    return '';
  });
  classes = inCode(classes, PUBLIC_TYPE, () => '');
  classes = inCode(classes, EXIT, () => 'TripExit.now');
  if (imports.some((line) => /static java\.lang\.System\.(\*|exit)/.test(line)))
    classes = inCode(classes, /(?<![.\w])exit(?=\s*\(\s*-?\d)/g, () => 'TripExit.now');
  classes = inCode(classes, RAW_STREAM, (stream) => `System.${/(\w+)\s*\)$/.exec(stream)?.[1]}`);
  classes = classes.replace(/\.(?:in|out|txt)(?=")/g, `$&${FILE_SUFFIX}`);
  return {
    imports: imports.join(' '),
    classes,
    mainClass: javaNames(classes).mainClass ?? 'Main_',
  };
}
