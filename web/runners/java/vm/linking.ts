/**
 * Gets classes and methods ready when they are first used. Translated code asks for what it needs
 * in the form `known ?? find()`, and `find` stores its answer where the next look will see it.
 */
import { calls } from './call-stack.js';
import { ACC_ABSTRACT, ACC_INTERFACE, ACC_STATIC } from './class-file.js';
import {
  type Callable,
  confinedTo,
  isSubtype,
  type JavaClass,
  javaName,
  loadClass,
  type Method,
  resolveMethod,
  selectMethod,
} from './classes.js';
import { isReference } from './descriptors.js';
import { asThrowable, raise } from './exceptions.js';
import { nativeFor } from './natives/registry.js';
import { halvesOf } from './numbers.js';
import { constructorOf, type JavaObject, staticFields, staticsOf } from './objects.js';
import { literal } from './strings.js';
import { translate } from './translate/method.js';

export function link(method: Method): Callable {
  method.run ??= nativeFor(method) ?? translate(method, 'function');
  return method.run;
}

const selectors = new Map<string, string>();

/** The property under which an object's prototype keeps its own version of a method. */
export function selectorOf(method: Method): string {
  const signature = `${confinedTo(method)} ${method.name}${method.descriptor}`;
  const selector = selectors.get(signature) ?? `v${selectors.size}`;
  selectors.set(signature, selector);
  return selector;
}

/** An array has no prototype of ours, so it has to come here every time. */
function remember<Value>({ type }: JavaObject, key: () => string, value: Value): Value {
  if (type.Instance) type.Instance.prototype[key()] = value;
  return value;
}

export function linkVirtual(receiver: JavaObject, resolved: Method): Callable {
  return remember(
    receiver,
    () => selectorOf(resolved),
    link(selectMethod(receiver.type, resolved)),
  );
}

/** Deep calls need the method itself, to choose between its two translations. */
export function findVirtual(receiver: JavaObject, resolved: Method): Method {
  return remember(
    receiver,
    () => `m${selectorOf(resolved)}`,
    selectMethod(receiver.type, resolved),
  );
}

export function testType(object: JavaObject, wanted: JavaClass): boolean {
  return remember(object, () => `is${wanted.id}`, isSubtype(object.type, wanted));
}

/** The values of a class's static fields before any of its code has run (§4.7.2). */
function resetStatics(type: JavaClass): void {
  for (const { keys, descriptor, attribute } of staticFields(type)) {
    const index = attribute('ConstantValue')?.u2();
    const { value } = (index && type.file?.pool.constant(index)) || {};
    let values: unknown[] = isReference(descriptor) ? [null] : [value ?? 0, 0];
    if (typeof value === 'bigint') values = halvesOf(value);
    if (typeof value === 'string') values = [literal(value)];
    for (const [half, key] of keys.entries()) staticsOf(type)[key] = values[half];
  }
}

/** A class waits for its superclass, and for those of its interfaces that have default methods. */
function initialisedBefore(type: JavaClass): JavaClass[] {
  if (type.flags & ACC_INTERFACE) return [];
  const hasDefaults = ({ methods }: JavaClass): boolean =>
    [...methods.values()].some(({ flags }) => !(flags & (ACC_ABSTRACT | ACC_STATIC)));
  const interfaces = type.interfaces.flatMap(({ supertypes }) => [...supertypes].reverse());
  return [type.superclass ?? [], interfaces.filter(hasDefaults)].flat();
}

/** §5.5 */
export function initialise(type: JavaClass): void {
  if (type.ready) return;
  if (type.initialisation === 'failed')
    raise('java/lang/NoClassDefFoundError', `Could not initialize class ${javaName(type)}`);
  type.ready = true;
  const { depth } = calls;
  try {
    resetStatics(type);
    for (const parent of initialisedBefore(type)) initialise(parent);
    const initialiser = type.methods.get('<clinit>()V');
    if (initialiser) link(initialiser)();
    type.initialisation = 'done';
  } catch (thrown) {
    type.ready = false;
    const cause = asThrowable(thrown);
    type.initialisation = 'failed';
    calls.depth = depth;
    if (isSubtype(cause.type, loadClass('java/lang/Error'))) throw cause;
    throw construct('java/lang/ExceptionInInitializerError', '(Ljava/lang/Throwable;)V', cause);
  }
}

/** Its next use will initialise it again. */
export function uninitialise(type: JavaClass): void {
  type.ready = false;
  type.initialisation = 'unfinished';
  resetStatics(type);
}

/** Calls exactly this method. `signature` is its name and its descriptor. */
export function invoke(owner: string, signature: string, ...values: unknown[]): unknown {
  const type = loadClass(owner);
  initialise(type);
  return link(resolveMethod(type, signature))(...values);
}

export function invokeVirtual(
  receiver: JavaObject,
  signature: string,
  ...values: unknown[]
): unknown {
  return link(resolveMethod(receiver.type, signature))(receiver, ...values);
}

/** An instance whose constructor has not run. */
export function allocate(name: string): JavaObject {
  initialise(loadClass(name));
  return new (constructorOf(loadClass(name)))();
}

export function construct(name: string, descriptor: string, ...values: unknown[]): JavaObject {
  const object = allocate(name);
  invoke(name, `<init>${descriptor}`, object, ...values);
  return object;
}
