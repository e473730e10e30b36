// Takes Java's compiler and class library out of a JDK 17, for the page to run.
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn, whenStale } from './files.mjs';
import { ROOT, run, stop } from './process.mjs';
import { findJdk17 } from './tools.mjs';

const HOST = 'web/runners/java/host';
const OUTPUT = 'build/java';
const HOST_CLASSES = 'build/java-host';
const MODULES = ['java.base', 'java.compiler', 'java.desktop', 'jdk.compiler'];

/** @param {string} home @returns {void} */
function copyLicences(home) {
  const legal = join(ROOT, OUTPUT, 'legal');
  for (const name of MODULES)
    cpSync(join(home, 'legal', name), join(legal, name), { recursive: true, dereference: true });
  // Debian keeps the licence itself with its package's documents.
  const licence = ['legal/java.base/LICENSE', 'docs/copyright']
    .map((path) => join(home, path))
    .find(existsSync);
  if (!licence) stop(`The JDK in ${home} lacks its licence, which must go with its classes.`);
  writeFileSync(join(legal, 'LICENSE.txt'), readFileSync(licence));
}

/** @param {string} home @returns {string} */
function versionOf(home) {
  const release = readFileSync(join(home, 'release'), 'utf8');
  /** @type {(key: string) => string | undefined} */
  const value = (key) => new RegExp(`^${key}="(.*)"`, 'm').exec(release)?.[1];
  const version = value('JAVA_RUNTIME_VERSION') ?? value('JAVA_VERSION');
  return `OpenJDK ${version}, as built by ${value('IMPLEMENTOR') ?? 'its publisher'}\n`;
}

/** @returns {Promise<string[]>} the files that tell which Java it built, if it built one */
export async function buildJava() {
  const home = findJdk17();
  /** @type {() => void} */
  const clear = () => {
    for (const folder of [OUTPUT, HOST_CLASSES])
      rmSync(join(ROOT, folder), { recursive: true, force: true });
  };
  if (!home) {
    clear();
    console.error('There is no JDK 17 here, so the page is built without Java.');
    return [];
  }
  const stamp = 'build/java.stamp';
  const versionFile = join(ROOT, OUTPUT, 'version.txt');
  if (existsSync(versionFile) && readFileSync(versionFile, 'utf8') !== versionOf(home)) clear();
  const step = {
    stamp,
    inputs: [HOST, 'scripts/java', 'scripts/lib/java.mjs'],
    outputs: [`${OUTPUT}/version.txt`],
  };
  await whenStale(step, () => {
    console.error("Packing Java's classes.");
    clear();
    mkdirSync(join(ROOT, OUTPUT), { recursive: true });
    run(join(home, 'bin/javac'), ['-encoding', 'UTF-8', '-d', HOST_CLASSES, ...filesIn([HOST])]);
    run(join(home, 'bin/java'), ['scripts/java/Pack.java', HOST_CLASSES, OUTPUT]);
    copyLicences(home);
    writeFileSync(versionFile, versionOf(home));
  });
  return [stamp, `${OUTPUT}/version.txt`];
}
