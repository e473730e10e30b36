/** Reads a class file (JVM Specification, chapter 4). It comes from javac, so nothing is verified. */

export const ACC_PUBLIC = 0x0001;
export const ACC_PRIVATE = 0x0002;
export const ACC_PROTECTED = 0x0004;
export const ACC_STATIC = 0x0008;
export const ACC_FINAL = 0x0010;
export const ACC_SUPER = 0x0020;
export const ACC_VOLATILE = 0x0040;
export const ACC_NATIVE = 0x0100;
export const ACC_INTERFACE = 0x0200;
export const ACC_ABSTRACT = 0x0400;

const CONSTANT_Utf8 = 1;
const CONSTANT_Integer = 3;
const CONSTANT_Float = 4;
const CONSTANT_Long = 5;
const CONSTANT_Double = 6;
const CONSTANT_Class = 7;
const CONSTANT_MethodHandle = 15;
/** The bytes that follow each tag in the constant pool. A Utf8 entry gives its own length. */
const CONSTANT_BYTES = [0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2];
const MAGIC_AND_VERSION_BYTES = 8;

/** Reads big-endian numbers, one after another. */
export class Reader {
  readonly view: DataView;
  at: number;

  constructor(view: DataView, at: number) {
    this.view = view;
    this.at = at;
  }

  u1(): number {
    return this.view.getUint8(this.at++);
  }

  u2(): number {
    return (this.u1() << 8) | this.u1();
  }

  s1(): number {
    return (this.u1() << 24) >> 24;
  }

  s2(): number {
    return (this.u2() << 16) >> 16;
  }

  s4(): number {
    return (this.u2() << 16) | this.u2();
  }

  /** Reads a count, and then that many items. */
  table<Item>(read: () => Item): Item[] {
    const items: Item[] = [];
    for (let count = this.u2(); count > 0; count--) items.push(read());
    return items;
  }
}

/** A field or a method, as an instruction names it. */
export interface MemberReference {
  readonly owner: string;
  readonly name: string;
  readonly descriptor: string;
}

/** What `ldc` can load (§4.4). */
export type Constant =
  | { readonly kind: 'I' | 'F' | 'D'; readonly value: number }
  | { readonly kind: 'J'; readonly value: bigint }
  | { readonly kind: 'string' | 'class'; readonly value: string };

/** Most entries are never asked for, so each is read only when it is. */
export class ConstantPool {
  readonly #view: DataView;
  /** Where each entry's contents begin, just after its tag. */
  readonly #offsets = [0];
  readonly #texts: string[] = [];

  constructor(reader: Reader) {
    this.#view = reader.view;
    for (const count = reader.u2(); this.#offsets.length < count; ) {
      const tag = reader.u1();
      this.#offsets.push(reader.at);
      const bytes = tag === CONSTANT_Utf8 ? reader.u2() : (CONSTANT_BYTES[tag] ?? 0);
      reader.at += bytes;
      if (tag === CONSTANT_Long || tag === CONSTANT_Double) this.#offsets.push(0);
    }
  }

