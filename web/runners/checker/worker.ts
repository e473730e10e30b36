/** Takes jobs from the page, in turn: fetches the compiler, and diagnoses the program. */
import { diagnose } from '../../../src/diagnose/diagnose.js';
import { checkCpp } from '../cpp/runner.js';
import type { Job, Reply, Result, Status } from '../protocol.js';
import { checkPython } from '../python/runner.js';
import { download } from './download.js';
import { OurLimit } from './runner.js';

/** A progress bar needs no more steps. */
const DOWNLOAD_STEPS = 100;

async function check(
  job: Job,
  signal: AbortSignal,
  show: (status: Status) => void,
): Promise<Result> {
  const python = job.language === 'python';
  const starting = { held: [], rule: null };
  let trouble = 'The download failed. Check your connection.';
  try {
    const activity = `Downloading ${python ? 'Python' : 'the compiler'}`;
    let shown = Number.NEGATIVE_INFINITY;
    const files = await download(job.compiler, signal, (done, total) => {
      if (done - shown < total / DOWNLOAD_STEPS) return;
      shown = done;
      show({ ...starting, activity, download: { done, total } });
    });
    trouble = 'The compiler stopped working. This browser may be too old, or short of memory.';
    const report = await (python ? checkPython : checkCpp)({
      ...job,
      download: files,
      signal,
      tell: (activity) => show({ ...starting, activity }),
      diagnose: (program) => diagnose(program, show),
    });
    return { report };
  } catch (error) {
    if (error instanceof OurLimit) return { obstacle: { kind: 'limit', message: error.message } };
    if (!signal.aborted) console.warn(error);
    return { obstacle: { kind: 'broken', message: trouble } };
  }
}

let queue = Promise.resolve();

self.onmessage = ({ data, ports: [port] }: MessageEvent<Job>) => {
  if (!port) return;
  const stop = new AbortController();
  const reply = (message: Reply): void => port.postMessage(message);
  port.onmessage = () => stop.abort();
  queue = queue.then(async () => {
    reply(await check(data, stop.signal, (status) => reply({ status })));
    port.close();
  });
};
