// npm run format
import { cFiles } from './lib/files.mjs';
import { installNpmPackages } from './lib/packages.mjs';
import { run, runPackaged } from './lib/process.mjs';

installNpmPackages();
run('clang-format', ['-i', ...cFiles()]);
runPackaged('biome', ['check', '--write', '.']);
