/** Loads classes, and finds the fields and methods that instructions name (chapter 5). */
import {
  ACC_ABSTRACT,
  ACC_FINAL,
  ACC_INTERFACE,
  ACC_PRIVATE,
  ACC_PROTECTED,
  ACC_PUBLIC,
  ACC_STATIC,
  type ClassFile,
  type MemberInfo,
  readClassFile,
} from './class-file.js';
import { bytesOf, isReference, PRIMITIVES } from './descriptors.js';
import type { JavaObject } from './objects.js';
import type { MethodWriter } from './translate/writer.js';
import { unsupported } from './unsupported.js';

/** A translated method. It takes the receiver first, and each long as its low and high halves. */
export type Callable = (...values: unknown[]) => unknown;

/** By name, such as `java/lang/String`. The program is the code that is not trusted. */
export const classPath = {
  library: new Map<string, Uint8Array>(),
  program: new Map<string, Uint8Array>(),
};

export interface Field extends MemberInfo {
  readonly owner: JavaClass;
  /** The JavaScript properties that hold it: two for a long, and else one. */
  readonly keys: readonly string[];
}

export class Method {
  readonly owner: JavaClass;
  readonly flags: number;
  readonly name: string;
  readonly descriptor: string;
  readonly attribute: MemberInfo['attribute'] | undefined;
  /** For a method that has no class file, such as a lambda's, this writes the body. */
  write: ((writer: MethodWriter) => void) | undefined;
  /** Its translation, once it has been called. */
  run: Callable | undefined;
  /** The same as a generator, for deep calls. */
  generator: Callable | undefined;
  /** It has been seen in a deep recursion. */
  recurs = false;
  /** The greatest depth of calls at which the browser's stack has had room for it. */
  roomyDepth = 0;

  constructor(owner: JavaClass, info: Omit<MemberInfo, 'attribute'> & Partial<MemberInfo>) {
    this.owner = owner;
    this.flags = info.flags;
    this.name = info.name;
    this.descriptor = info.descriptor;
    this.attribute = info.attribute;
  }
}

let classCount = 0;

export class JavaClass {
  readonly id = classCount++;
  readonly name: string;
  readonly flags: number;
  readonly superclass: JavaClass | undefined;
  readonly interfaces: readonly JavaClass[];
  /** Itself, and all that it extends or implements. */
  readonly supertypes: ReadonlySet<JavaClass>;
  readonly fields = new Map<string, Field>();
  /** By name and descriptor together. */
  readonly methods = new Map<string, Method>();
  /** Its own and its superclasses'. */
  readonly instanceFields: Field[];
  file: ClassFile | undefined;
  inProgram = false;
  /** Of an array class. */
  component: JavaClass | undefined;
  /** The letter of a primitive type. */
  primitive: string | undefined;
  /** The room that a value of this type takes in an array. */
  bytes = bytesOf('L');
  /** Its initialisation (§5.5) has begun, so its code may be used. */
  ready = false;
  initialisation: 'unfinished' | 'done' | 'failed' = 'unfinished';
  // These are made when they are first needed.
  statics: Record<string, unknown> | undefined;
  Instance: (new () => JavaObject) | undefined;
  mirror: JavaObject | undefined;
  arrayClass: JavaClass | undefined;

  constructor(name: string, flags: number, superName?: string, interfaces: readonly string[] = []) {
    this.name = name;
    this.flags = flags;
    this.superclass = superName ? loadClass(superName) : undefined;
    this.interfaces = interfaces.map(loadClass);
    const parents = [this.superclass ?? [], this.interfaces].flat();
    this.supertypes = new Set([this, ...parents.flatMap(({ supertypes }) => [...supertypes])]);
    this.instanceFields = [...(this.superclass?.instanceFields ?? [])];
  }

  /** A program's names never become JavaScript. The library's do, so that natives can use them. */
  addField(info: MemberInfo): Field {
    const isHiding = this.instanceFields.some(({ name }) => name === info.name);
    const key = this.inProgram || isHiding ? `f${this.id}_${this.fields.size}` : `$${info.name}`;
    const field = {
      ...info,
      owner: this,
      keys: info.descriptor === 'J' ? [key, `${key}_h`] : [key],
    };
    this.fields.set(info.name, field);
    if (!(info.flags & ACC_STATIC)) this.instanceFields.push(field);
    return field;
  }

  addMethod(info: ConstructorParameters<typeof Method>[1]): Method {
    const method = new Method(this, info);
    this.methods.set(info.name + info.descriptor, method);
    return method;
  }
}

export const loadedClasses = new Map<string, JavaClass>();

export function javaName({ name }: { readonly name: string }): string {
  return name.replaceAll('/', '.');
}

