/** Objects, arrays, strings and exceptions, and the little reflection that the library itself needs. */
import { currentSites, type Site } from '../call-stack.js';
import { ACC_INTERFACE, ACC_SUPER } from '../class-file.js';
import {
  arrayClassOf,
  isSubtype,
  type JavaClass,
  javaName,
  loadClass,
  PRIMITIVE_CLASSES,
} from '../classes.js';
import { STRING } from '../descriptors.js';
import { checkStore, raise } from '../exceptions.js';
import { MARK_BITS } from '../heap.js';
import { construct, initialise, invoke } from '../linking.js';
import {
  arrayFrom,
  cloneArray,
  constructorOf,
  copyElements,
  type JavaArray,
  type JavaObject,
  mirrored,
  mirrorOf,
  newArray,
} from '../objects.js';
import { intern, type JavaString, javaString, literal, textOf } from '../strings.js';
import { unsupported } from '../unsupported.js';
import { defineNatives, doNothing } from './registry.js';

const ACC_ENUM = 0x4000;
/** With the mark below it, a hash code stays a small integer in every browser. */
const HASH_BITS = 30 - MARK_BITS;

let hashSeed = 1;

function identityHash(object: JavaObject | null): number {
  if (object === null) return 0;
  while (object.header >> MARK_BITS === 0) {
    hashSeed = (Math.imul(hashSeed, 1664525) + 1013904223) | 0;
    object.header |= (hashSeed >>> (32 - HASH_BITS)) << MARK_BITS;
  }
  return object.header >> MARK_BITS;
}

function clone(object: JavaObject): JavaObject {
  const { type } = object;
  if (type.component) return cloneArray(object as JavaArray);
  if (!isSubtype(type, loadClass('java/lang/Cloneable')))
    raise('java/lang/CloneNotSupportedException', javaName(type));
  return Object.assign(new (constructorOf(type))(), object, { header: 0 });
}

function refuseRange(
  from: JavaArray,
  start: number,
  to: JavaArray,
  at: number,
  length: number,
): never {
  const described = ({ type, length }: JavaArray): string =>
    `out of bounds for ${type.component?.primitive ? type.component.name : 'object array'}[${length}]`;
  const reasons: [boolean, string][] = [
    [start < 0, `source index ${start} ${described(from)}`],
    [at < 0, `destination index ${at} ${described(to)}`],
    [length < 0, `length ${length} is negative`],
    [start + length > from.length, `last source index ${start + length} ${described(from)}`],
    [true, `last destination index ${at + length} ${described(to)}`],
  ];
  const reason = reasons.find(([holds]) => holds)?.[1];
  raise('java/lang/ArrayIndexOutOfBoundsException', `arraycopy: ${reason}`);
}

function arraycopy(
  from: JavaArray,
  start: number,
  to: JavaArray,
  at: number,
  length: number,
): void {
  const source = from.type.component;
  const target = to.type.component;
  if (!source || !target || source.primitive !== target.primitive)
    raise('java/lang/ArrayStoreException', 'arraycopy: type mismatch');
  if ((start | at | length) < 0 || start + length > from.length || at + length > to.length)
    refuseRange(from, start, to, at, length);
  if (source === target || isSubtype(source, target)) copyElements(from, start, to, at, length);
  else
    for (let index = 0; index < length; index++) {
      const element = from[start + index] as JavaObject | null;
      if (element !== null) checkStore(to, element);
      to[at + index] = element;
    }
  if (source.primitive === 'J') copyElements(from.high, start, to.high, at, length);
}

