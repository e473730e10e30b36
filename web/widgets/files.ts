/** Mazes to and from the user's files. */

import { decodeFile, refuseIfTooLong } from '../../src/binding/read.js';
import { MazeError } from '../../src/messages/error.js';
import { formatMaze } from '../../src/model/maze.js';
import type { Tools } from '../state/tools.js';

/** Names the source in a failure to fetch or open it. */
export function loadError(name: string, cause: unknown): MazeError {
  const code = cause instanceof MazeError ? cause.code : 'cannot-load';
  return new MazeError(
    code,
    `Cannot load ${name}. ${cause instanceof Error ? cause.message : cause}`,
  );
}

/** Stops just past the limit, however long the stream. */
export async function readText(stream: ReadableStream<Uint8Array<ArrayBuffer>>): Promise<string> {
  const reader = stream.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let length = 0;
  try {
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      chunks.push(chunk.value);
      length += chunk.value.length;
      refuseIfTooLong(length);
    }
  } finally {
    reader.cancel().catch(() => {});
  }
  return decodeFile(new Uint8Array(await new Blob(chunks).arrayBuffer()));
}

type Receiver = Pick<Tools, 'workspace' | 'afterRender'>;

/** Takes a pasted or opened maze, or the reason that there is none, and brings the outcome into sight. */
export function receiveMaze(tools: Receiver, outcome: string | MazeError): void {
  if (typeof outcome === 'string') tools.workspace.replace(outcome);
  else tools.workspace.refuse(outcome);
  tools.afterRender((root) => {
    // The text box says the count itself.
    const count = root.activeElement?.id === 'text' ? null : root.querySelector('[part=count]');
    const shown = root.querySelector('[part=error]') ?? count;
    requestAnimationFrame(() => shown?.scrollIntoView({ block: 'nearest' }));
  });
}

export async function openFile(receiver: Receiver, file: File): Promise<void> {
  const outcome = await readText(file.stream()).catch((cause) =>
    // What browsers say of a file that they cannot read speaks of the network.
    loadError(
      file.name,
      cause instanceof MazeError ? cause : 'It could not be read. Is it a folder, or was it moved?',
    ),
  );
  receiveMaze(receiver, outcome);
}

export function saveFile(
  name: string,
  contents: BlobPart,
  type = 'application/octet-stream',
): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([contents], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Saves the maze in the contest's form, or a text that is not a whole maze as it stands. */
export function saveMaze({ maze, text }: Tools['workspace']): void {
  saveFile('maze.in', maze ? formatMaze(maze) : text.value);
}
