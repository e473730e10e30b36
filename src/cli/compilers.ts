/** The compilers that the page can use: optional npm packages, too large to come with this one. */
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The workers include these packages' scripts, so the files must come from the very same versions. */
export const COMPILERS = {
  clang: {
    languages: 'C and C++',
    package: '@yowasp/clang',
    version: '22.0.0-git20695-13',
    files: [
      'llvm.core.wasm',
      'llvm.core2.wasm',
      'llvm.core3.wasm',
      'llvm.core4.wasm',
      'llvm-resources.tar',
    ],
    /** These paths and the files are relative to the folder of the package's main file. */
    manifest: '../package.json',
    nodeModules: '../../..',
  },
  python: {
    languages: 'Python',
    package: 'pyodide',
    version: '314.0.8',
    files: ['pyodide.asm.wasm', 'pyodide-lock.json', 'python_stdlib.zip'],
    manifest: 'package.json',
    nodeModules: '..',
  },
};

export type CompilerName = keyof typeof COMPILERS;

/** The folder that has each compiler's files. One that is not installed has none. */
export type Installed = Partial<Record<CompilerName, string>>;

const require = createRequire(import.meta.url);

function folderOf(name: CompilerName): string | undefined {
  const compiler = COMPILERS[name];
  try {
    const folder = dirname(require.resolve(compiler.package));
    const { version } = require(join(folder, compiler.manifest));
    const isWhole = compiler.files.every((file) => existsSync(join(folder, file)));
    return version === compiler.version && isWhole ? folder : undefined;
  } catch {
    return undefined;
  }
}

export function installedCompilers(): Installed {
  return { clang: folderOf('clang'), python: folderOf('python') };
}

/** The folder whose node_modules this package looks in, or undefined if it is installed globally. */
function project(): string | undefined {
  const ours = dirname(dirname(fileURLToPath(import.meta.url)));
  const folder = basename(dirname(ours)) === 'node_modules' ? dirname(dirname(ours)) : ours;
  return existsSync(join(folder, 'package.json')) ? folder : undefined;
}

/** How to get those that are not installed, if any. */
export function missingCompilers(
  installed: Installed,
): { advice: string; command: string } | undefined {
  const missing = Object.entries(COMPILERS).flatMap(([name, compiler]) =>
    installed[name as CompilerName] ? [] : [compiler],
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
