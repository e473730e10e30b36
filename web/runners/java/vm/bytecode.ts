/** Reads a method's Code attribute (§4.7.3) into a list of instructions (chapter 6). */
import { type ConstantPool, Reader, readAttributes } from './class-file.js';

/** Every mnemonic, in the order of the opcodes (chapter 7). */
export const MNEMONICS: readonly string[] = `
  nop aconst_null iconst_m1 iconst_0 iconst_1 iconst_2 iconst_3 iconst_4 iconst_5 lconst_0 lconst_1
  fconst_0 fconst_1 fconst_2 dconst_0 dconst_1 bipush sipush ldc ldc_w ldc2_w
  iload lload fload dload aload iload_0 iload_1 iload_2 iload_3 lload_0 lload_1 lload_2 lload_3
  fload_0 fload_1 fload_2 fload_3 dload_0 dload_1 dload_2 dload_3 aload_0 aload_1 aload_2 aload_3
  iaload laload faload daload aaload baload caload saload
  istore lstore fstore dstore astore istore_0 istore_1 istore_2 istore_3
  lstore_0 lstore_1 lstore_2 lstore_3 fstore_0 fstore_1 fstore_2 fstore_3
  dstore_0 dstore_1 dstore_2 dstore_3 astore_0 astore_1 astore_2 astore_3
  iastore lastore fastore dastore aastore bastore castore sastore
  pop pop2 dup dup_x1 dup_x2 dup2 dup2_x1 dup2_x2 swap
  iadd ladd fadd dadd isub lsub fsub dsub imul lmul fmul dmul idiv ldiv fdiv ddiv irem lrem frem drem
  ineg lneg fneg dneg ishl lshl ishr lshr iushr lushr iand land ior lor ixor lxor iinc
  i2l i2f i2d l2i l2f l2d f2i f2l f2d d2i d2l d2f i2b i2c i2s lcmp fcmpl fcmpg dcmpl dcmpg
  ifeq ifne iflt ifge ifgt ifle if_icmpeq if_icmpne if_icmplt if_icmpge if_icmpgt if_icmple
  if_acmpeq if_acmpne goto jsr ret tableswitch lookupswitch
  ireturn lreturn freturn dreturn areturn return getstatic putstatic getfield putfield
  invokevirtual invokespecial invokestatic invokeinterface invokedynamic
  new newarray anewarray arraylength athrow checkcast instanceof monitorenter monitorexit
  wide multianewarray ifnull ifnonnull goto_w jsr_w`
  .trim()
  .split(/\s+/);

export interface Instruction {
  readonly pc: number;
  readonly line: number;
  /** The general form: `iload_2` is `iload` with the operand 2, and `ldc_w` is `ldc`. */
  name: string;
  /** A constant, a local variable, or an index into the constant pool. */
  operand: number;
  /** The step of `iinc`, or the dimensions of `multianewarray`. */
  count: number;
  /** Where it may jump. A switch has its default first, and then a target for each of its keys. */
  readonly targets: number[];
  readonly keys: number[];
}

export interface ExceptionHandler {
  readonly startPc: number;
  readonly endPc: number;
  readonly handlerPc: number;
  /** Undefined for `finally`. */
  readonly catchType: string | undefined;
}

export interface MethodCode {
  readonly maxLocals: number;
  readonly instructions: readonly Instruction[];
  readonly handlers: readonly ExceptionHandler[];
}

/** Reads what follows an opcode. `start` is where the method's code begins. */
type OperandReader = (instruction: Instruction, reader: Reader, start: number) => unknown;

function readSwitch({ name, pc, targets, keys }: Instruction, reader: Reader, start: number): void {
  reader.at = start + ((pc + 4) & ~3);
  targets.push(pc + reader.s4());
  const isTable = name === 'tableswitch';
  const low = isTable ? reader.s4() : 0;
  const count = isTable ? reader.s4() - low + 1 : reader.s4();
  for (let index = 0; index < count; index++) {
    keys.push(isTable ? low + index : reader.s4());
    targets.push(pc + reader.s4());
  }
}

function readWide(instruction: Instruction, reader: Reader): void {
  instruction.name = MNEMONICS[reader.u1()] ?? '';
  instruction.operand = reader.u2();
  if (instruction.name === 'iinc') instruction.count = reader.s2();
}

type Size = 'u1' | 'u2' | 's1' | 's2';

function operands(first: Size, second?: Size): OperandReader {
  return (instruction, reader) => {
    instruction.operand = reader[first]();
    if (second) instruction.count = reader[second]();
  };
}

/** The first pattern that a mnemonic fits tells its operands. */
const FORMATS: readonly [RegExp, OperandReader][] = [
  [/^bipush$/, operands('s1')],
  [/^sipush$/, operands('s2')],
  [/^(.load|.store|ldc|newarray)$/, operands('u1')],
  [/^iinc$/, operands('u1', 's1')],
  [/^multianewarray$/, operands('u2', 'u1')],
  [/^invoke(interface|dynamic)$/, operands('u2', 'u2')],
  [/^(ldc|get|put|invoke|new|anewarray|checkcast|instanceof)/, operands('u2')],
  [/^goto_w$/, ({ targets, pc }, reader) => targets.push(pc + reader.s4())],
  [/^(if|goto)/, ({ targets, pc }, reader) => targets.push(pc + reader.s2())],
  [/switch$/, readSwitch],
  [/^wide$/, readWide],
];

const OPCODES = MNEMONICS.map((mnemonic) => {
  const [, name = mnemonic, implied = '0'] = /^(.+?)(?:_(m?\d)|2?_w)$/.exec(mnemonic) ?? [];
  const read = FORMATS.find(([pattern]) => pattern.test(mnemonic))?.[1];
  return { name, operand: Number(implied.replace('m', '-')), read };
});

export function readCode(reader: Reader, pool: ConstantPool): MethodCode {
  const [, maxLocals, length] = [reader.u2(), reader.u2(), reader.s4()];
  const start = reader.at;
  const after = new Reader(reader.view, start + length);
  const handlers = after.table(() => {
    const [startPc, endPc, handlerPc, type] = [after.u2(), after.u2(), after.u2(), after.u2()];
    return { startPc, endPc, handlerPc, catchType: type === 0 ? undefined : pool.name(type) };
  });
  const numbers = readAttributes(after, pool)('LineNumberTable');
  const lines = new Map(numbers?.table(() => [numbers.u2(), numbers.u2()] as const));

  const instructions: Instruction[] = [];
  for (let line = -1; reader.at < start + length; ) {
    const pc = reader.at - start;
    const { name = '', operand = 0, read } = OPCODES[reader.u1()] ?? {};
    line = lines.get(pc) ?? line;
    const instruction = { pc, line, name, operand, count: 0, targets: [], keys: [] };
    read?.(instruction, reader, start);
    instructions.push(instruction);
  }
  return { maxLocals, instructions, handlers };
}