/** A nested class has its own name in the InnerClasses attribute (§4.7.6). */
function simpleName({ file, name, component }: JavaClass): string {
  if (component) return `${simpleName(component)}[]`;
  const reader = file?.attribute('InnerClasses');
  const entries = reader?.table(() => [reader.u2(), reader.u2(), reader.u2(), reader.u2()]);
  const [, , own] = entries?.find(([inner = 0]) => file?.pool.name(inner) === name) ?? [];
  if (own === undefined) return name.replace(/^.*\//, '');
  return own === 0 ? '' : (file?.pool.utf8(own) ?? '');
}

/** The real one reads generic types, to see that the class compares with itself. */
function comparableClassFor({ type }: JavaObject): JavaObject | null {
  const isOwn = type.methods.has(`compareTo(L${type.name};)I`);
  return isOwn && type.interfaces.includes(loadClass('java/lang/Comparable'))
    ? mirrorOf(type)
    : null;
}

function traceElement({ method, line }: Site): JavaObject {
  const { owner, name } = method;
  const file = owner.file?.pool.utf8(owner.file.attribute('SourceFile')?.u2() ?? 0) ?? '';
  const texts = [javaName(owner), name, file].map(javaString);
  return construct('java/lang/StackTraceElement', `(${STRING.repeat(3)}I)V`, ...texts, line);
}

function fillInStackTrace(throwable: JavaObject): JavaObject {
  const sites = currentSites();
  const isMaking = ({ method }: Site): boolean =>
    method.name === '<init>' && isSubtype(throwable.type, method.owner);
  while (sites[0] && isMaking(sites[0])) sites.shift();
  return Object.assign(throwable, { $backtrace: throwable, sites });
}

const asClass =
  <Value>(tell: (type: JavaClass) => Value) =>
  (mirror: JavaObject): Value =>
    tell(mirrored(mirror));

defineNatives({
  'java/lang/Object': {
    getClass: ({ type }: JavaObject) => mirrorOf(type),
    hashCode: identityHash,
    clone,
  },
  'java/lang/System': { identityHashCode: identityHash, arraycopy },
  'java/lang/String': { intern },
  'java/lang/StringUTF16': { isBigEndian: () => false },
  'java/lang/Class': {
    getPrimitiveClass: (name: JavaString) =>
      mirrorOf(PRIMITIVE_CLASSES.find((type) => type.name === textOf(name)) as JavaClass),
    initClassName(mirror: JavaObject): unknown {
      mirror.$name = literal(javaName(mirrored(mirror)));
      return mirror.$name;
    },
    getSimpleName: asClass((type) => javaString(simpleName(type))),
    isArray: asClass(({ component }) => component !== undefined),
    isPrimitive: asClass(({ primitive }) => primitive !== undefined),
    isInterface: asClass(({ flags }) => (flags & ACC_INTERFACE) !== 0),
    getModifiers: asClass(({ flags }) => flags & ~ACC_SUPER),
    getSuperclass: asClass(({ superclass, flags }) =>
      superclass && !(flags & ACC_INTERFACE) ? mirrorOf(superclass) : null,
    ),
    getEnumConstantsShared: asClass(({ name, flags }) =>
      flags & ACC_ENUM ? invoke(name, `values()[L${name};`) : null,
    ),
    // It is only for the message about an enum's missing constant, and is right for a member class.
    getCanonicalName: asClass((type) => javaString(javaName(type).replaceAll('$', '.'))),
    isInstance: (mirror: JavaObject, object: JavaObject | null) =>
      object !== null && isSubtype(object.type, mirrored(mirror)),
    isAssignableFrom: (mirror: JavaObject, other: JavaObject) =>
      isSubtype(mirrored(other), mirrored(mirror)),
    // An enum remembers its constants by name, and the next run has new ones.
    enumConstantDirectory: (mirror: JavaObject) =>
      invoke('host/Library', 'constantsByName(Ljava/lang/Class;)Ljava/util/Map;', mirror),
    desiredAssertionStatus: () => false,
    getClassLoader: asClass(({ inProgram }) => (inProgram ? unsupported('reflection') : null)),
    // The library makes sure in this way that a class of its own is initialised.
    forName0(name: JavaString, initialises: number): JavaObject {
      const type = loadClass(textOf(name).replaceAll('.', '/'));
      if (initialises) initialise(type);
      return mirrorOf(type);
    },
    getModule: () => unsupported('reflection'),
  },
  'java/lang/reflect/Array': {
    newArray: (mirror: JavaObject, length: number) =>
      newArray(arrayClassOf(mirrored(mirror)), length),
    getLength: (array: JavaArray) =>
      array.type.component
        ? array.length
        : raise('java/lang/IllegalArgumentException', 'Argument is not an array'),
  },
  'java/util/HashMap': { comparableClassFor },
  'java/util/concurrent/ConcurrentHashMap': { comparableClassFor },
  'java/lang/Throwable': { 'fillInStackTrace(I)Ljava/lang/Throwable;': fillInStackTrace },
  'java/lang/StackTraceElement': {
    'of(Ljava/lang/Throwable;I)[Ljava/lang/StackTraceElement;': ({ sites }: JavaObject) =>
      arrayFrom('[Ljava/lang/StackTraceElement;', (sites as Site[]).map(traceElement)),
  },
  'java/lang/NullPointerException': { getExtendedNPEMessage: () => null },
  // Nothing is ever collected from under a weak reference, which real Java allows too.
  'java/lang/ref/Reference': {
    '<clinit>': doNothing,
    refersTo0: (reference: JavaObject, object: unknown) => reference.$referent === object,
    clear0: (reference: JavaObject) => Object.assign(reference, { $referent: null }),
  },
});
