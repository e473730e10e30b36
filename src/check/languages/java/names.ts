/** The names under which a Java source must be saved and started. */
import { codeOnly } from '../source.js';

export interface JavaNames {
  readonly packageName: string | undefined;
  /** The top-level class that holds `main`. If several do, it is the public one. */
  readonly mainClass: string | undefined;
  /** The class that the file must be named after. */
  readonly publicClass: string | undefined;
}

export function javaNames(source: string): JavaNames {
  let code = codeOnly(source).replace(/\bvoid\s+main\s*\(/g, '§(');
  // Fold each body into a mark that says whether main is inside, until only the top level is left.
  for (let before = ''; before !== code; ) {
    before = code;
    code = code.replace(/\{[^{}]*\}/g, (body) => (body.includes('§') ? ' §;' : ' ;'));
  }
  const publicClass =
    /\bpublic\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+([\p{L}\w$]+)/u.exec(code)?.[1];
  const withMain = [
    ...code.matchAll(/\b(?:class|interface|enum|record)\s+([\p{L}\w$]+)[^;]*§/gu),
  ].map(([, name]) => name);
  return {
    packageName: /\bpackage\s+([\p{L}\w$.]+)\s*;/u.exec(code)?.[1],
    mainClass: withMain.includes(publicClass) ? publicClass : withMain[0],
    publicClass,
  };
}

/** What javac is given and what `java` starts. Both routes ask here, so that they agree. */
export function javaLaunch(source: string): { readonly file: string; readonly className: string } {
  const { packageName, mainClass, publicClass } = javaNames(source);
  return {
    file: `${publicClass ?? mainClass ?? 'Main'}.java`,
    className: [packageName, mainClass ?? publicClass ?? 'Main'].filter(Boolean).join('.'),
  };
}
