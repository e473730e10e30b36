/** Runs OpenJDK's own compiler in our virtual machine. host/Javac.java is the other half of this. */
import { classPath, javaName, packageOf } from './vm/classes.js';
import { STRING } from './vm/descriptors.js';
import { construct, invoke } from './vm/linking.js';
import { defineNatives, doNothing } from './vm/natives/registry.js';
import { arrayFrom, type JavaArray, type JavaObject } from './vm/objects.js';
import { type JavaString, javaString, textOf } from './vm/strings.js';
import { unsupported } from './vm/unsupported.js';
import { addLibrary, type ClassFiles } from './vm/vm.js';

export type JavacResult = { readonly classes: ClassFiles } | { readonly errors: string };

/** The classes that a program may name, by whether they are in java.base and by their package. */
const exported = new Map<string, string[]>();
const bundles = new Map<string, JavaObject>();
let written = new Map<string, Uint8Array>();
/** The first class of real Java that this compilation looked into, and that we lack. */
let lacking: string | undefined;

const internalName = (name: JavaString): string => textOf(name).replaceAll('.', '/');

function read(className: JavaString): unknown {
  const bytes = classPath.library.get(internalName(className));
  if (!bytes) lacking ??= textOf(className);
  return bytes ? arrayFrom('[B', new Int8Array(bytes)) : null;
}

/** The compiler's messages are classes, which real Java finds by reflection. */
function bundleNamed(name: JavaString): JavaObject {
  const bundle = bundles.get(textOf(name)) ?? construct(internalName(name), '()V');
  bundles.set(textOf(name), bundle);
  return bundle;
}

export function addCompiler(files: ClassFiles): void {
  addLibrary(files);
  for (const line of new TextDecoder().decode(files.get('exported.txt')).trim().split('\n')) {
    const [module, name = ''] = line.split(' ');
    const key = `${Number(module === 'java.base')} ${packageOf({ name })}`;
    if (!exported.has(key)) exported.set(key, []);
    exported.get(key)?.push(javaName({ name }));
  }
  defineNatives({
    'host/Javac': {
      compiler: () => construct('com/sun/tools/javac/api/JavacTool', '()V'),
      classesIn: (name: JavaString, inBase: number) =>
        arrayFrom(
          `[${STRING}`,
          (exported.get(`${inBase} ${internalName(name)}`) ?? []).map(javaString),
        ),
      read,
      write: (name: JavaString, bytes: JavaArray<number>) =>
        written.set(internalName(name), new Uint8Array(bytes)),
    },
    'java/util/ResourceBundle': { '<clinit>': doNothing, getBundle: bundleNamed },
    // These look for plug-ins, at class loaders or at the disk, and there are none.
    'com/sun/tools/javac/api/BasicJavacTask': { 'initPlugins initDocLint': doNothing },
    'com/sun/tools/javac/file/PathFileObject': { '<clinit>': doNothing },
    'com/sun/tools/javac/api/ClientCodeWrapper': { isTrusted: () => true },
    'com/sun/tools/doclint/DocLint': {
      newDocLint: () => construct('com/sun/tools/doclint/DocLint$NoDocLint', '()V'),
    },
  });
}

/** Throws `Unsupported` where the errors may come from a class that we lack. */
export function compile(fileName: string, text: string): JavacResult {
  written = new Map();
  lacking = undefined;
  const values = [fileName, text].map(javaString);
  const log = invoke('host/Javac', `compile(${STRING}${STRING})${STRING}`, ...values);
  if (log === null) return { classes: written };
  return lacking ? unsupported(`the class ${lacking}`) : { errors: textOf(log as JavaString) };
}
