/** The compilers that the page can use: optional npm packages, too large to come with this one. */
import { statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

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

/** Our own scripts, which the build writes to dist/compilers/. */
export const WORKERS = ['checker.js', 'clang.js', 'wasi.js', 'python.js'];

export interface CompilerFile {
  /** Its address, within the compilers' folder. It has the version, so it can be cached for good. */
  readonly path: string;
  readonly bytes: number;
  readonly source: string;
}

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

export function installedCompilers(): Record<string, CompilerFile[]> {
  const names = Object.keys(COMPILERS) as (keyof typeof COMPILERS)[];
  return Object.fromEntries(
    names.flatMap((name) => {
      const files = filesOf(name);
      return files ? [[name, files]] : [];
    }),
  );
}

/** The text of index.json, which tells the page what there is to fetch. */
export function compilerIndex(compilers: Record<string, CompilerFile[]>): string {
  return JSON.stringify(compilers, (key, value) => (key === 'source' ? undefined : value));
}
