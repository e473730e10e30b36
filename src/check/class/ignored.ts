/**
 * Leaves out what computers and IDEs add to a student's work: hidden files, build folders and
 * Python's virtual environments. These are neither run nor counted towards a class's limits.
 */
import type { Entry } from './entry.js';

const ALWAYS_IGNORED =
  /^(\..*|__MACOSX|Thumbs\.db|desktop\.ini|Icon\r|__pycache__|venv|site-packages|node_modules|build|CMakeFiles|cmake-build-.*)$/i;
/** A student may be called Bin, so these are ignored only inside a student's own folder. */
const BUILD_FOLDER = /^(bin|obj|out|target|dist|debug|release|x64)$/i;
const ENVIRONMENT_SIGN = /^(pyvenv\.cfg|conda-meta)$/;
const ENVIRONMENT_PART = /^(pyvenv\.cfg|conda-meta|bin|scripts|lib(64)?|include|share|etc)$/i;

export function isBuildFolder(name: string): boolean {
  return BUILD_FOLDER.test(name);
}

/** Returns undefined when the entries are a virtual environment, so that its folder is ignored too. */
export function withoutIgnored(entries: readonly Entry[]): Entry[] | undefined {
  const kept = entries.filter(({ name }) => !ALWAYS_IGNORED.test(name));
  if (!entries.some(({ name }) => ENVIRONMENT_SIGN.test(name))) return kept;
  // A student may have made the environment in the very folder that holds their program.
  const own = kept.filter(({ name }) => !ENVIRONMENT_PART.test(name));
  return own.length > 0 ? own : undefined;
}
