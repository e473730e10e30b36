/** Runs Clang and its tools, in a browser's worker or in Node. */
import type { Tree } from '@yowasp/clang';
import { answerFetchesFrom } from '../checker/answer-fetches.js';
import { withBytesAt } from '../checker/growing-file.js';
import type { Command } from './command.js';

export interface Compiled {
  readonly output: string;
  readonly made: Uint8Array<ArrayBuffer> | undefined;
  /** What it made was over `LARGEST_MEGABYTES`, and was thrown away. */
  readonly tooLarge?: boolean;
}

/** A program is copied several times on its way to a run, so a larger one would fill the tab. */
const LARGEST_MEGABYTES = 100;

type Tool = (args: string[] | null, files: Tree, options: object) => Promise<Tree>;

interface WriteStream {
  readonly file: { data: Uint8Array };
  offset: bigint;
  write(bytes: Uint8Array): void;
}

/** The package as it really is. The build adds `WriteStream` to its exports. */
interface Package {
  readonly runClang: Tool;
  readonly runLLVM: Tool;
  readonly Exit: new () => Error;
  readonly WriteStream: { readonly prototype: WriteStream };
}

let llvm: Package;
let tooLarge = false;

export async function loadLlvm(files: Readonly<Record<string, Blob>>): Promise<void> {
  // The package takes hold of `fetch` as it is imported.
  answerFetchesFrom(files);
  llvm = (await import('@yowasp/clang')) as unknown as Package;
  llvm.WriteStream.prototype.write = function (bytes) {
    tooLarge ||= Number(this.offset) + bytes.length > LARGEST_MEGABYTES * 1e6;
    if (!tooLarge) this.file.data = withBytesAt(this.file.data, Number(this.offset), bytes);
    this.offset += BigInt(bytes.length);
  };
  await llvm.runLLVM(null, {}, { fetchProgress() {} });
}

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
    if (error instanceof llvm.Exit) return [output, {}];
    throw error;
  }
}

export async function runClang({ args, files }: Command, moreFiles: Tree): Promise<Compiled> {
  tooLarge = false;
  const allFiles = { ...files, ...moreFiles };
  const [output, { made }] = await use(llvm.runClang, [...args, '-o', 'made'], allFiles);
  if (tooLarge) return { output, made: undefined, tooLarge };
  // The copy leaves the file's spare room behind.
  return { output, made: (made as Compiled['made'])?.slice() };
}

/** Returns what the tool printed. The first argument is its name. */
export async function runTool(args: string[], files: Tree): Promise<string> {
  return (await use(llvm.runLLVM, args, files))[0];
}
