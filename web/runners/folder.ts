/**
 * Reads the files of the compilers' folder, from a host or from a folder that the user chose.
 *
 * A school's filter may answer with its own page, or with nothing, and still say that all is well.
 * So each file must have the size that index.json gives it. A browser does not tell a script why a
 * request failed, so a message names only the causes that fit what we could see.
 */
import { Obstruction, OTHER_WAYS } from './obstruction.js';
import type { CompilerFile, CompilerIndex } from './protocol.js';

/** It is plain data, so the page can post it to the checker. */
export type Folder =
  | { readonly kind: 'hosted'; readonly address: string }
  | { readonly kind: 'chosen'; readonly files: readonly File[] };

export const INDEX = 'index.json';
export const NONE_PUBLISHED = `This copy of the page has no compilers, so it cannot run programs. Its owner can publish them with the command "maze-tac-toe site". ${OTHER_WAYS}`;

const SILENT_SECONDS = 30;
const FILTER_ADVICE =
  'A school’s web filter may be blocking it: try again, or try another network.';

/** The browser may have cached the wrong answer that it got for these, so we go past its cache. */
const doubted = new Set<string>();

async function whyFetchFailed(url: URL): Promise<string> {
  if (!navigator.onLine)
    return 'The download failed, because you are offline. Connect, and try again.';
  // This request needs no CORS. If it gets through, the connection and the policy are not at fault.
  const signal = AbortSignal.timeout(1000 * SILENT_SECONDS);
  const reached =
    url.origin !== self.origin &&
    (await fetch(url, { mode: 'no-cors', method: 'HEAD', signal }).catch(() => undefined));
  return reached
    ? `${url.host} answered, but did not let this page read the compilers. The site’s owner should check that they are published there, and allow CORS for them (Access-Control-Allow-Origin: *). ${OTHER_WAYS}`
    : `The download failed. Check your connection, and try again. If it keeps failing, a web filter may be blocking ${url.host}, or this site’s Content-Security-Policy may not allow it in connect-src.`;
}

/** It gives undefined if the host says that it has no such file. */
async function fetchFile(
  url: URL,
  stopped: AbortSignal,
  onReceived: (bytes: number) => void,
): Promise<Blob | undefined> {
  const ender = new AbortController();
  const end = (): void => ender.abort();
  let silence = setTimeout(end, 1000 * SILENT_SECONDS);
  let bytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      clearTimeout(silence);
      silence = setTimeout(end, 1000 * SILENT_SECONDS);
      bytes += chunk.length;
      onReceived(bytes);
      controller.enqueue(chunk);
    },
  });
  stopped.throwIfAborted();
  stopped.addEventListener('abort', end);
  let response: Response | undefined;
  try {
    const cache = doubted.has(url.href) ? 'reload' : 'no-cache';
    response = await fetch(url, { cache, signal: ender.signal });
    if (response.ok) return await new Response(response.body?.pipeThrough(counter)).blob();
  } catch {
    stopped.throwIfAborted();
    throw new Obstruction(
      'unreachable',
      response || ender.signal.aborted
        ? 'The download failed before it was complete. Check your connection, and try again.'
        : await whyFetchFailed(url),
    );
  } finally {
    clearTimeout(silence);
    stopped.removeEventListener('abort', end);
  }
  if (response.status === 404) return undefined;
  throw new Obstruction(
    'unreachable',
    `The download failed: ${url.href} gave error ${response.status}. ${FILTER_ADVICE} If that does not help, tell the site’s owner.`,
  );
}

/** Some hosts declare a .gz file's encoding, and the browser has then unpacked it already. */
async function unpack(blob: Blob): Promise<Blob> {
  const [first, second] = new Uint8Array(await blob.slice(0, 2).arrayBuffer());
  if (first !== 0x1f || second !== 0x8b) return blob;
  return new Response(blob.stream().pipeThrough(new DecompressionStream('gzip'))).blob();
}

async function ifWhole(blob: Blob | undefined, file: CompilerFile): Promise<Blob | undefined> {
  const unpacked = blob && (await unpack(blob).catch(() => undefined));
  return unpacked?.size === file.unpackedBytes ? unpacked : undefined;
}

/** A chosen file is known by its name and size, wherever it lies in the folder. */
export function isCopyOf({ path, bytes }: CompilerFile, { name, size }: File): boolean {
  return size === bytes && `/${path}`.endsWith(`/${name}`);
}

export async function readFile(
  folder: Folder,
  file: CompilerFile,
  stopped: AbortSignal,
  onReceived: (bytes: number) => void,
): Promise<Blob> {
  if (folder.kind === 'chosen') {
    const whole = await ifWhole(
      folder.files.find((chosen) => isCopyOf(file, chosen)),
      file,
    );
    if (whole) return whole;
    throw new Obstruction(
      'needs-folder',
      `The file ${file.path} is missing from the folder that you chose, or is damaged. Unzip the site again, and choose its "compilers" folder.`,
    );
  }
  const url = new URL(file.path, folder.address);
  const arrived = await fetchFile(url, stopped, onReceived);
  const whole = await ifWhole(arrived, file);
  if (whole) return whole;
  doubted.add(url.href);
  throw new Obstruction(
    'unreachable',
    arrived
      ? `The download failed: ${arrived.size > 0 ? 'something else' : 'an empty file'} arrived in place of ${url.href}. ${FILTER_ADVICE} If that does not help, reload the page, or ask the site’s owner to upload the "compilers" folder again.`
      : `The download failed: ${url.href} is missing. The site’s owner should upload the whole "compilers" folder again. ${OTHER_WAYS}`,
  );
}

/** It gives undefined for any other file, and for the index of an earlier release. */
export async function parseIndex(blob: Blob): Promise<CompilerIndex | undefined> {
  const index = await new Response(blob).json().catch(() => undefined);
  return Array.isArray(index?.checker) ? index : undefined;
}

export async function fetchIndex(address: string): Promise<CompilerIndex> {
  const url = new URL(INDEX, address);
  const arrived = await fetchFile(url, new AbortController().signal, () => {});
  if (!arrived) throw new Obstruction('absent', NONE_PUBLISHED);
  const index = await parseIndex(arrived);
  if (index) return index;
  doubted.add(url.href);
  throw new Obstruction(
    'unreachable',
    `The download failed: ${url.href} did not give the list of compilers. ${FILTER_ADVICE} Or this site has no compilers for this version of the page, and its owner can publish them with the command "maze-tac-toe site".`,
  );
}
