/** The instructions that name a class, a field or a method (§2.11.5 and §2.11.8). */
import { generatorOf, isYielded, SHOW_LOCALS } from '../call-stack.js';
import {
  ACC_FINAL,
  ACC_INTERFACE,
  ACC_NATIVE,
  ACC_PRIVATE,
  ACC_STATIC,
  ACC_VOLATILE,
  type MemberReference,
} from '../class-file.js';
import {
  type Field,
  type JavaClass,
  loadClass,
  Method,
  resolveField,
  resolveMethod,
} from '../classes.js';
import { OBJECT, signatureOf } from '../descriptors.js';
import { failedCast, nullPointer } from '../exceptions.js';
import { findVirtual, initialise, link, linkVirtual, selectorOf, testType } from '../linking.js';
import { cloneArray, constructorOf, staticsOf } from '../objects.js';
import { runWaitingThreads } from '../threads.js';
import type { MethodWriter } from './writer.js';

export type InvokeInstruction =
  'invokestatic' | 'invokespecial' | 'invokevirtual' | 'invokeinterface';

export function numberLiteral(value: number): string {
  if (Object.is(value, -0)) return '(-0)';
  return value < 0 ? `(${value})` : String(value);
}

/** The program's classes are initialised again for each run, so their code always has to ask. */
function ensureInitialised(writer: MethodWriter, type: JavaClass): void {
  const { owner } = writer.method;
  const isOwn = owner === type || (owner.supertypes.has(type) && !(type.flags & ACC_INTERFACE));
  if (isOwn || (type.initialisation === 'done' && !type.inProgram)) return;
  writer.noteLine();
  writer.emit(writer.js`${type}.ready||${initialise}(${type});`);
}

/** A thread that reads a volatile field may be waiting for another to change it. */
function letOthersRun(writer: MethodWriter, { flags, owner }: Field): void {
  if (flags & ACC_VOLATILE && owner.inProgram) writer.emit(writer.js`${runWaitingThreads}();`);
}

/** `System.out`, `FileDescriptor.out` and their like are final, and yet each run has its own. */
function isSettled({ flags, owner }: Field): boolean {
  const isLasting =
    !owner.inProgram && !/^java\/(lang\/System|io\/FileDescriptor)$/.test(owner.name);
  return isLasting && (flags & ACC_FINAL) !== 0 && owner.initialisation === 'done';
}

export function getStatic(writer: MethodWriter, field: Field): void {
  const { js, stack } = writer;
  const statics = staticsOf(field.owner);
  ensureInitialised(writer, field.owner);
  letOthersRun(writer, field);
  const constant = (value: unknown): string =>
    typeof value === 'number' ? numberLiteral(value) : js`${value ?? 'null'}`;
  if (isSettled(field))
    stack.push(field.descriptor, ...field.keys.map((key) => constant(statics[key])));
  else stack.compute(field.descriptor, ...field.keys.map((key) => js`${statics}.${key}`));
}

function store(writer: MethodWriter, holder: string, { keys }: Field, value: string[]): void {
  for (const [half, key] of keys.entries()) writer.emit(`${holder}.${key}=${value[half]};`);
}

export function putStatic(writer: MethodWriter, field: Field): void {
  ensureInitialised(writer, field.owner);
  store(writer, writer.js`${staticsOf(field.owner)}`, field, writer.stack.pop(field.descriptor));
}

export function getField(writer: MethodWriter, field: Field): void {
  const [object] = writer.stack.pop(OBJECT);
  writer.noteLine();
  letOthersRun(writer, field);
  writer.stack.compute(field.descriptor, ...field.keys.map((key) => `${object}.${key}`));
}

export function putField(writer: MethodWriter, field: Field): void {
  const value = writer.stack.pop(field.descriptor);
  writer.noteLine();
  store(writer, writer.stack.pop(OBJECT).join(), field, value);
}

export function fieldNamed({ owner, name }: MemberReference): Field {
  return resolveField(loadClass(owner), name);
}

