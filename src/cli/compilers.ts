/** The compilers that the page can use: optional npm packages, too large to come with this one. */
import { existsSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The workers lean on these packages' insides, so no other version will do. */
export const COMPILERS = {
  clang: {
    languages: 'C and C++',
    package: '@yowasp/clang',
    version: '22.0.0-git20695-13',
    files: [
      'bundle.js',
      'llvm.core.wasm',
      'llvm.core2.wasm',
      'llvm.core3.wasm',
      'llvm.core4.wasm',
      'llvm-resources.tar',
    ],
    /** From the folder of its main file, where the files are. */
    manifest: '../package.json',
  },
  python: {
    languages: 'Python',
    package: 'pyodide',
    version: '314.0.8',
    files: [
      'pyodide.mjs',
      'pyodide.asm.mjs',
      'pyodide.asm.wasm',
      'pyodide-lock.json',
      'python_stdlib.zip',
    ],
    manifest: 'package.json',
  },
};

export interface CompilerFile {
  /** Its address, within the compilers' folder. It has the version, so it can be cached for good. */
  readonly path: string;
  readonly bytes: number;
  readonly source: string;
}

export type Compilers = Record<string, CompilerFile[]>;

const require = createRequire(import.meta.url);

function filesOf(name: keyof typeof COMPILERS): CompilerFile[] | undefined {
  const compiler = COMPILERS[name];
  try {
    const folder = dirname(require.resolve(compiler.package));
    if (require(join(folder, compiler.manifest)).version !== compiler.version) return undefined;
    return compiler.files.map((file) => ({
      // Not every host knows that .mjs is JavaScript.
      path: `${name}-${compiler.version}/${file.replace(/\.mjs$/, '.js')}`,
      bytes: statSync(join(folder, file)).size,
      source: join(folder, file),
    }));
  } catch {
    return undefined;
  }
}

export function installedCompilers(): Compilers {
  const names = Object.keys(COMPILERS) as (keyof typeof COMPILERS)[];
  return Object.fromEntries(
    names.flatMap((name) => {
      const files = filesOf(name);
      return files ? [[name, files]] : [];
    }),
  );
}

/** The text of index.json, which tells the page what there is to fetch. */
export function compilerIndex(compilers: Compilers): string {
  return JSON.stringify(compilers, (key, value) => (key === 'source' ? undefined : value));
}

/** The folder whose node_modules this package looks in, or undefined if it is installed globally. */
function project(): string | undefined {
  const ours = dirname(dirname(fileURLToPath(import.meta.url)));
  const folder = basename(dirname(ours)) === 'node_modules' ? dirname(dirname(ours)) : ours;
  return existsSync(join(folder, 'package.json')) ? folder : undefined;
}

/** How to get those that are not installed, if any. */
export function missingCompilers(
  installed: Compilers,
): { advice: string; command: string } | undefined {
  const missing = Object.entries(COMPILERS).flatMap(([name, compiler]) =>
    name in installed ? [] : [compiler],
  );
  if (missing.length === 0) return undefined;
  const languages = missing.map((compiler) => compiler.languages).join(', and ');
  const packages = missing.map((compiler) => `${compiler.package}@${compiler.version}`).join(' ');
  const folder = project();
  return {
    advice: `To run ${languages} in the page, it needs compilers. Run this${folder ? ` in ${folder}` : ''}, then try again:`,
    command: `npm install ${folder ? '' : '-g '}${packages}`,
  };
}
