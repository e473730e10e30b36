/** The standard streams, and one folder of files that lasts for one run, all in memory. */
import { raise } from '../exceptions.js';
import { construct, invoke } from '../linking.js';
import { arrayFrom, type JavaArray, type JavaObject } from '../objects.js';
import { type JavaString, textOf } from '../strings.js';
import { defineNatives, doNothing, type StandIn } from './registry.js';

const WORKING_FOLDER = '/work';
/** Bits of what `UnixFileSystem` says about a name. */
const [BA_EXISTS, BA_REGULAR, BA_DIRECTORY] = [1, 2, 4];
const STANDARD_NAMES = ['/dev/stdin', '/dev/stdout', '/dev/stderr'];

export type Destination = 'stdout' | 'stderr' | 'files';

export interface Surroundings {
  readonly input: Uint8Array;
  /** The working folder, by name. The program's own files are added to it. */
  readonly files: Map<string, number[]>;
  /** Hears of every write. An error that it throws ends the run. */
  readonly onWrite: (destination: Destination, bytes: Uint8Array) => void;
}

interface OpenFile {
  readonly bytes: number[];
  readonly destination: Destination;
  position: number;
}

let surroundings: Surroundings;
/** By file descriptor. */
let openFiles: (OpenFile | undefined)[] = [];

export function resetFiles(given: Surroundings): void {
  surroundings = given;
  openFiles = (['files', 'stdout', 'stderr'] as const).map((destination, descriptor) => ({
    bytes: descriptor === 0 ? [...given.input] : [],
    destination,
    position: 0,
  }));
}

const nameOf = (path: JavaString): string => textOf(path).replace(/^(\/work\/)?(\.\/)*/, '');
const descriptorOf = (stream: JavaObject): JavaObject => stream.$fd as JavaObject;

function fileOf(stream: JavaObject): OpenFile {
  return (
    openFiles[descriptorOf(stream).$fd as number] ?? raise('java/io/IOException', 'Stream Closed')
  );
}

function open(stream: JavaObject, path: JavaString, bytes: number[] | undefined): void {
  const file =
    openFiles[STANDARD_NAMES.indexOf(textOf(path))] ?? (bytes && { bytes, destination: 'files' });
  if (!file) raise('java/io/FileNotFoundException', `${textOf(path)} (No such file or directory)`);
  descriptorOf(stream).$fd = openFiles.push({ ...file, position: 0 }) - 1;
}

function openToWrite(stream: JavaObject, path: JavaString, appends: number): void {
  const { files } = surroundings;
  const name = nameOf(path);
  // There are no other folders.
  if (!name.includes('/') && !(appends && files.has(name))) files.set(name, []);
  open(stream, path, files.get(name));
}

function checkRange({ length }: JavaArray, start: number, count: number): void {
  if ((start | count) < 0 || start + count > length) raise('java/lang/IndexOutOfBoundsException');
}

function readBytes(stream: JavaObject, into: JavaArray, start: number, most: number): number {
  checkRange(into, start, most);
  const file = fileOf(stream);
  const bytes = file.bytes.slice(file.position, file.position + most);
  for (const [index, byte] of bytes.entries()) into[start + index] = (byte << 24) >> 24;
  file.position += bytes.length;
  return bytes.length === 0 && most > 0 ? -1 : bytes.length;
}

function write(stream: JavaObject, bytes: Uint8Array): void {
  const file = fileOf(stream);
  surroundings.onWrite(file.destination, bytes);
  if (file.destination === 'files') for (const byte of bytes) file.bytes.push(byte);
}

function attributesOf(_system: JavaObject, { $path }: JavaObject): number {
  const name = nameOf($path as JavaString);
  if (['.', WORKING_FOLDER].includes(name)) return BA_EXISTS | BA_DIRECTORY;
  return surroundings.files.has(name) ? BA_EXISTS | BA_REGULAR : 0;
}

const contentsOf = ({ $path }: JavaObject): number[] | undefined =>
  surroundings.files.get(nameOf($path as JavaString));

