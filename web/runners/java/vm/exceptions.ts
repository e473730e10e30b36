/** A Java exception is thrown as the Java object itself. These are the ones that the machine throws. */
import type { ExceptionHandler } from './bytecode.js';
import { isSubtype, type JavaClass, javaName } from './classes.js';
import { STRING } from './descriptors.js';
import { construct } from './linking.js';
import type { JavaArray, JavaObject } from './objects.js';
import { javaString } from './strings.js';

export function exception(name: string, message?: string): JavaObject {
  return message === undefined
    ? construct(name, '()V')
    : construct(name, `(${STRING})V`, javaString(message));
}

export function raise(name: string, message?: string): never {
  throw exception(name, message);
}

export function nullPointer(): never {
  raise('java/lang/NullPointerException');
}

export function outOfBounds({ length }: JavaArray, index: number): never {
  const message = `Index ${index} out of bounds for length ${length}`;
  raise('java/lang/ArrayIndexOutOfBoundsException', message);
}

export function failedCast({ type }: JavaObject, wanted: JavaClass): never {
  const message = `class ${javaName(type)} cannot be cast to class ${javaName(wanted)}`;
  raise('java/lang/ClassCastException', message);
}

export function checkStore(array: JavaArray, { type }: JavaObject): void {
  if (!isSubtype(type, array.type.component as JavaClass))
    raise('java/lang/ArrayStoreException', javaName(type));
}

/**
 * What a Java handler sees of something that was thrown. Translated code does not look before it
 * uses a reference, so a null one arrives here as JavaScript's own error. Any other error, such as
 * the one that `System.exit` throws, passes every handler by.
 */
export function asThrowable(thrown: unknown): JavaObject {
  if (thrown instanceof TypeError && /\bnull\b/.test(thrown.message))
    return exception('java/lang/NullPointerException');
  if (thrown instanceof Error) throw thrown;
  return thrown as JavaObject;
}

/** Where a method goes on after an exception at `pc` (§2.10), if it does. */
export function handlerFor(
  handlers: readonly ExceptionHandler[],
  pc: number,
  { type }: JavaObject,
): number | undefined {
  const names = [...type.supertypes].map(({ name }) => name);
  return handlers.find(
    ({ startPc, endPc, catchType }) =>
      startPc <= pc && pc < endPc && (catchType === undefined || names.includes(catchType)),
  )?.handlerPc;
}
