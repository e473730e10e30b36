/** Compiles C and C++ to WebAssembly, and finds the source line of a place in the result. */
import type { Tree } from '@yowasp/clang';
import { answerFetchesFrom, type Download } from '../checker/download.js';
import { offer } from '../checker/remote.js';
import { codeOffset } from './places.js';

type Tool = (args: string[] | null, files: Tree, options: object) => Promise<Tree>;

let clang: { runClang: Tool; runLLVM: Tool; Exit: typeof import('@yowasp/clang').Exit };

async function use(tool: Tool, args: string[], files: Tree): Promise<[string, Tree]> {
  const decoder = new TextDecoder();
  let output = '';
  const collect = (bytes: Uint8Array | null): void => {
    if (bytes) output += decoder.decode(bytes, { stream: true });
  };
  try {
    const made = await tool(args, files, { stdout: collect, stderr: collect, decodeASCII: false });
    return [output, made];
  } catch (error) {
    if (error instanceof clang.Exit) return [output, {}];
    throw error;
  }
}

const functions = {
  async load(download: Download): Promise<void> {
    answerFetchesFrom(download);
    clang = await import(`${download.folder}bundle.js`);
    await clang.runLLVM(null, {}, { fetchProgress() {} });
  },

  async compile({ args, files }: { args: string[]; files: Tree }) {
    const [output, { program }] = await use(clang.runClang, [...args, '-o', 'program'], files);
    return { output, program: program as Uint8Array<ArrayBuffer> | undefined };
  },

  /** The innermost of these places that is in the student's own file. */
  async lineOf({ program, places }: { program: Uint8Array; places: readonly number[] }) {
    const start = codeOffset(program);
    const addresses = places.map((place) => `0x${(place - start).toString(16)}`);
    const args = ['addr2line', '--inlines', '--exe=program', ...addresses];
    const [output] = await use(clang.runLLVM, args, { program });
    return Number(/\bsolution\.c(?:pp)?:([1-9]\d*)/.exec(output)?.[1]) || undefined;
  },
};

export type ClangFunctions = typeof functions;
offer(functions);
