// npm runs this on `npm install` in a checkout, on `npm pack`, and twice when installing from git.
// It builds if it can, and never installs system packages.

import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { build } from './lib/build.mjs';
import { ROOT, stop } from './lib/process.mjs';
import { BUILD_TOOLS, howToInstall, missingPackages } from './lib/tools.mjs';

// npm clones a git dependency into its cache. The first run there looks like a checkout's; only in
// the second is INIT_CWD the user's project.
const inGitClone = /[\\/]git-clone[^\\/]*[\\/]?$/.test(ROOT);
const installingFromGit = inGitClone && relative(ROOT, process.env.INIT_CWD ?? ROOT) !== '';
const mustBuild = installingFromGit || ['pack', 'publish'].includes(process.env.npm_command ?? '');

const hasPackages = existsSync(join(ROOT, 'node_modules/esbuild'));
const missing = hasPackages ? missingPackages(BUILD_TOOLS) : [];
if (hasPackages && missing.length === 0) await build();
else if (!mustBuild)
  console.error('Not built yet. `npm start` installs what is missing, and builds.');
else if (missing.length > 0) stop(`maze-tac-toe is built from C. ${howToInstall(missing)}`);
else stop('The npm packages are missing. Run:\n\n  npm ci\n');
