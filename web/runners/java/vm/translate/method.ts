/**
 * Translates a method into a JavaScript function, which the browser then compiles like any other.
 * It goes through the instructions once, in order, opening and closing blocks as it comes to them.
 */
import { type Instruction, type MethodCode, readCode } from '../bytecode.js';
import { calls, frameBytes, goDeeper } from '../call-stack.js';
import { ACC_STATIC, type ConstantPool } from '../class-file.js';
import { type Callable, javaName, type Method } from '../classes.js';
import { isReference, OBJECT, signatureOf, slotsOf } from '../descriptors.js';
import { asThrowable, handlerFor } from '../exceptions.js';
import { heap, showLocals } from '../heap.js';
import { Unsupported, unsupported } from '../unsupported.js';
import { type Block, blocksOf } from './blocks.js';
import { INSTRUCTIONS } from './instructions.js';
import { type Form, localsAt, MethodWriter } from './writer.js';

const COMPARISONS: Readonly<Record<string, string>> = {
  eq: '===',
  ne: '!==',
  lt: '<',
  ge: '>=',
  gt: '>',
  le: '<=',
};
const NO_CODE: MethodCode = { maxLocals: 0, instructions: [], handlers: [] };

export interface Parameter {
  readonly type: string;
  readonly variables: readonly string[];
}

/** The receiver comes first, if there is one. */
export function parametersOf({ flags, descriptor }: Method): Parameter[] {
  let index = 0;
  return [...(flags & ACC_STATIC ? [] : [OBJECT]), ...signatureOf(descriptor).parameters].map(
    (type) => {
      index += slotsOf(type);
      return { type, variables: localsAt(index - slotsOf(type), type) };
    },
  );
}

/** The test of a conditional jump, such as `ifeq` or `if_icmplt`. */
function condition({ stack }: MethodWriter, name: string): string {
  if (name.endsWith('null')) return `${stack.pop(OBJECT)}${name === 'ifnull' ? '=' : '!'}==null`;
  const right = name.includes('cmp') ? stack.pop('I') : 0;
  return `${stack.pop('I')}${COMPARISONS[name.slice(-2)]}${right}`;
}

/** `jump` gives the statement that goes to a target. */
function writeJump(
  writer: MethodWriter,
  { name, keys, targets: [first = 0, ...others] }: Instruction,
  jump: (target: number) => string,
): void {
  const { stack } = writer;
  const isSwitch = name.endsWith('switch');
  const test = name === 'goto' ? '' : isSwitch ? stack.pop('I').join() : condition(writer, name);
  stack.settleAll();
  const cases = others.map((target, index) => `case ${keys[index]}:${jump(target)}`).join('');
  if (isSwitch) writer.emit(`switch(${test}){${cases}default:${jump(first)}}`);
  else writer.emit(test ? `if(${test})${jump(first)}` : jump(first));
}

/**
 * An instruction that needs a class which we lack stops the run only if it is reached. Returns
 * whether the next instruction can be reached from this one.
 */
function writeInstruction(
  writer: MethodWriter,
  instruction: Instruction,
  pool: ConstantPool,
): boolean {
  const { name } = instruction;
  try {
    (INSTRUCTIONS[name] ?? unsupported(`the instruction ${name}`))(writer, instruction, pool);
    return !/return|athrow/.test(name);
  } catch (error) {
    if (!(error instanceof Unsupported)) throw error;
    // No object can be an instance of a class that is not there.
    if (name === 'instanceof') {
      writer.stack.pop(OBJECT);
      writer.stack.push('I', '0');
      return true;
    }
    writer.noteLine();
    writer.emit(writer.js`throw ${error};`);
    return false;
  }
}

function closing({ js }: MethodWriter, { kind, end }: Block, { handlers }: MethodCode): string {
  if (kind !== 'try') return kind === 'loop' ? 'break}' : '}';
  const isMine = js`${handlerFor}(${handlers},pc,s0)===${end}`;
  return js`}catch(e){s0=${asThrowable}(e);if(!(${isMine}))throw s0;${calls}.depth=d}`;
}

function opening({ kind, start, end }: Block): string {
  return kind === 'loop' ? `L${start}:for(;;){` : `B${end}:${kind === 'try' ? 'try' : ''}{`;
}

