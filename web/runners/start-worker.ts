/** A worker's script must have the page's origin, so one from elsewhere is imported by a blob. */
export function startWorker(script: URL): Worker {
  if (script.origin === self.origin) return new Worker(script, { type: 'module' });
  const importer = new Blob([`import ${JSON.stringify(script)}`], { type: 'text/javascript' });
  return new Worker(URL.createObjectURL(importer), { type: 'module' });
}
