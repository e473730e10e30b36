// What the project needs from the machine, and how to get what is missing.
import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, findProgram, ROOT, run, stop } from './process.mjs';

/** @typedef {{ packages: string[], present: () => unknown }} Tool its Debian packages, and a check */

/** @param {string} name @returns {string | undefined} */
export function findBuildProgram(name) {
  const sdk = process.env.EMSDK;
  if (!sdk) return findProgram(name);
  const cmakes = existsSync(join(sdk, 'cmake')) ? readdirSync(join(sdk, 'cmake')) : [];
  const folders = cmakes.map((version) => join(sdk, 'cmake', version, 'bin'));
  return findProgram(name, [join(sdk, 'upstream', 'emscripten'), ...folders]);
}

/** @returns {string | undefined} */
export function findChromium() {
  // The shell opens a page several times faster than the whole browser.
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
  return process.env.CHROMIUM ?? names.map((name) => findProgram(name)).find(Boolean);
}

/** @returns {string | undefined} */
export function findFirefox() {
  return process.env.FIREFOX ?? findProgram('firefox-esr') ?? findProgram('firefox');
}

/**
 * The page's Java leans on the insides of version 17, and on its classes for Unix's files.
 * @returns {string | undefined} its home folder
 */
export function findJdk17() {
  if (process.platform === 'win32') return undefined;
  /** @type {(folder: string, home?: string) => string[]} */
  const homesIn = (folder, home = '') =>
    existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name, home)) : [];
  const javac = findProgram('javac');
  return [
    process.env.JAVA_HOME ?? [],
    javac ? join(realpathSync(javac), '../..') : [],
    homesIn('/usr/lib/jvm'),
    homesIn('/Library/Java/JavaVirtualMachines', 'Contents/Home'),
  ]
    .flat()
    .filter((home) => ['bin/javac', 'release'].every((path) => existsSync(join(home, path))))
    .find((home) => /^JAVA_VERSION="17\b/m.test(readFileSync(join(home, 'release'), 'utf8')));
}

/** @param {string} name @param {string} [aptName] @returns {Tool} */
function program(name, aptName = name) {
  return { packages: [aptName], present: () => findProgram(name) };
}

/** @returns {boolean} */
function hasCmocka() {
  return attempt('cc', ['-E', '-x', 'c', '-'], { input: '#include <cmocka.h>' }).status === 0;
}

/** @returns {boolean} */
function hasLibFuzzer() {
  const folder = String(attempt('clang', ['-print-runtime-dir']).stdout).trim();
  return existsSync(folder) && readdirSync(folder).some((name) => name.includes('fuzzer'));
}

/** @type {Tool[]} */
export const BUILD_TOOLS = [
  { packages: ['emscripten'], present: () => findBuildProgram('emcmake') },
  { packages: ['cmake'], present: () => findBuildProgram('cmake') },
  { packages: ['make'], present: () => findProgram('make') ?? findProgram('ninja') },
];

/** The build can do without it. @type {Tool} */
export const JDK_17 = { packages: ['openjdk-17-jdk-headless'], present: findJdk17 };

/** @type {Tool} */
export const CHROMIUM = {
  packages: ['chromium', 'chromium-headless-shell', 'fonts-liberation'],
  present: findChromium,
};

/** @type {Tool[]} */
const NATIVE_TOOLS = [
  program('cc', 'gcc'),
  { packages: ['libcmocka-dev', 'libc6-dev'], present: hasCmocka },
];

/** @type {Tool[]} */
export const FUZZ_TOOLS = [
  ...NATIVE_TOOLS,
  program('clang'),
  { packages: ['libclang-rt-dev'], present: hasLibFuzzer },
];

/** Safari's engine, and a screen for it. @type {Tool[]} */
const WEBKIT_TOOLS = [program('WebKitWebDriver', 'webkit2gtk-driver'), program('Xvfb', 'xvfb')];

/** @type {Tool[]} */
export const TEST_TOOLS = [
  ...NATIVE_TOOLS,
  program('clang-format'),
  program('clang-tidy'),
  program('mypy'),
  CHROMIUM,
  { packages: ['firefox-esr'], present: findFirefox },
  ...(process.platform === 'linux' ? [...WEBKIT_TOOLS, program('bwrap', 'bubblewrap')] : []),
  // The tests of `check` and of the package build and install as users do.
  program('g++'),
  JDK_17,
  program('python3'),
  program('git'),
];

/** @param {Tool[]} tools @returns {string[]} */
export function missingPackages(tools) {
  return tools.filter((tool) => !tool.present()).flatMap((tool) => tool.packages);
}

/** @returns {string[]} */
function asRoot() {
  return process.getuid?.() === 0 ? [] : ['sudo'];
}

/** @param {string[]} packages @returns {string[][]} */
function aptCommands(packages) {
  const install = ['install', '-y', '--no-install-recommends', ...packages];
  return [['update'], install].map((args) => [...asRoot(), 'apt-get', ...args]);
}

/** @param {string[]} packages @returns {string} */
export function howToInstall(packages) {
  const line = aptCommands(packages)
    .map((command) => command.join(' '))
    .join(' && ');
  const elsewhere = findProgram('apt-get')
    ? ''
    : '\nWithout apt, follow "macOS and Windows" in README.md.';
  return `Missing: ${packages.join(', ')}. On Debian or Ubuntu, run:\n\n  ${line}\n${elsewhere}`;
}

/** Installs what is missing, if it can. @param {Tool[]} tools @returns {void} */
export function tryToInstall(tools) {
  const packages = missingPackages(tools);
  if (packages.length === 0 || !['apt-get', ...asRoot()].every((name) => findProgram(name))) return;
  console.error(`Installing with apt: ${packages.join(', ')}. This can take a few minutes.`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  // One unreachable source fails the update, yet the install may still work.
  for (const [name = '', ...args] of aptCommands(packages))
    attempt(name, args, { stdio: 'inherit', env });
}

/** @param {Tool[]} tools @returns {void} */
export function installTools(tools) {
  tryToInstall(tools);
  if (missingPackages(tools).length > 0) stop(howToInstall(missingPackages(tools)));
}

/** Linters that Debian lacks, and their conda-forge packages. */
const CONDA_PACKAGES = { ruff: 'ruff=0.16', actionlint: 'actionlint=1.7' };

/**
 * Finds the program on PATH, or else installs it under build/.
 * @param {keyof typeof CONDA_PACKAGES} name
 * @returns {string} its path
 */
export function condaProgram(name) {
  const prefix = join(ROOT, 'build/tools', name);
  const found = findProgram(name, [join(prefix, 'bin')]);
  if (found) return found;
  if (!findProgram('micromamba'))
    stop(`Missing: ${name}. Put it on PATH, or install micromamba, with which it is fetched.`);
  console.error(`Installing with micromamba: ${name}.`);
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  run('micromamba', ['create', '--yes', '--prefix', prefix, ...channel, CONDA_PACKAGES[name]], {
    stdio: 'pipe',
  });
  return join(prefix, 'bin', name);
}
