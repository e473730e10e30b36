// What SIMD gains: the same sources, built without it.
import { strictEqual } from 'node:assert';
import { build } from 'esbuild';
import { commonOptions } from '../lib/bundle.mjs';
import { cmakeBuild } from '../lib/engine.mjs';
import { wasmSource } from '../lib/generate.mjs';
import { FAMILIES } from './families.mjs';
import { familyMazes, referenceMaze } from './mazes.mjs';
import { load } from './solver.mjs';
import { compare, geometricMean } from './timing.mjs';

/** @type {import('esbuild').Plugin} */
const scalarEngine = {
  name: 'scalar-engine',
  setup(bundler) {
    const contents = wasmSource('build/scalar/engine.wasm');
    bundler.onLoad({ filter: /generated.wasm\.ts$/ }, () => ({ contents, loader: 'ts' }));
  },
};

/** @param {number} seed @returns {Promise<void>} */
export async function benchSimd(seed) {
  cmakeBuild({ folder: 'build/scalar', target: 'engine', wasm: true, settings: ['-DSIMD=OFF'] });
  const outfile = 'build/scalar/api.mjs';
  await build({
    ...commonOptions(),
    plugins: [scalarEngine],
    entryPoints: ['src/api/index.ts'],
    format: 'esm',
    outfile,
  });
  const [scalar, simd] = [await load(outfile), await load('dist/index.js')];

  /** @param {import('./mazes.mjs').Sample[]} mazes @returns {{ 'gain from SIMD': string }} */
  function gain(mazes) {
    const ratios = mazes.map(({ text }) => {
      strictEqual(scalar.solve(text).count, simd.solve(text).count);
      return compare(
        () => scalar.solve(text).count,
        () => simd.solve(text).count,
      ).ratio;
    });
    return { 'gain from SIMD': `${geometricMean(ratios).toFixed(1)}×` };
  }
  const large = familyMazes(1001, seed);
  console.table({
    [referenceMaze().name]: gain([referenceMaze()]),
    '25×25, all families': gain(familyMazes(25, seed)),
    '1001×1001, ordinary families': gain(large.filter(({ name }) => name in FAMILIES)),
    '1001×1001, hard families': gain(large.filter(({ name }) => !(name in FAMILIES))),
  });
}
