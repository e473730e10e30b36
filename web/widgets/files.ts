/** Mazes to and from the user's files. */

import { decodeFile, refuseIfTooLong } from '../../src/binding/read.js';
import { MazeError } from '../../src/messages/error.js';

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

export function saveMaze(text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  link.download = 'maze.in';
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