export function newInstance(writer: MethodWriter, type: JavaClass): void {
  const { js } = writer;
  ensureInitialised(writer, type);
  writer.noteLine();
  const Instance = type.Instance ?? js`(${type}.Instance??${constructorOf}(${type}))`;
  writer.stack.compute(OBJECT, js`new ${Instance}()`);
}

function isInstance({ js }: MethodWriter, object: string, type: JavaClass): string {
  return js`(${object}.is${type.id}??${testType}(${object},${type}))`;
}

export function instanceOf(writer: MethodWriter, type: JavaClass): void {
  const [object = ''] = writer.stack.pop(OBJECT);
  writer.stack.compute('I', `${object}!==null&&${isInstance(writer, object, type)}?1:0`);
}

export function checkCast(writer: MethodWriter, type: JavaClass): void {
  const [object = ''] = writer.stack.pop(OBJECT);
  writer.noteLine();
  // The first test is enough for most casts, and is the only quick one for arrays.
  const fits = writer.js`${object}.type===${type}||${isInstance(writer, object, type)}`;
  writer.emit(writer.js`${object}===null||${fits}||${failedCast}(${object},${type});`);
  writer.stack.push(OBJECT, object);
}

/** A variable handle's methods take whatever they are given (§2.9.3), so each call has its own. */
function methodNamed(
  { owner, name, descriptor }: MemberReference,
  kind: InvokeInstruction,
): Method {
  const type = loadClass(owner);
  if (owner === 'java/lang/invoke/VarHandle' && kind === 'invokevirtual')
    return new Method(type, { flags: ACC_NATIVE | ACC_FINAL, name, descriptor });
  return resolveMethod(type, name + descriptor);
}

/** Calls a method that is known already, with the arguments that are on the stack. */
export function invokeMethod(writer: MethodWriter, method: Method, isVirtual = false): void {
  const { js } = writer;
  const { parameters, result } = signatureOf(method.descriptor);
  const values = writer.stack.popAll(
    method.flags & ACC_STATIC ? parameters : [OBJECT, ...parameters],
  );
  const [receiver = '', list] = [values[0], values.join()];
  const mayBeNull = !(method.flags & ACC_STATIC) && method.name !== '<init>';
  const isThis = receiver === 'l0' && !(writer.method.flags & ACC_STATIC);
  writer.noteLine();
  if (mayBeNull && !isVirtual && !isThis) writer.emit(js`if(${receiver}===null)${nullPointer}();`);

  if (writer.form === 'generator') {
    const target = isVirtual
      ? js`${receiver}.m${selectorOf(method)}??${findVirtual}(${receiver},${method})`
      : js`${method}`;
    writer.emit(js`t=${target};if(${isYielded}(t)){t=yield ${generatorOf}(t)(${list});`);
    writer.emit(js`while(t===${SHOW_LOCALS})t=yield ${writer.references}}`);
    writer.emit(js`else t=(t.run??${link}(t))(${list});`);
    writer.receive(result, 't');
    return;
  }
  const target = isVirtual
    ? js`(${receiver}.${selectorOf(method)}??${linkVirtual}(${receiver},${method}))`
    : (method.run ?? js`(${method}.run??${link}(${method}))`);
  writer.receive(result, js`${target}(${list})`);
}

export function invoke(
  writer: MethodWriter,
  kind: InvokeInstruction,
  member: MemberReference,
): void {
  if (member.owner === 'java/lang/Object' && member.name === '<init>') {
    writer.stack.pop(OBJECT);
  } else if (member.owner[0] === '[' && member.name === 'clone') {
    writer.noteLine();
    writer.receive(OBJECT, writer.js`${cloneArray}(${writer.stack.pop(OBJECT).join()})`);
  } else {
    const method = methodNamed(member, kind);
    if (kind === 'invokestatic') ensureInitialised(writer, method.owner);
    const isFixed = method.flags & (ACC_PRIVATE | ACC_FINAL) || method.owner.flags & ACC_FINAL;
    invokeMethod(writer, method, !isFixed && kind !== 'invokestatic' && kind !== 'invokespecial');
  }
}
