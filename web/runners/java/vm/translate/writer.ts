/**
 * The JavaScript of one method, as it is being written. Its variables are `l0`, `l1`, … for the
 * local variables, `s0`, `s1`, … for the operand stack, `d` for the depth of the call, `pc` for
 * the place that exception handlers go by, and `t` for any value that is needed for a moment.
 */
import { reached, sites } from '../call-stack.js';
import type { Method } from '../classes.js';
import { wide } from '../numbers.js';
import { Operands } from './operands.js';
import { Scope } from './scope.js';

export type Form = 'function' | 'generator';

/** The variables that hold a local variable of this type. */
export function localsAt(index: number, type: string): string[] {
  return type === 'J' ? [`l${index}`, `l${index + 1}`] : [`l${index}`];
}

export class MethodWriter {
  readonly method: Method;
  readonly form: Form;
  readonly scope: Scope;
  readonly js: Scope['js'];
  readonly stack = new Operands((statement) => this.emit(statement));
  /** The local variables that ever hold a reference, as a JavaScript list. */
  references = '[]';
  /** What a return must do first. */
  leaving = '';
  /** The line of the instruction that is being translated. */
  line = -1;
  body = '';
  #notedLine: number | undefined;

  constructor(method: Method, form: Form) {
    this.method = method;
    this.form = form;
    this.scope = new Scope(method.owner.inProgram);
    this.js = this.scope.js;
  }

  emit(statement: string): void {
    this.body += statement;
  }

  /** Comes before anything that can throw or call, so that a stack trace can give the line. */
  noteLine(): void {
    const { method, line } = this;
    if (!method.owner.inProgram || line === this.#notedLine) return;
    this.#notedLine = line;
    this.emit(this.js`${reached}[d]=${sites.push({ method, line }) - 1};`);
  }

  /** At the target of a jump, which may come from any line. */
  forgetLine(): void {
    this.#notedLine = undefined;
  }

  /** Pushes what a call returns. */
  receive(type: string, call: string): void {
    if (type === 'V') this.emit(`${call};`);
    else this.stack.compute(type, call, ...(type === 'J' ? [this.js`${wide}.high`] : []));
  }

  return(type: string): void {
    const [value = '', high] = this.stack.pop(type);
    this.emit(`${this.leaving}${high ? this.js`${wide}.high=${high};` : ''}return ${value};`);
  }
}
