/**
 * What LambdaMetafactory builds: a class with a field for each value that the lambda captures, and
 * one method, which passes those values and its own arguments on to the lambda's body.
 */
import { ACC_FINAL, ACC_PUBLIC, type MemberReference } from '../class-file.js';
import { classOfType, type Field, JavaClass, loadClass } from '../classes.js';
import { isReference, OBJECT, PRIMITIVES, signatureOf } from '../descriptors.js';
import { constructorOf } from '../objects.js';
import { ARITHMETIC } from './arithmetic.js';
import type { CallSite } from './dynamic.js';
import {
  checkCast,
  getField,
  type InvokeInstruction,
  invoke,
  newInstance,
  putField,
} from './members.js';
import { parametersOf } from './method.js';
import type { MethodWriter } from './writer.js';

const REF_newInvokeSpecial = 8;
/** By a method handle's reference kind (§5.4.3.5). */
const INVOCATIONS: Readonly<Record<number, InvokeInstruction>> = {
  5: 'invokevirtual',
  6: 'invokestatic',
  7: 'invokespecial',
  [REF_newInvokeSpecial]: 'invokespecial',
  9: 'invokeinterface',
};
const FLAG_SERIALIZABLE = 1;
const FLAG_MARKERS = 2;
const FLAG_BRIDGES = 4;

let lambdaCount = 0;

function unboxed(type: string): string | undefined {
  return Object.keys(PRIMITIVES).find((letter) => `L${PRIMITIVES[letter]?.box};` === type);
}

/** Casts, boxes, unboxes or widens the value on top of the stack. */
function convert(writer: MethodWriter, from: string, to: string): void {
  if (from === to) return;
  if (isReference(from) && isReference(to)) {
    if (to !== OBJECT) checkCast(writer, classOfType(to));
  } else if (isReference(to)) {
    const owner = PRIMITIVES[from]?.box ?? '';
    invoke(writer, 'invokestatic', { owner, name: 'valueOf', descriptor: `(${from})L${owner};` });
  } else if (isReference(from)) {
    const held = unboxed(from) ?? to;
    const { box: owner = '', name = '' } = PRIMITIVES[held] ?? {};
    checkCast(writer, loadClass(owner));
    invoke(writer, 'invokevirtual', { owner, name: `${name}Value`, descriptor: `()${held}` });
    convert(writer, held, to);
  } else {
    const letter = (type: string): string => ({ J: 'l', F: 'f', D: 'd' })[type] ?? 'i';
    ARITHMETIC[`${letter(from)}2${letter(to)}`]?.(writer);
  }
}

interface Body {
  readonly referenceKind: number;
  readonly member: MemberReference;
  /** The interface's method, with its type variables filled in. */
  readonly instantiated: string;
}

function writeForwarding(writer: MethodWriter, captured: readonly Field[], body: Body): void {
  const { stack, method } = writer;
  const { referenceKind, member } = body;
  const kind = INVOCATIONS[referenceKind] as InvokeInstruction;
  const constructs = referenceKind === REF_newInvokeSpecial;
  const { parameters, result } = signatureOf(member.descriptor);
  const wanted = [...(kind === 'invokestatic' || constructs ? [] : [OBJECT]), ...parameters];
  const instantiated = signatureOf(body.instantiated);
  if (constructs) {
    newInstance(writer, loadClass(member.owner));
    stack.duplicate(1, 0);
  }
  for (const field of captured) {
    stack.push(OBJECT, 'l0');
    getField(writer, field);
  }
  for (const [index, { type, variables }] of parametersOf(method).slice(1).entries()) {
    const [seen = '', taken = ''] = [
      instantiated.parameters[index],
      wanted[captured.length + index],
    ];
    stack.push(type, ...variables);
    convert(writer, type, seen);
    if (!isReference(seen) || !isReference(taken)) convert(writer, seen, taken);
  }
  invoke(writer, kind, member);
  const returned = signatureOf(method.descriptor).result;
  if (returned !== 'V') convert(writer, constructs ? OBJECT : result, returned);
  writer.return(returned);
}

/** Writes the method that makes the lambda's object. */
export function writeLambda(writer: MethodWriter, site: CallSite): void {
  const { caller, pool, name, descriptor } = site;
  const [erased = 0, handle = 0, instantiated = 0, ...extras] = site.constants;
  // After its three arguments, altMetafactory has flags, and a counted list for some of them.
  const nextNumber = (): number => Number(pool.constant(extras.shift() ?? 0).value);
  const flags = extras.length > 0 ? nextNumber() : 0;
  const listFor = (flag: number): string[] =>
    extras.splice(0, flags & flag ? nextNumber() : 0).map((index) => pool.name(index));
  const interfaces = [
    classOfType(signatureOf(descriptor).result).name,
    ...(flags & FLAG_SERIALIZABLE ? ['java/io/Serializable'] : []),
    ...listFor(FLAG_MARKERS),
  ];

  const className = `${caller.name}$$Lambda$${++lambdaCount}`;
  const type = new JavaClass(className, ACC_FINAL, 'java/lang/Object', interfaces);
  const values = parametersOf(writer.method);
  const captured = values.map((value, index) =>
    type.addField({
      flags: 0,
      name: `arg${index}`,
      descriptor: value.type,
      attribute: () => undefined,
    }),
  );
  const body = {
    referenceKind: pool.referenceKind(handle),
    member: pool.member(handle),
    instantiated: pool.name(instantiated),
  };
  for (const form of [pool.name(erased), ...listFor(FLAG_BRIDGES)])
    type.addMethod({ flags: ACC_PUBLIC, name, descriptor: form }).write = (forwarder) =>
      writeForwarding(forwarder, captured, body);

  // A lambda that captures nothing is the same object every time.
  if (values.length === 0) writer.stack.push(OBJECT, writer.js`${new (constructorOf(type))()}`);
  else newInstance(writer, type);
  for (const [index, value] of values.entries()) {
    writer.stack.duplicate(1, 0);
    writer.stack.push(value.type, ...value.variables);
    putField(writer, captured[index] as Field);
  }
}
