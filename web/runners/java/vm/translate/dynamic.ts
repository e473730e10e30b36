/**
 * `invokedynamic`. Real Java runs a bootstrap method, which builds the code for the call out of
 * method handles. javac uses three of them, so we write what each would build: a lambda, a
 * concatenation of strings, or a record's method.
 */
import { ACC_PRIVATE, ACC_STATIC, type ClassFile, type ConstantPool } from '../class-file.js';
import { JavaClass, javaName, Method } from '../classes.js';
import { isReference, OBJECT, PRIMITIVES, STRING, signatureOf } from '../descriptors.js';
import { concatenate, literal } from '../strings.js';
import { unsupported } from '../unsupported.js';
import { writeLambda } from './lambdas.js';
import { fieldNamed, getField, instanceOf, invoke, invokeMethod } from './members.js';
import { parametersOf } from './method.js';
import type { MethodWriter } from './writer.js';

export interface CallSite {
  readonly caller: JavaClass;
  readonly pool: ConstantPool;
  readonly name: string;
  readonly descriptor: string;
  /** The bootstrap method's own arguments, as indexes into the constant pool. */
  readonly constants: readonly number[];
}

/** A piece of fixed text, or a value of this type that `push` puts on the stack. */
type Piece = string | { readonly type: string; readonly push: () => void };

function callStatic(writer: MethodWriter, owner: string, name: string, descriptor: string): void {
  invoke(writer, 'invokestatic', { owner, name, descriptor });
}

function writeJoined(writer: MethodWriter, pieces: readonly Piece[]): void {
  const { stack, js } = writer;
  for (const piece of pieces) {
    if (typeof piece === 'string') {
      stack.push(STRING, js`${literal(piece)}`);
      continue;
    }
    const { type, push } = piece;
    push();
    if ('BSI'.includes(type)) stack.push(STRING, `(""+${stack.pop(type)})`);
    else if (type !== 'C') {
      const taken = isReference(type) ? OBJECT : type;
      if (type !== STRING) callStatic(writer, 'java/lang/String', 'valueOf', `(${taken})${STRING}`);
      stack.push(STRING, js`(${stack.pop(STRING).join()}??${literal('null')})`);
    }
  }
  const parts = pieces.map(() => stack.pop(STRING)).reverse();
  writer.receive(STRING, js`${concatenate}([${parts.join()}])`);
}

/** In the recipe, \1 stands for the next argument, and \2 for the next constant. */
function writeConcatenation(writer: MethodWriter, { pool, constants }: CallSite): void {
  const [recipe = '', ...texts] = constants.map((index) => pool.name(index));
  const values = parametersOf(writer.method).map(({ type, variables }) => ({
    type,
    push: () => writer.stack.push(type, ...variables),
  }));
  const pieces: Piece[] = [''];
  for (const unit of recipe) {
    const piece = unit === '\x01' ? values.shift() : unit === '\x02' ? texts.shift() : unit;
    const isMoreText = typeof piece === 'string' && typeof pieces.at(-1) === 'string';
    pieces.push(isMoreText ? `${pieces.pop()}${piece}` : (piece ?? ''));
  }
  writeJoined(writer, pieces.filter(Boolean));
}

function writeRecordMethod(
  writer: MethodWriter,
  { caller, pool, name, constants }: CallSite,
): void {
  const { stack } = writer;
  const components = constants.slice(2).map((index) => {
    const field = fieldNamed(pool.member(index));
    const push = (record = 'l0'): void => {
      stack.push(OBJECT, record);
      getField(writer, field);
    };
    return { field, type: field.descriptor, box: PRIMITIVES[field.descriptor]?.box, push };
  });

  if (name === 'toString') {
    const simpleName = javaName(caller).replace(/^.*[.$]\d*/, '');
    const listed = components.flatMap((component, index) => [
      `${index > 0 ? ', ' : ''}${component.field.name}=`,
      component,
    ]);
    writeJoined(writer, [`${simpleName}[`, ...listed, ']']);
  } else if (name === 'hashCode') {
    stack.push('I', '0');
    for (const { type, box, push } of components) {
      push();
      callStatic(writer, box ?? 'java/util/Objects', 'hashCode', `(${box ? type : OBJECT})I`);
      const [hash, before] = [stack.pop('I'), stack.pop('I')];
      stack.compute('I', `Math.imul(${before},31)+${hash}|0`);
    }
  } else {
    stack.push(OBJECT, 'l1');
    instanceOf(writer, caller);
    writer.emit(`if(${stack.pop('I')}===0)return 0;`);
    for (const { type, box, push } of components) {
      push('l0');
      push('l1');
      if (box) callStatic(writer, box, 'compare', `(${type}${type})I`);
      else callStatic(writer, 'java/util/Objects', 'equals', `(${OBJECT}${OBJECT})Z`);
      writer.emit(`if(${stack.pop('I')}${box ? '!==' : '==='}0)return 0;`);
    }
    stack.push('I', '1');
  }
}

function writerFor(bootstrap: string): (writer: MethodWriter, site: CallSite) => void {
  switch (bootstrap) {
    case 'java/lang/invoke/LambdaMetafactory':
      return writeLambda;
    case 'java/lang/invoke/StringConcatFactory':
      return writeConcatenation;
    case 'java/lang/runtime/ObjectMethods':
      return writeRecordMethod;
    default:
      return unsupported(javaName({ name: bootstrap }));
  }
}

/** A call site is one and the same in a method's two translations. */
const linked = new Map<string, Method>();
/** It owns their methods, so that they are in no stack trace. */
const CALL_SITES = new JavaClass('CallSites', ACC_PRIVATE);

/** The call site becomes a static method of its own, which is written when it is first called. */
export function invokeDynamic(writer: MethodWriter, index: number): void {
  const caller = writer.method.owner;
  const { pool, attribute } = caller.file as ClassFile;
  const { bootstrap, name, descriptor } = pool.callSite(index);
  const key = `${caller.id} ${index}`;
  const method =
    linked.get(key) ??
    new Method(CALL_SITES, { flags: ACC_STATIC | ACC_PRIVATE, name, descriptor });
  linked.set(key, method);
  method.write ??= (body) => {
    const reader = attribute('BootstrapMethods');
    const entries = reader?.table(() => [reader.u2(), ...reader.table(() => reader.u2())]);
    const [handle = 0, ...constants] = entries?.[bootstrap] ?? [];
    writerFor(pool.member(handle).owner)(body, { caller, pool, name, descriptor, constants });
    body.return(signatureOf(descriptor).result);
  };
  invokeMethod(writer, method);
}
