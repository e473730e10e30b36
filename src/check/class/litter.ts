/** What computers and IDEs add to a student's work. It is neither run nor counted. */
import type { Entry } from './entry.js';

const ALWAYS =
  /^(\..*|__MACOSX|Thumbs\.db|desktop\.ini|Icon\r|__pycache__|venv|site-packages|node_modules|build|CMakeFiles|cmake-build-.*)$/i;
/** Bin is also a name, so these count only inside a folder that is known to be one student's. */
const BUILD_FOLDER = /^(bin|obj|out|target|dist|debug|release|x64)$/i;
const ENVIRONMENT_SIGN = /^(pyvenv\.cfg|conda-meta)$/;
const ENVIRONMENT_PART = /^(pyvenv\.cfg|conda-meta|bin|scripts|lib(64)?|include|share|etc)$/i;

export function isBuildFolder(name: string): boolean {
  return BUILD_FOLDER.test(name);
}

/** Undefined for a folder that is itself litter: a virtual environment, of any name. */
export function withoutLitter(entries: readonly Entry[]): Entry[] | undefined {
  const kept = entries.filter(({ name }) => !ALWAYS.test(name));
  if (!entries.some(({ name }) => ENVIRONMENT_SIGN.test(name))) return kept;
  // A student may have made the environment in the very folder that holds their program.
  const own = kept.filter(({ name }) => !ENVIRONMENT_PART.test(name));
  return own.length > 0 ? own : undefined;
}
