/**
 * Stand-ins for the library's native methods, and for a few others that lean on parts of Java which
 * are not here. A stand-in takes the receiver first. Its longs are BigInts, and it may return a
 * JavaScript boolean.
 */
import { ACC_NATIVE, ACC_STATIC } from '../class-file.js';
import type { Callable, Method } from '../classes.js';
import { OBJECT, signatureOf } from '../descriptors.js';
import { fromBigInt, toBigInt } from '../numbers.js';

export type StandIn = (...values: never[]) => unknown;
/** By a method's name, with its descriptor if that is needed. Several may share a key, with spaces. */
export type StandIns = Readonly<Record<string, StandIn>>;

/** These only tell the real machine about a class. */
const INTRODUCTIONS = /^(registerNatives|initIDs|initNative)$/;

const registry = new Map<string, StandIn>();

export const doNothing = (): void => {};

export function defineNatives(classes: Readonly<Record<string, StandIns>>): void {
  for (const [owner, standIns] of Object.entries(classes))
    for (const [names, standIn] of Object.entries(standIns))
      for (const name of names.split(' ')) registry.set(`${owner}.${name}`, standIn);
}

function adapted(standIn: Callable, { flags, descriptor }: Method): Callable {
  const { parameters, result } = signatureOf(descriptor);
  if (![...parameters, result].includes('J') && result !== 'Z') return standIn;
  const types = flags & ACC_STATIC ? parameters : [OBJECT, ...parameters];
  return (...halves) => {
    let at = 0;
    const next = (): number => halves[at++] as number;
    const value = standIn(
      ...types.map((type) => (type === 'J' ? toBigInt(next(), next()) : next())),
    );
    if (result === 'J') return fromBigInt(value as bigint);
    return result === 'Z' ? Number(value) : value;
  };
}

export function nativeFor(method: Method): Callable | undefined {
  const { owner, name, descriptor, flags } = method;
  if (owner.inProgram) return undefined;
  const key = `${owner.name}.${name}`;
  const standIn = registry.get(key + descriptor) ?? registry.get(key);
  if (standIn) return adapted(standIn as Callable, method);
  return flags & ACC_NATIVE && INTRODUCTIONS.test(name) ? doNothing : undefined;
}