function defineArrayClass(name: string): JavaClass {
  const interfaces = ['java/lang/Cloneable', 'java/io/Serializable'];
  const flags = ACC_PUBLIC | ACC_FINAL | ACC_ABSTRACT;
  const type = new JavaClass(name, flags, 'java/lang/Object', interfaces);
  type.component = classOfType(name.slice(1));
  return type;
}

function defineClass(name: string): JavaClass {
  const bytes = classPath.library.get(name) ?? classPath.program.get(name);
  const file = readClassFile(bytes ?? unsupported(`the class ${javaName({ name })}`));
  const type = new JavaClass(name, file.flags, file.superName, file.interfaceNames);
  type.file = file;
  type.inProgram = !classPath.library.has(name);
  for (const field of file.fields) type.addField(field);
  for (const method of file.methods) type.addMethod(method);
  return type;
}

export function loadClass(name: string): JavaClass {
  const type = loadedClasses.get(name) ?? (name[0] === '[' ? defineArrayClass : defineClass)(name);
  loadedClasses.set(name, type);
  return type;
}

export const PRIMITIVE_CLASSES: readonly JavaClass[] = Object.entries(PRIMITIVES).map(
  ([letter, { name, bytes }]) => {
    const type = new JavaClass(name, ACC_PUBLIC | ACC_FINAL | ACC_ABSTRACT);
    type.primitive = letter;
    type.bytes = bytes;
    return type;
  },
);

export function classOfType(descriptor: string): JavaClass {
  if (isReference(descriptor))
    return loadClass(descriptor[0] === 'L' ? descriptor.slice(1, -1) : descriptor);
  return PRIMITIVE_CLASSES.find(({ primitive }) => primitive === descriptor) as JavaClass;
}

export function arrayClassOf(type: JavaClass): JavaClass {
  const { primitive, component, name } = type;
  type.arrayClass ??= loadClass(`[${primitive ?? (component ? name : `L${name};`)}`);
  return type.arrayClass;
}

/** The rules of `checkcast`. */
export function isSubtype(type: JavaClass, wanted: JavaClass): boolean {
  if (type.component && wanted.component) return isSubtype(type.component, wanted.component);
  return type.supertypes.has(wanted);
}

/** §5.4.3.2 */
export function resolveField(type: JavaClass, name: string): Field {
  const owner = [...type.interfaces, type.superclass ?? []]
    .flat()
    .find(({ supertypes }) => [...supertypes].some(({ fields }) => fields.has(name)));
  const field = type.fields.get(name) ?? (owner && resolveField(owner, name));
  return field ?? unsupported(`the field ${javaName(type)}.${name}`);
}

/** Of the interfaces' methods that no other overrides, the one with a body if there is one. */
function fromInterfaces({ supertypes }: JavaClass, signature: string): Method | undefined {
  const candidates = [...supertypes]
    .flatMap(({ flags, methods }) => (flags & ACC_INTERFACE && methods.get(signature)) || [])
    .filter(({ flags }) => !(flags & (ACC_PRIVATE | ACC_STATIC)));
  const specific = candidates.filter(
    ({ owner }) =>
      !candidates.some((other) => other.owner !== owner && other.owner.supertypes.has(owner)),
  );
  return specific.find(({ flags }) => !(flags & ACC_ABSTRACT)) ?? specific[0];
}

/** §5.4.3.3 and §5.4.3.4. `signature` is a name and a descriptor, such as `size()I`. */
export function resolveMethod(
  type: JavaClass,
  signature: string,
  fits: (method: Method) => boolean = () => true,
): Method {
  for (let owner: JavaClass | undefined = type; owner; owner = owner.superclass) {
    const method = owner.methods.get(signature);
    if (method && fits(method)) return method;
  }
  return fromInterfaces(type, signature) ?? unsupported(`${javaName(type)}.${signature}`);
}

/** The package of a method that only its own package can override, and else undefined. */
export function confinedTo({ flags, owner }: Method): string | undefined {
  return flags & (ACC_PUBLIC | ACC_PROTECTED) ? undefined : packageOf(owner);
}

export function packageOf({ name }: { readonly name: string }): string {
  return name.slice(0, Math.max(0, name.lastIndexOf('/')));
}

/** The method that a virtual call of `resolved` runs on an object of this class (§5.4.6). */
export function selectMethod(type: JavaClass, resolved: Method): Method {
  // An array has only the methods of Object.
  if (type.component) return resolved;
  const home = confinedTo(resolved);
  const overrides = ({ flags, owner }: Method): boolean =>
    !(flags & (ACC_PRIVATE | ACC_STATIC)) && (home === undefined || home === packageOf(owner));
  return resolveMethod(type, resolved.name + resolved.descriptor, overrides);
}