  /** Class files use a modified UTF-8 (§4.4.7), which TextDecoder does not know. */
  utf8(index: number): string {
    if (this.#texts[index] !== undefined) return this.#texts[index];
    const reader = this.#entry(index);
    const rest = (): number => reader.u1() & 0x3f;
    const units: number[] = [];
    for (const end = reader.u2() + reader.at; reader.at < end; ) {
      const first = reader.u1();
      if (first < 0x80) units.push(first);
      else if (first < 0xe0) units.push(((first & 0x1f) << 6) | rest());
      else units.push(((first & 0x0f) << 12) | (rest() << 6) | rest());
    }
    this.#texts[index] = textOfUnits(units);
    return this.#texts[index];
  }

  /** The text of a Class, a String or a MethodType entry. */
  name(index: number): string {
    return this.utf8(this.#entry(index).u2());
  }

  /** Of a Fieldref, a Methodref, an InterfaceMethodref, or a MethodHandle that points at one. */
  member(index: number): MemberReference {
    const reader = this.#entry(index);
    if (this.#tag(index) !== CONSTANT_MethodHandle)
      return { owner: this.name(reader.u2()), ...this.#nameAndType(reader.u2()) };
    reader.at++;
    return this.member(reader.u2());
  }

  referenceKind(handle: number): number {
    return this.#entry(handle).u1();
  }

  callSite(index: number): { bootstrap: number; name: string; descriptor: string } {
    const reader = this.#entry(index);
    return { bootstrap: reader.u2(), ...this.#nameAndType(reader.u2()) };
  }

  constant(index: number): Constant {
    const { view, at } = this.#entry(index);
    switch (this.#tag(index)) {
      case CONSTANT_Integer:
        return { kind: 'I', value: view.getInt32(at) };
      case CONSTANT_Float:
        return { kind: 'F', value: view.getFloat32(at) };
      case CONSTANT_Long:
        return { kind: 'J', value: view.getBigInt64(at) };
      case CONSTANT_Double:
        return { kind: 'D', value: view.getFloat64(at) };
      case CONSTANT_Class:
        return { kind: 'class', value: this.name(index) };
      default:
        return { kind: 'string', value: this.name(index) };
    }
  }

  #nameAndType(index: number): { name: string; descriptor: string } {
    const reader = this.#entry(index);
    return { name: this.utf8(reader.u2()), descriptor: this.utf8(reader.u2()) };
  }

  #entry(index: number): Reader {
    return new Reader(this.#view, this.#offsets[index] ?? 0);
  }

  #tag(index: number): number {
    return this.#view.getUint8((this.#offsets[index] ?? 0) - 1);
  }
}

/** A call takes only so many arguments, so a long text is made in pieces. */
export function textOfUnits(units: readonly number[]): string {
  const piece = 1024;
  let text = '';
  for (let at = 0; at < units.length; at += piece)
    text += String.fromCharCode(...units.slice(at, at + piece));
  return text;
}

/** Gives a reader at the start of the attribute of that name (§4.7), if there is one. */
export type Attributes = (name: string) => Reader | undefined;

export function readAttributes(reader: Reader, pool: ConstantPool): Attributes {
  const found = reader.table(() => {
    const [name, length] = [reader.u2(), reader.s4()];
    reader.at += length;
    return { name, at: reader.at - length };
  });
  return (wanted) => {
    const attribute = found.find(({ name }) => pool.utf8(name) === wanted);
    return attribute && new Reader(reader.view, attribute.at);
  };
}

export interface MemberInfo {
  readonly flags: number;
  readonly name: string;
  readonly descriptor: string;
  readonly attribute: Attributes;
}

export interface ClassFile {
  readonly pool: ConstantPool;
  readonly flags: number;
  readonly superName: string | undefined;
  readonly interfaceNames: readonly string[];
  readonly fields: readonly MemberInfo[];
  readonly methods: readonly MemberInfo[];
  readonly attribute: Attributes;
}

export function readClassFile({ buffer, byteOffset, length }: Uint8Array): ClassFile {
  const reader = new Reader(new DataView(buffer, byteOffset, length), MAGIC_AND_VERSION_BYTES);
  const pool = new ConstantPool(reader);
  const [flags, , superClass] = [reader.u2(), reader.u2(), reader.u2()];
  const member = (): MemberInfo => ({
    flags: reader.u2(),
    name: pool.utf8(reader.u2()),
    descriptor: pool.utf8(reader.u2()),
    attribute: readAttributes(reader, pool),
  });
  return {
    pool,
    flags,
    superName: superClass === 0 ? undefined : pool.name(superClass),
    interfaceNames: reader.table(() => pool.name(reader.u2())),
    fields: reader.table(member),
    methods: reader.table(member),
    attribute: readAttributes(reader, pool),
  };
}
