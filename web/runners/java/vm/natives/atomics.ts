/**
 * The library's ways to reach a variable by its place: Unsafe and VarHandle. Only one thread runs at
 * a time, so each of their atomic steps is a plain read and write.
 */
import { ACC_STATIC } from '../class-file.js';
import { type Field, resolveField } from '../classes.js';
import { allocate, initialise } from '../linking.js';
import { halvesOf, toBigInt } from '../numbers.js';
import { type JavaArray, type JavaObject, mirrored } from '../objects.js';
import { type JavaString, textOf } from '../strings.js';
import { unsupported } from '../unsupported.js';
import { defineNatives, doNothing, type StandIns } from './registry.js';

type Value = unknown;

interface Variable {
  get(): Value;
  set(value: Value): void;
}

/** A long has its high half in a second place. */
function variableAt(
  low: [JavaObject, string | number],
  high?: [JavaObject, string | number],
): Variable {
  const places = high ? [low, high] : [low];
  return {
    get() {
      const [first, second] = places.map(([holder, key]) => holder[key]);
      return high ? toBigInt(first as number, second as number) : first;
    },
    set(value) {
      const halves = high ? halvesOf(value as bigint) : [value];
      for (const [half, [holder, key]] of places.entries()) holder[key] = halves[half];
    },
  };
}

function fieldOf(object: JavaObject, { keys: [low = '', high] }: Field): Variable {
  return variableAt([object, low], high ? [object, high] : undefined);
}

function elementOf(array: JavaArray, index: number): Variable {
  if (index >>> 0 >= array.length) unsupported('an atomic array with an index out of bounds');
  const isLong = array.type.component?.primitive === 'J';
  return variableAt([array, index], isLong ? [array.high, index] : undefined);
}

function exchange(variable: Variable, change: (old: Value) => Value): Value {
  const old = variable.get();
  variable.set(change(old));
  return old;
}

function compareAndExchange(variable: Variable, expected: Value, value: Value): Value {
  return exchange(variable, (old) => (old === expected ? value : old));
}

function compareAndSet(variable: Variable, expected: Value, value: Value): boolean {
  return compareAndExchange(variable, expected, value) === expected;
}

/** Unsafe knows a field by its place in this list, and an element by its index. */
const offsets: Field[] = [];

function fieldNamed(mirror: JavaObject, name: JavaString): Field {
  const field = resolveField(mirrored(mirror), textOf(name));
  return field.flags & ACC_STATIC || field.owner.inProgram ? unsupported('reflection') : field;
}

function offsetOf(mirror: JavaObject, name: JavaString): bigint {
  return BigInt(offsets.push(fieldNamed(mirror, name)) - 1);
}

function unsafeAccess(name: string, primitive: string | undefined): StandIns {
  const at = (object: JavaObject | null, offset: bigint): Variable => {
    const component = object?.type.component;
    // The real one can also read memory outside the heap, or four bytes of an array as one int.
    if (!object || (component && component.primitive !== primitive)) unsupported('raw memory');
    return component
      ? elementOf(object as JavaArray, Number(offset))
      : fieldOf(object, offsets[Number(offset)] as Field);
  };
  const onVariable =
    (act: (variable: Variable, ...values: Value[]) => Value) =>
    (_unsafe: JavaObject, object: JavaObject | null, offset: bigint, ...values: Value[]): Value =>
      act(at(object, offset), ...values);
  return {
    [`get${name} get${name}Volatile`]: onVariable((variable) => variable.get()),
    [`put${name} put${name}Volatile`]: onVariable((variable, value) => variable.set(value)),
    [`compareAndSet${name}`]: onVariable(compareAndSet),
    [`compareAndExchange${name}`]: onVariable(compareAndExchange),
  };
}

/** A handle to a field takes the object. A handle to elements takes the array and an index. */
function throughHandle(act: (variable: Variable, ...values: Value[]) => Value): StandIns[string] {
  return ({ field }: JavaObject, holder: JavaObject, ...values: Value[]): Value =>
    act(
      field
        ? fieldOf(holder, field as Field)
        : elementOf(holder as JavaArray, values.shift() as number),
      ...values,
    );
}

const sum = (a: Value, b: Value): Value =>
  typeof a === 'bigint'
    ? BigInt.asIntN(64, a + (b as bigint))
    : ((a as number) + (b as number)) | 0;

const newHandle = (field?: Field): JavaObject =>
  Object.assign(allocate('java/lang/invoke/VarHandle'), { field });

defineNatives({
  'jdk/internal/misc/Unsafe': {
    ...unsafeAccess('Int', 'I'),
    ...unsafeAccess('Long', 'J'),
    ...unsafeAccess('Reference', undefined),
    arrayBaseOffset0: () => 0,
    arrayIndexScale0: () => 1,
    'storeFence loadFence fullFence': doNothing,
    objectFieldOffset1: (_: JavaObject, mirror: JavaObject, name: JavaString) =>
      offsetOf(mirror, name),
    ensureClassInitialized0: (_: JavaObject, mirror: JavaObject) => initialise(mirrored(mirror)),
  },
  // The complement of the length says that all the elements are still to be compared, one by one.
  'jdk/internal/util/ArraysSupport': {
    vectorizedMismatch: (_a: JavaArray, _i: bigint, _b: JavaArray, _j: bigint, length: number) =>
      ~length,
  },
  'java/util/concurrent/atomic/AtomicLong': { VMSupportsCS8: () => true },
  // Its initialiser finds a field by reflection, which only a deserialised Random needs.
  'java/util/Random': {
    '<clinit>': doNothing,
    seedUniquifier: () => BigInt(Math.floor(Math.random() * Number.MAX_SAFE_INTEGER)),
  },
  'java/lang/invoke/MethodHandles': {
    '<clinit>': doNothing,
    'lookup privateLookupIn': () => allocate('java/lang/invoke/MethodHandles$Lookup'),
    arrayElementVarHandle: () => newHandle(),
  },
  'java/lang/invoke/MethodHandles$Lookup': {
    '<clinit>': doNothing,
    ensureInitialized(_: JavaObject, mirror: JavaObject): JavaObject {
      initialise(mirrored(mirror));
      return mirror;
    },
    findVarHandle: (_: JavaObject, mirror: JavaObject, name: JavaString) =>
      newHandle(fieldNamed(mirror, name)),
  },
  'java/lang/invoke/VarHandle': {
    '<clinit> releaseFence acquireFence fullFence storeStoreFence loadLoadFence': doNothing,
    'get getVolatile getAcquire getOpaque': throughHandle((variable) => variable.get()),
    'set setVolatile setRelease setOpaque': throughHandle((variable, value) => variable.set(value)),
    'compareAndSet weakCompareAndSet weakCompareAndSetRelease': throughHandle(compareAndSet),
    compareAndExchange: throughHandle(compareAndExchange),
    getAndSet: throughHandle((variable, value) => exchange(variable, () => value)),
    getAndAdd: throughHandle((variable, value) => exchange(variable, (old) => sum(old, value))),
  },
});
