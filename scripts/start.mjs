// npm start [-- --port N]
import { setUpAndBuild } from './lib/build.mjs';

await setUpAndBuild();
process.argv.splice(2, 0, 'serve');
await import(new URL('../dist/cli.js', import.meta.url).href);
