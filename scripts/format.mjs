// npm run format
import { cFiles } from './lib/files.mjs';
import { run, runPackaged } from './lib/process.mjs';

run('clang-format', ['-i', ...cFiles()]);
runPackaged('biome', ['check', '--write', '.']);
