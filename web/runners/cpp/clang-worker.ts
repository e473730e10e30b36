/** Compiles C and C++ to WebAssembly, and finds the source lines of places in the result. */
import type { Tree } from '@yowasp/clang';
import { expose } from 'comlink';
import { answerFetchesFrom, type Download } from '../checker/download.js';
import type { Command } from './command.js';
import { codeOffset } from './places.js';

export interface Compiled {
  readonly output: string;
  readonly made: Uint8Array<ArrayBuffer> | undefined;
}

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

  async compile({ args, files }: Command): Promise<Compiled> {
    const [output, { made }] = await use(clang.runClang, [...args, '-o', 'made'], files);
    return { output, made: made as Compiled['made'] };
  },

  /** For each call at these places, innermost first: its function, and below that its file and line. */
  async trace(program: Uint8Array, places: readonly number[]): Promise<string> {
    const start = codeOffset(program);
    const addresses = places.map((place) => `0x${(place - start).toString(16)}`);
    const args = ['addr2line', '--inlines', '--functions=short', '--exe=program', ...addresses];
    return (await use(clang.runLLVM, args, { program }))[0];
  },
};

export type ClangFunctions = typeof functions;
expose(functions);
