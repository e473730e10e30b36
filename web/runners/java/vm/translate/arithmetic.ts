/** The instructions that work on numbers (§2.11.3 and §2.11.4). Each has its name from chapter 6. */
import {
  d2i,
  d2l,
  divisionByZero,
  l2d,
  l2f,
  ldiv,
  lmul,
  lrem,
  lshl,
  lshr,
  lushr,
} from '../numbers.js';
import type { MethodWriter } from './writer.js';

type Translation = (writer: MethodWriter) => void;
/** From the operands' expressions to the result's. A long is two of each, the low half first. */
type Formula = (...operands: string[]) => string | string[];

/** `takes` has the operands' types. The formula mentions each operand once. */
function plain(takes: string, gives: string, formula: Formula): Translation {
  return (writer) => writer.stack.push(gives, `(${formula(...writer.stack.popAll(takes))})`);
}

/** The formula may mention an operand more than once. */
function reusing(takes: string, gives: string, formula: Formula): Translation {
  return (writer) => {
    const result = [formula(...writer.stack.popAll(takes, 'popSimple'))].flat();
    if (gives === 'J') writer.stack.compute(gives, ...result);
    else writer.stack.push(gives, `(${result})`);
  };
}

function helper(
  takes: string,
  gives: string,
  work: (...operands: number[]) => number,
): Translation {
  return (writer) => {
    if (work === ldiv || work === lrem) writer.noteLine();
    const operands = writer.stack.popAll(takes).join();
    writer.receive(gives, writer.js`${work}(${operands})`);
  };
}

function intDivision(operator: string): Translation {
  return (writer) => {
    const [a, b = ''] = [writer.stack.popSimple('I'), writer.stack.pop('I')].flat().reverse();
    if (!(Number(b) > 0)) {
      writer.noteLine();
      writer.emit(writer.js`if(${b}===0)${divisionByZero}();`);
    }
    writer.stack.push('I', `(${a}${operator}${b}|0)`);
  };
}

function bitwise(name: string, operator: string): Record<string, Translation> {
  return {
    [`i${name}`]: plain('II', 'I', (a, b) => a + operator + b),
    [`l${name}`]: reusing('JJ', 'J', (a, aHigh, b, bHigh) => [
      a + operator + b,
      aHigh + operator + bHigh,
    ]),
  };
}

function floating(name: string, operator: string): Record<string, Translation> {
  return {
    [`f${name}`]: plain('FF', 'F', (a, b) => `Math.fround(${a}${operator}${b})`),
    [`d${name}`]: plain('DD', 'D', (a, b) => a + operator + b),
  };
}

/** The two kinds of comparison differ in what they give for NaN. */
const nanIsLess: Formula = (a, b) => `${a}>${b}?1:${a}===${b}?0:-1`;
const nanIsGreater: Formula = (a, b) => `${a}<${b}?-1:${a}===${b}?0:1`;

export const ARITHMETIC: Readonly<Record<string, Translation>> = {
  iadd: plain('II', 'I', (a, b) => `${a}+${b}|0`),
  isub: plain('II', 'I', (a, b) => `${a}-${b}|0`),
  imul: plain('II', 'I', (a, b) => `Math.imul(${a},${b})`),
  idiv: intDivision('/'),
  irem: intDivision('%'),
  ineg: plain('I', 'I', (a) => `-${a}|0`),
  ishl: plain('II', 'I', (a, b) => `${a}<<${b}`),
  ishr: plain('II', 'I', (a, b) => `${a}>>${b}`),
  iushr: plain('II', 'I', (a, b) => `${a}>>>${b}|0`),

  ladd: reusing('JJ', 'J', (a, aHigh, b, bHigh) => [
    `${a}+${b}|0`,
    `${aHigh}+${bHigh}+((${a}&${b}|(${a}|${b})&~(${a}+${b}|0))>>>31)|0`,
  ]),
  lsub: reusing('JJ', 'J', (a, aHigh, b, bHigh) => [
    `${a}-${b}|0`,
    `${aHigh}-${bHigh}-(${a}>>>0<${b}>>>0?1:0)|0`,
  ]),
  lneg: reusing('J', 'J', (a, aHigh) => [`-${a}|0`, `~${aHigh}+(${a}===0?1:0)|0`]),
  lmul: helper('JJ', 'J', lmul),
  ldiv: helper('JJ', 'J', ldiv),
  lrem: helper('JJ', 'J', lrem),
  lshl: helper('JI', 'J', lshl),
  lshr: helper('JI', 'J', lshr),
  lushr: helper('JI', 'J', lushr),

  ...bitwise('and', '&'),
  ...bitwise('or', '|'),
  ...bitwise('xor', '^'),
  ...floating('add', '+'),
  ...floating('sub', '-'),
  ...floating('mul', '*'),
  ...floating('div', '/'),
  ...floating('rem', '%'),
  fneg: plain('F', 'F', (a) => `-${a}`),
  dneg: plain('D', 'D', (a) => `-${a}`),

  i2l: reusing('I', 'J', (a) => [a, `${a}>>31`]),
  i2f: plain('I', 'F', (a) => `Math.fround(${a})`),
  i2d: plain('I', 'D', (a) => a),
  l2i: plain('J', 'I', (a) => a),
  l2f: helper('J', 'F', l2f),
  l2d: helper('J', 'D', l2d),
  f2i: helper('F', 'I', d2i),
  f2l: helper('F', 'J', d2l),
  f2d: plain('F', 'D', (a) => a),
  d2i: helper('D', 'I', d2i),
  d2l: helper('D', 'J', d2l),
  d2f: plain('D', 'F', (a) => `Math.fround(${a})`),
  i2b: plain('I', 'I', (a) => `${a}<<24>>24`),
  i2c: plain('I', 'I', (a) => `${a}&65535`),
  i2s: plain('I', 'I', (a) => `${a}<<16>>16`),

  lcmp: reusing(
    'JJ',
    'I',
    (a, aHigh, b, bHigh) =>
      `${aHigh}!==${bHigh}?(${aHigh}<${bHigh}?-1:1):${a}===${b}?0:${a}>>>0<${b}>>>0?-1:1`,
  ),
  fcmpl: reusing('FF', 'I', nanIsLess),
  fcmpg: reusing('FF', 'I', nanIsGreater),
  dcmpl: reusing('DD', 'I', nanIsLess),
  dcmpg: reusing('DD', 'I', nanIsGreater),
};
