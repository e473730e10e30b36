/** Fetching a compiler once, with progress, and handing it to the worker that uses it. */
import type { CompilerFile } from '../protocol.js';

export interface Download {
  /** Where its scripts are imported from. */
  readonly folder: string;
  readonly files: Readonly<Record<string, Blob>>;
}

/** What has arrived is kept, so that trying again fetches only the rest. */
const arrived = new Map<string, Blob>();

/** Some hosts declare a .gz file's encoding, and the browser has then unpacked it already. */
async function unpack(blob: Blob): Promise<Blob> {
  const [first, second] = new Uint8Array(await blob.slice(0, 2).arrayBuffer());
  if (first !== 0x1f || second !== 0x8b) return blob;
  return new Response(blob.stream().pipeThrough(new DecompressionStream('gzip'))).blob();
}

async function fetchFile(
  url: URL,
  signal: AbortSignal,
  received: (bytes: number) => void,
): Promise<Blob> {
  const { ok, status, body } = await fetch(url, { signal });
  if (!ok || !body) throw new Error(`The server answered ${status}.`);
  let bytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      bytes += chunk.length;
      received(bytes);
      controller.enqueue(chunk);
    },
  });
  return unpack(await new Response(body.pipeThrough(counter)).blob());
}

export async function download(
  list: readonly CompilerFile[],
  signal: AbortSignal,
  progress: (done: number, total: number) => void,
): Promise<Download> {
  const total = list.reduce((sum, { bytes }) => sum + bytes, 0);
  const files: Record<string, Blob> = {};
  let done = 0;
  for (const { path, bytes } of list) {
    const url = new URL(path, import.meta.url);
    const received = (count: number): void => progress(done + Math.min(count, bytes), total);
    if (!arrived.has(path)) received(0);
    const blob = arrived.get(path) ?? (await fetchFile(url, signal, received));
    arrived.set(path, blob);
    files[path.replace(/^.*\/|\.gz$/g, '')] = blob;
    done += bytes;
  }
  return { folder: new URL('.', new URL(list[0]?.path ?? '', import.meta.url)).href, files };
}

/** Both compilers fetch their own files, and neither can be handed them. This answers instead. */
export function answerFetchesFrom({ files }: Download): void {
  self.fetch = async (url) => {
    const name = String(url).replace(/^.*\//, '');
    const type = name.endsWith('.wasm') ? 'application/wasm' : 'application/octet-stream';
    return new Response(files[name], { headers: { 'Content-Type': type } });
  };
}
