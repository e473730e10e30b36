/** What each instruction becomes, but for the jumps. Each has its name from chapter 6. */
import type { Instruction } from '../bytecode.js';
import type { Constant, ConstantPool } from '../class-file.js';
import { arrayClassOf, type JavaClass, loadClass } from '../classes.js';
import { OBJECT } from '../descriptors.js';
import { checkStore, nullPointer, outOfBounds } from '../exceptions.js';
import { halvesOf } from '../numbers.js';
import { arrayBytes, countingBytes, mirrorOf, newArray, newArrays } from '../objects.js';
import { literal } from '../strings.js';
import { ARITHMETIC } from './arithmetic.js';
import { invokeDynamic } from './dynamic.js';
import * as members from './members.js';
import { localsAt, type MethodWriter } from './writer.js';

type Translation = (writer: MethodWriter, instruction: Instruction, pool: ConstantPool) => unknown;

/** The type that the first letter of a mnemonic stands for (§2.11.1). */
const TYPES = { i: 'I', l: 'J', f: 'F', d: 'D', a: OBJECT, b: 'B', c: 'C', s: 'S' };
/** The element types of `newarray`, by its operand. */
const ARRAY_TYPES = '....ZCFDBSIJ';

function pushConstant({ stack, js }: MethodWriter, { kind, value }: Constant): void {
  if (kind === 'string') stack.push(OBJECT, js`${literal(value)}`);
  else if (kind === 'class') stack.push(OBJECT, js`${mirrorOf(loadClass(value))}`);
  else if (kind === 'J') stack.push(kind, ...halvesOf(value).map(members.numberLiteral));
  else stack.push(kind, members.numberLiteral(value as number));
}

function loadElement(writer: MethodWriter, type: string): void {
  const { stack, js } = writer;
  const [[index = ''], [array = '']] = [stack.popSimple('I'), stack.pop(OBJECT)];
  const [element, outside] = [`${array}[${index}]`, js`${outOfBounds}(${array},${index})`];
  writer.noteLine();
  // JavaScript gives undefined for an index that is out of bounds.
  if (type === OBJECT) stack.compute(type, `(t=${element})===undefined?${outside}:t`);
  else if (type === 'J') stack.compute(type, `${element}??${outside}`, `${array}.high[${index}]`);
  else stack.compute(type, `${element}??${outside}`);
}

function storeElement(writer: MethodWriter, type: string): void {
  const { stack, js } = writer;
  const [[low = '', upper], [index = ''], [array = '']] = [
    stack.popSimple(type),
    stack.popSimple('I'),
    stack.pop(OBJECT),
  ];
  writer.noteLine();
  writer.emit(js`if(${index}>>>0>=${array}.length)${outOfBounds}(${array},${index});`);
  if (type === OBJECT && low !== 'null') {
    const surelyFits = js`(t=${array}.type.component)===${loadClass('java/lang/Object')}||t===${low}.type`;
    writer.emit(js`${low}===null||${surelyFits}||${checkStore}(${array},${low});`);
  }
  writer.emit(`${array}[${index}]=${low};${upper ? `${array}.high[${index}]=${upper};` : ''}`);
}

/** Searches make millions of tiny arrays, such as `{row, column}`, so those are made on the spot. */
function allocateArray(writer: MethodWriter, type: JavaClass): void {
  const { js, stack } = writer;
  const [length = ''] = stack.pop('I');
  const primitive = type.component?.primitive;
  writer.noteLine();
  if (!/^\d$/.test(length) || primitive === 'J') {
    writer.receive(OBJECT, js`${newArray}(${type},${length})`);
    return;
  }
  const count = Number(length);
  const elements = Array.from({ length: count }, (_, at) => `t[${at}]=${primitive ? 0 : 'null'};`);
  writer.emit(countingBytes(writer.scope, arrayBytes(type, count)));
  // A browser has several kinds of array. Storing a null first makes this one of the usual kind.
  writer.emit(`t=new Array(${count});${count > 0 ? 't[0]=null;' : ''}${elements.join('')}`);
  writer.emit(js`t.type=${type};t.header=0;`);
  stack.compute(OBJECT, 't');
}