/** The method of this name and descriptor in host/NioFiles.java, which goes by way of `java.io`. */
function byStreams(signature: string): Record<string, StandIn> {
  return { [signature]: (...values: unknown[]) => invoke('host/NioFiles', signature, ...values) };
}

const PATH = 'Ljava/nio/file/Path;';
const CHARSET = 'Ljava/nio/charset/Charset;';
const OPTIONS = '[Ljava/nio/file/OpenOption;';

defineNatives({
  'java/io/FileDescriptor': {
    getHandle: () => -1n,
    getAppend: () => false,
    close0(descriptor: JavaObject): void {
      openFiles[descriptor.$fd as number] = undefined;
      descriptor.$fd = -1;
    },
  },
  'java/io/FileCleanable': { 'register unregister <clinit>': doNothing },
  'java/io/FileInputStream': {
    open0: (stream: JavaObject, path: JavaString) =>
      open(stream, path, surroundings.files.get(nameOf(path))),
    read0(stream: JavaObject): number {
      const file = fileOf(stream);
      return file.position < file.bytes.length ? (file.bytes[file.position++] as number) : -1;
    },
    readBytes,
    available0: (stream: JavaObject) => fileOf(stream).bytes.length - fileOf(stream).position,
    length0: (stream: JavaObject) => BigInt(fileOf(stream).bytes.length),
    position0: (stream: JavaObject) => BigInt(fileOf(stream).position),
  },
  'java/io/FileOutputStream': {
    open0: openToWrite,
    'write(IZ)V': (stream: JavaObject, byte: number) => write(stream, Uint8Array.of(byte)),
    writeBytes(stream: JavaObject, from: JavaArray, start: number, count: number): void {
      checkRange(from, start, count);
      write(stream, new Uint8Array((from as unknown as number[]).slice(start, start + count)));
    },
  },
  'java/io/UnixFileSystem': {
    getBooleanAttributes0: attributesOf,
    checkAccess: (_: JavaObject, file: JavaObject) => contentsOf(file) !== undefined,
    getLength: (_: JavaObject, file: JavaObject) => BigInt(contentsOf(file)?.length ?? 0),
    delete0: (_: JavaObject, { $path }: JavaObject) =>
      surroundings.files.delete(nameOf($path as JavaString)),
    createFileExclusively(_: JavaObject, path: JavaString): boolean {
      const isNew = !surroundings.files.has(nameOf(path));
      if (isNew) surroundings.files.set(nameOf(path), []);
      return isNew;
    },
  },
  // The real one reads through a channel, which needs much of an operating system.
  'java/util/Scanner': {
    '<init>(Ljava/io/File;)V'(scanner: JavaObject, file: JavaObject): void {
      const stream = construct('java/io/FileInputStream', '(Ljava/io/File;)V', file);
      invoke('java/util/Scanner', '<init>(Ljava/io/InputStream;)V', scanner, stream);
    },
  },
  'sun/nio/fs/UnixNativeDispatcher': {
    '<clinit>': doNothing,
    getcwd: () => arrayFrom('[B', new TextEncoder().encode(WORKING_FOLDER)),
  },
  'java/nio/file/FileSystems': {
    getDefault: () =>
      invoke('sun/nio/fs/DefaultFileSystemProvider', 'theFileSystem()Ljava/nio/file/FileSystem;'),
  },
  'java/nio/file/Files': {
    ...byStreams(`newInputStream(${PATH}${OPTIONS})Ljava/io/InputStream;`),
    ...byStreams(`newOutputStream(${PATH}${OPTIONS})Ljava/io/OutputStream;`),
    ...byStreams(`writeString(${PATH}Ljava/lang/CharSequence;${CHARSET}${OPTIONS})${PATH}`),
    ...byStreams(`readString(${PATH}${CHARSET})Ljava/lang/String;`),
    ...byStreams(`readAllBytes(${PATH})[B`),
    ...byStreams(`lines(${PATH}${CHARSET})Ljava/util/stream/Stream;`),
    'exists isRegularFile isReadable': (path: JavaObject) =>
      invoke('host/NioFiles', `exists(${PATH})Z`, path),
  },
});
