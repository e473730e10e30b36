/** Compiles C and C++ to WebAssembly, and finds the source lines of addresses in the result. */
import { expose } from 'comlink';
import type { Download } from '../download.js';
import type { Command } from './command.js';
import { type Compiled, loadLlvm, runClang, runTool } from './llvm.js';
import { codeOffset } from './places.js';

export type { Compiled };

const precompiled: Record<string, Uint8Array> = {};

const functions = {
  async load({ files }: Download): Promise<void> {
    await loadLlvm(files);
    for (const [name, blob] of Object.entries(files))
      if (name.endsWith('.pch')) precompiled[name] = new Uint8Array(await blob.arrayBuffer());
  },

  compile: (command: Command): Promise<Compiled> => runClang(command, precompiled),

  /** Gives two lines for each call at these places, innermost first: its function, then its file and line. */
  trace(program: Uint8Array, places: readonly number[]): Promise<string> {
    const start = codeOffset(program);
    const addresses = places.map((place) => `0x${(place - start).toString(16)}`);
    const args = ['addr2line', '--inlines', '--functions=short', '--exe=program', ...addresses];
    return runTool(args, { program });
  },
};

export type ClangFunctions = typeof functions;
expose(functions);