function typed(letter: string, type: string): Record<string, Translation> {
  return {
    [`${letter}const`]: (writer, { operand }) =>
      writer.stack.push(type, members.numberLiteral(operand), ...(type === 'J' ? ['0'] : [])),
    [`${letter}load`]: ({ stack }, { operand }) => stack.push(type, ...localsAt(operand, type)),
    [`${letter}store`]: ({ stack }, { operand }) =>
      stack.assign(localsAt(operand, type), stack.pop(type)),
    [`${letter}aload`]: (writer) => loadElement(writer, type),
    [`${letter}astore`]: (writer) => storeElement(writer, type),
    [`${letter}return`]: (writer) => writer.return(type),
  };
}

function onField(translate: typeof members.getField): Translation {
  return (writer, { operand }, pool) => translate(writer, members.fieldNamed(pool.member(operand)));
}

function onClass(translate: typeof members.checkCast): Translation {
  return (writer, { operand }, pool) => translate(writer, loadClass(pool.name(operand)));
}

const invoke: Translation = (writer, { name, operand }, pool) =>
  members.invoke(writer, name as members.InvokeInstruction, pool.member(operand));

const pushOperand: Translation = ({ stack }, { operand }) =>
  stack.push('I', members.numberLiteral(operand));

/** javac writes no `swap`, and has written no `jsr` or `ret` since Java 6. */
export const INSTRUCTIONS: Readonly<Record<string, Translation>> = {
  ...Object.assign({}, ...Object.entries(TYPES).map(([letter, type]) => typed(letter, type))),
  ...ARITHMETIC,
  nop: () => {},
  aconst_null: ({ stack }) => stack.push(OBJECT, 'null'),
  bipush: pushOperand,
  sipush: pushOperand,
  ldc: (writer, { operand }, pool) => pushConstant(writer, pool.constant(operand)),
  iinc: ({ stack }, { operand, count }) =>
    stack.assign([`l${operand}`], [`l${operand}+${members.numberLiteral(count)}|0`]),
  return: (writer) => writer.return('V'),

  pop: ({ stack }) => stack.pop('I'),
  pop2: ({ stack }) => stack.pop('J'),
  dup: ({ stack }) => stack.duplicate(1, 0),
  dup_x1: ({ stack }) => stack.duplicate(1, 1),
  dup_x2: ({ stack }) => stack.duplicate(1, 2),
  dup2: ({ stack }) => stack.duplicate(2, 0),
  dup2_x1: ({ stack }) => stack.duplicate(2, 1),
  dup2_x2: ({ stack }) => stack.duplicate(2, 2),

  getstatic: onField(members.getStatic),
  putstatic: onField(members.putStatic),
  getfield: onField(members.getField),
  putfield: onField(members.putField),
  new: onClass(members.newInstance),
  checkcast: onClass(members.checkCast),
  instanceof: onClass(members.instanceOf),
  invokevirtual: invoke,
  invokespecial: invoke,
  invokestatic: invoke,
  invokeinterface: invoke,
  invokedynamic: (writer, { operand }) => invokeDynamic(writer, operand),

  newarray: (writer, { operand }) => allocateArray(writer, loadClass(`[${ARRAY_TYPES[operand]}`)),
  anewarray: (writer, { operand }, pool) =>
    allocateArray(writer, arrayClassOf(loadClass(pool.name(operand)))),
  multianewarray(writer, { operand, count }, pool) {
    const type = loadClass(pool.name(operand));
    const lengths = Array.from({ length: count }, () => writer.stack.pop('I')).reverse();
    writer.noteLine();
    writer.receive(OBJECT, writer.js`${newArrays}(${type},[${lengths.join()}])`);
  },
  arraylength(writer) {
    writer.noteLine();
    writer.stack.compute('I', `${writer.stack.pop(OBJECT)}.length`);
  },

  athrow(writer) {
    writer.noteLine();
    writer.emit(writer.js`throw ${writer.stack.pop(OBJECT).join()}??${nullPointer}();`);
  },
  // Threads take turns only where they wait, so a lock has nothing to do.
  monitorenter(writer) {
    writer.noteLine();
    writer.emit(writer.js`${writer.stack.pop(OBJECT).join()}??${nullPointer}();`);
  },
  monitorexit: ({ stack }) => stack.pop(OBJECT),
};