/** `atLoop` is a statement for the top of each loop. */
function writeCode(
  writer: MethodWriter,
  code: MethodCode,
  pool: ConstantPool,
  atLoop: string,
): void {
  const { stack } = writer;
  const { instructions, handlers } = code;
  const unopened = blocksOf(code).reverse();
  const open: Block[] = [];
  const targets = new Set(instructions.flatMap((instruction) => instruction.targets));
  const edges = new Set(handlers.flatMap((range) => [range.startPc, range.endPc, range.handlerPc]));
  /** The height of the operand stack at each target. A handler begins with the exception on it. */
  const heights = new Map(handlers.map(({ handlerPc }) => [handlerPc, 1]));
  let reachable = true;

  const closeBlocks = (pc: number): void => {
    for (let last = open.at(-1); last && last.end <= pc; last = open.at(-1))
      writer.emit(closing(writer, open.pop() as Block, code));
  };
  for (const instruction of instructions) {
    const { pc, name } = instruction;
    const isEntered = targets.has(pc) || heights.has(pc);
    if (isEntered && reachable) stack.settleAll();
    closeBlocks(pc);
    if (heights.has(pc)) stack.restart(heights.get(pc) as number);
    reachable ||= heights.has(pc);
    if (isEntered) writer.forgetLine();
    while (unopened.at(-1)?.start === pc) {
      const block = unopened.pop() as Block;
      open.push(block);
      writer.emit(opening(block) + (block.kind === 'loop' ? atLoop : ''));
    }
    if (!reachable) continue;
    if (handlers.length > 0 && (isEntered || edges.has(pc))) writer.emit(`pc=${pc};`);
    writer.line = instruction.line;
    if (instruction.targets.length === 0) reachable = writeInstruction(writer, instruction, pool);
    else {
      writeJump(writer, instruction, (target) => {
        heights.set(target, stack.height);
        return target <= pc ? `continue L${target};` : `break B${target};`;
      });
      reachable = name.startsWith('if');
    }
  }
  closeBlocks(Number.POSITIVE_INFINITY);
}

/** What a method does before its first instruction. `list` is its parameters. */
function entering({ method, form, js }: MethodWriter, code: MethodCode, list: string): string {
  if (!method.owner.inProgram) return code.handlers.length > 0 ? js`d=${calls}.depth;` : '';
  const goesOn = code.instructions.some(({ name }) => name.startsWith('invoke'));
  const tooDeep = js`if(${calls}.depth>=${calls}.limit)return ${goDeeper}(${method},[${list}]);`;
  return js`${goesOn && form === 'function' ? tooDeep : ''}d=++${calls}.depth;`;
}

export function translate(method: Method, form: Form): Callable {
  const { owner, name, attribute, write } = method;
  const writer = new MethodWriter(method, form);
  const { js, stack } = writer;
  const pool = owner.file?.pool as ConstantPool;
  const reader = attribute?.('Code');
  const code = reader ? readCode(reader, pool) : NO_CODE;
  if (!reader && !write) unsupported(`${javaName(owner)}.${name}`);

  const parameters = parametersOf(method);
  const given = parameters.flatMap(({ variables }) => variables);
  const references = new Set([
    ...parameters.flatMap(({ type, variables }) => (isReference(type) ? variables : [])),
    ...code.instructions.flatMap(({ name, operand }) => (name === 'astore' ? `l${operand}` : [])),
  ]);
  writer.references = `[${[...references]}]`;
  const canAllocate = code.instructions.some(({ name }) => /invoke|new/.test(name));
  const show =
    owner.inProgram && canAllocate && references.size > 0
      ? js`if(d<${heap}.askBelow)${showLocals}(d,${writer.references});`
      : '';
  if (owner.inProgram) writer.leaving = js`${calls}.depth=d-1;`;
  writer.emit(entering(writer, code, given.join()) + show);
  if (write) write(writer);
  else writeCode(writer, code, pool, show);

  const numbered = (letter: string, length: number): string[] =>
    Array.from({ length }, (_, index) => letter + index);
  const variables = [...numbered('l', code.maxLocals), ...numbered('s', stack.variableCount)];
  const declared = ['t', 'd', 'pc=0', ...variables.filter((local) => !given.includes(local))];
  // The library's names show in a browser's profiler. A program's never become source.
  const label = owner.inProgram || write ? '' : `_${owner.name}_${name}`.replace(/\W/g, '_');
  const keyword = form === 'generator' ? 'function*' : 'function';
  const translated = writer.scope.define(
    given.join(),
    `var ${declared};${writer.body}`,
    keyword,
    label,
  );
  if (form === 'generator')
    Object.assign(translated.prototype, {
      bytes: frameBytes(code),
      hasHandlers: code.handlers.length > 0,
    });
  return translated;
}
