import assert from 'node:assert/strict';
import { test } from 'node:test';
import { excuseDeepCalls, OurLimit } from '../../web/runners/checker/runner.ts';
import { gnuExtension, widened } from '../../web/runners/cpp/differences.ts';

test("an error is our compiler's limit only if the first one names what GCC alone has", () => {
  const error = (message) => `solution.cpp:7:3: error: ${message}\n`;
  for (const message of [
    "'ext/pb_ds/assoc_container.hpp' file not found",
    "use of undeclared identifier '__gcd'",
    "no member named '_Find_first' in 'std::bitset<9>'",
    'variable-sized object may not be initialized',
  ])
    assert.match(gnuExtension(error(message)), /^Line 7 needs a GNU extension/);
  for (const output of [
    error("expected ';' after expression") + error("use of undeclared identifier '__gcd'"),
    error("'bits/stdc+.h' file not found"),
    error("use of undeclared identifier 'visited'"),
    'wasm-ld: error: program.o: undefined symbol: solve()',
  ])
    assert.equal(gnuExtension(output), undefined, output);
});

test('widening makes each long 64 bits, and touches nothing else', () => {
  assert.equal(
    widened('unsigned long int a = 1UL << 40, b = LONG_MAX; printf("%ld", 0x1fL);'),
    'unsigned long long int a = 1ULL << 40, b = LLONG_MAX; printf("%lld", 0x1fLL);',
  );
  const untouched = 'long long along = 1LL; long double d = 1.5L; // long\nputs("long %lld");';
  assert.equal(widened(untouched), untouched);
});

test('a stack overflow is excused only on a maze where a right search can be that deep', () => {
  const corridor = '5\n###############\n###BBBM11...###\n';
  assert.doesNotThrow(() => excuseDeepCalls(corridor, 6));
  assert.throws(() => excuseDeepCalls(corridor, 5), OurLimit);
});
