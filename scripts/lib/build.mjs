// The whole build. Each step is skipped when its inputs have not changed.
import { cmakeBuild } from './engine.mjs';
import { whenStale } from './files.mjs';
import { generateModules } from './generate.mjs';
import { buildJava } from './java.mjs';
import { installNpmPackages } from './packages.mjs';
import { runPackaged } from './process.mjs';
import { BUILD_TOOLS, installTools, JDK_17, tryToInstall } from './tools.mjs';

const WASM = 'build/wasm/engine.wasm';

/** @returns {Promise<void>} */
export async function buildEngine() {
  const engine = {
    stamp: 'build/engine.stamp',
    inputs: [
      'src/engine',
      'CMakeLists.txt',
      'cmake',
      'scripts/lib/generate.mjs',
      'scripts/lib/header.mjs',
    ],
    outputs: [WASM, 'build/generated/wasm.ts'],
  };
  await whenStale(engine, () => {
    console.error('Compiling the engine.');
    cmakeBuild({ folder: 'build/wasm', target: 'engine', wasm: true });
    generateModules(WASM);
  });
}

/** @returns {Promise<void>} */
export async function build() {
  await buildEngine();
  const inputs = [
    WASM,
    ...(await buildJava()),
    'src',
    'web',
    'docs',
    'examples',
    '.browserslistrc',
    'scripts/lib',
    'scripts/licences',
    'scripts/manual',
    'package.json',
    'package-lock.json',
    'tsconfig.json',
    'tsconfig.types.json',
  ];
  const outputs = ['index.html', 'maze-tac-toe.js', 'index.js', 'element.js', 'cli.js'].map(
    (name) => `dist/${name}`,
  );
  await whenStale({ stamp: 'build/dist.stamp', inputs, outputs }, async () => {
    console.error('Bundling the page, the package and the command.');
    // Imported late, because esbuild may have been installed only a moment ago.
    const { bundle } = await import('./bundle.mjs');
    await bundle();
    runPackaged('tsc', ['-p', 'tsconfig.types.json']);
    const { writeManifest } = await import('./manifest.mjs');
    writeManifest();
  });
}

/**
 * Installs whatever is missing.
 * @param {import('./tools.mjs').Tool[]} [moreTools]
 * @returns {void}
 */
export function setUp(moreTools = []) {
  installNpmPackages();
  installTools([...BUILD_TOOLS, ...moreTools]);
  tryToInstall([JDK_17]);
}

/** @param {import('./tools.mjs').Tool[]} [moreTools] @returns {Promise<void>} */
export async function setUpAndBuild(moreTools) {
  setUp(moreTools);
  await build();
}
