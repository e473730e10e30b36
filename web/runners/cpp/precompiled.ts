/**
 * Precompiled headers, which take more than half off the time of a compile. `site` and `serve` make
 * them, and they come with Clang. The second is built on the first, so it adds little to the download.
 *
 * A program gets one only if it begins by including that header itself. So it sees no name that it
 * would not have seen anyway, and no macro of its own comes too late.
 */
import { includeLines } from '../../../src/check/languages/cpp/compiling.js';
import { type Command, compiler, FILES } from './command.js';
import usualContainers from './include/usual-containers.h';
import usualStrings from './include/usual-strings.h';

/** Each is built on the one before it. */
export const PRECOMPILED = [
  { header: 'iostream', file: 'iostream.pch', usualCode: usualStrings },
  { header: 'bits/stdc++.h', file: 'everything.pch', usualCode: usualContainers },
] as const;

type Precompiled = (typeof PRECOMPILED)[number];

/** Clang checks that these are still there whenever it uses what was made from them. */
const SOURCES = Object.fromEntries(
  PRECOMPILED.map(({ header, file, usualCode }) => [
    `${file}.h`,
    includeLines(['prelude.h', header]) + usualCode,
  ]),
);

const PRECOMPILE_FLAGS =
  '-x c++-header -fpch-instantiate-templates -Xclang -fno-pch-timestamp'.split(' ');

const COMMENT = /\/\/(?:\\\n|.)*|\/\*[\s\S]*?(?:\*\/|$)/g;
const OPENING_LINES = /^(?:\s|#[ \t]*(?:pragma|include).*)*/;
const INCLUDE = /#[ \t]*include[ \t]*[<"](.*?)[>"]/g;

export function precompiledFor(text: string): Precompiled | undefined {
  const code = text.replaceAll('\r', '').replace(COMMENT, ' ');
  const [opening = ''] = OPENING_LINES.exec(code) ?? [];
  const included = [...opening.matchAll(INCLUDE)].map(([, header]) => header);
  return PRECOMPILED.findLast(({ header }) => included.includes(header));
}

/**
 * The check of system headers matters. Without it Clang opens each header that is included again
 * and never closes it, and this build of Clang can have only 128 files open.
 */
export function withPrecompiled({ args, files }: Command, { file }: Precompiled): Command {
  const flags = ['-include-pch', file, '-Xclang', '-fmodules-validate-system-headers'];
  return { args: [...args, ...flags], files: { ...files, ...SOURCES } };
}

export function precompileCommand(wanted: Precompiled): Command {
  const command = {
    args: [...compiler('c++17'), ...PRECOMPILE_FLAGS, `${wanted.file}.h`],
    files: { ...FILES, ...SOURCES },
  };
  const earlier = PRECOMPILED[PRECOMPILED.indexOf(wanted) - 1];
  return earlier ? withPrecompiled(command, earlier) : command;
}
