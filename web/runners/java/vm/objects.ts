/**
 * Java's objects and arrays as JavaScript's. An object has a property for each field, and its class
 * on its prototype. A long array of primitives is a typed array. Any other is a plain array, which
 * is many times quicker to make.
 */
import { ACC_STATIC } from './class-file.js';
import { type Field, type JavaClass, loadClass } from './classes.js';
import { bytesOf, isReference } from './descriptors.js';
import { raise } from './exceptions.js';
import { allocated, checkMemory, heap, requireRoom } from './heap.js';
import { Scope } from './translate/scope.js';

export interface JavaObject {
  type: JavaClass;
  /** Its identity hash code, once it has one, and below that the mark that heap.ts puts on it. */
  header: number;
  [field: string]: unknown;
}

export interface JavaArray<Element = unknown> extends JavaObject {
  length: number;
  /** A long[] has its elements' low halves in itself, and their high halves here. */
  high: JavaArray<number>;
  [index: number]: Element;
}

const OBJECT_HEADER_BYTES = 12;
const ARRAY_HEADER_BYTES = 16;
/** A StringBuilder's bytes grow from 70 to 142, and a search may make millions of those. */
const LONGEST_PLAIN_ARRAY = 142;

const TYPED_ARRAYS: Readonly<Record<string, new (length: number) => unknown>> = {
  Z: Uint8Array,
  B: Int8Array,
  C: Uint16Array,
  S: Int16Array,
  I: Int32Array,
  J: Int32Array,
  F: Float32Array,
  D: Float64Array,
};

const aligned = (bytes: number): number => Math.ceil(bytes / 8) * 8;

/** The room that real Java would give to an instance. */
export function instanceBytes({ instanceFields }: JavaClass): number {
  const fields = instanceFields.reduce((sum, { descriptor }) => sum + bytesOf(descriptor), 0);
  return aligned(OBJECT_HEADER_BYTES + fields);
}

export function arrayBytes({ component }: JavaClass, length: number): number {
  return aligned(ARRAY_HEADER_BYTES + length * (component as JavaClass).bytes);
}

/** Statements that give these fields of `this` their default values. */
function clearing(fields: readonly Field[]): string {
  return fields
    .flatMap(({ keys, descriptor }) =>
      keys.map((key) => `this.${key}=${isReference(descriptor) ? 'null' : '0'};`),
    )
    .join('');
}

/** A statement that tells the heap of an allocation. */
export function countingBytes({ js }: Scope, bytes: number): string {
  return js`if((${heap}.untilCheck-=${bytes})<0)${checkMemory}();`;
}

/** Each class gets a constructor of its own, so that the browser can lay its instances out flat. */
export function constructorOf(type: JavaClass): new () => JavaObject {
  if (type.Instance) return type.Instance;
  const scope = new Scope();
  const count = countingBytes(scope, instanceBytes(type));
  const Instance = scope.define('', `${count}this.header=0;${clearing(type.instanceFields)}`);
  Instance.prototype = { type };
  type.Instance = Instance as unknown as new () => JavaObject;
  return type.Instance;
}

export function staticFields({ fields }: JavaClass): Field[] {
  return [...fields.values()].filter(({ flags }) => flags & ACC_STATIC);
}

export function staticsOf(type: JavaClass): Record<string, unknown> {
  type.statics ??= Reflect.construct(new Scope().define('', clearing(staticFields(type))), []);
  return type.statics as Record<string, unknown>;
}

function elementsFor(primitive: string | undefined, length: number): JavaArray {
  if (length > LONGEST_PLAIN_ARRAY && primitive !== undefined)
    return new (TYPED_ARRAYS[primitive] as typeof Array)(length) as unknown as JavaArray;
  const elements = new Array(length);
  const empty = primitive === undefined ? null : 0;
  for (let index = 0; index < length; index++) elements[index] = empty;
  return elements as unknown as JavaArray;
}

export function newArray<Element = unknown>(type: JavaClass, length: number): JavaArray<Element> {
  if (length < 0) raise('java/lang/NegativeArraySizeException', String(length));
  const { primitive, bytes } = type.component as JavaClass;
  allocated(ARRAY_HEADER_BYTES + length * bytes);
  const array = elementsFor(primitive, length);
  array.type = type;
  array.header = 0;
  if (primitive === 'J') array.high = elementsFor(primitive, length) as JavaArray<number>;
  return array as JavaArray<Element>;
}

function nestedArrays(type: JavaClass, lengths: readonly number[], level: number): JavaArray {
  const array = newArray(type, lengths[level] as number);
  if (level + 1 < lengths.length)
    for (let index = 0; index < array.length; index++)
      array[index] = nestedArrays(type.component as JavaClass, lengths, level + 1);
  return array;
}

/** `multianewarray`. Its whole size is known at once, so one that cannot fit is never begun. */
export function newArrays(type: JavaClass, lengths: readonly number[]): JavaArray {
  let [bytes, arrays, level] = [0, 1, type];
  for (const length of lengths) {
    if (length < 0) raise('java/lang/NegativeArraySizeException', String(length));
    bytes += arrays * arrayBytes(level, length);
    arrays *= length;
    level = level.component as JavaClass;
  }
  requireRoom(bytes);
  return nestedArrays(type, lengths, 0);
}

/** `name` is the array's class, such as `[B`. */
export function arrayFrom<Element>(name: string, values: ArrayLike<Element>): JavaArray<Element> {
  const array = newArray<Element>(loadClass(name), values.length);
  for (let index = 0; index < values.length; index++) array[index] = values[index] as Element;
  return array;
}

/** The two may be one array, and the ranges may overlap. */
export function copyElements(
  from: JavaArray,
  start: number,
  to: JavaArray,
  at: number,
  length: number,
): void {
  if (length > LONGEST_PLAIN_ARRAY && ArrayBuffer.isView(from))
    (to as unknown as Int8Array).set(
      (from as unknown as Int8Array).subarray(start, start + length),
      at,
    );
  else if (from === to && start < at)
    for (let index = length - 1; index >= 0; index--) to[at + index] = from[start + index];
  else for (let index = 0; index < length; index++) to[at + index] = from[start + index];
}

export function cloneArray(array: JavaArray): JavaArray {
  const { type, length } = array;
  const copy = newArray(type, length);
  copyElements(array, 0, copy, 0, length);
  if (type.component?.primitive === 'J') copyElements(array.high, 0, copy.high, 0, length);
  return copy;
}

/** The `java.lang.Class` object of a class. */
export function mirrorOf(type: JavaClass): JavaObject {
  if (type.mirror) return type.mirror;
  type.mirror = new (constructorOf(loadClass('java/lang/Class')))();
  type.mirror.mirrored = type;
  if (type.component) type.mirror.$componentType = mirrorOf(type.component);
  return type.mirror;
}

export function mirrored(mirror: JavaObject): JavaClass {
  return mirror.mirrored as JavaClass;
}
