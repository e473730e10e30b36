import assert from 'node:assert/strict';
import { test } from 'node:test';
import { withDeepCallsExcused } from '../../web/runners/checker/toolchain.ts';
import { adapted, mended, widened } from '../../web/runners/cpp/adapt.ts';
import { compilerLimit } from '../../web/runners/cpp/differences.ts';

const adapt = (text) => adapted({ dialect: 'c++17', text, headers: [] }).text;

test("an error is our compiler's limit only if the first one names what GCC alone has", () => {
  const error = (message) => `solution.cpp:7:3: error: ${message}\n`;
  for (const message of [
    "'tr1/unordered_map' file not found",
    "implicit instantiation of undefined template '__gnu_pbds::tree<int>'",
    'variable-sized object may not be initialized',
  ])
    assert.match(compilerLimit(error(message), ''), /^Line 7 needs a GNU extension/);
  const argument = error("first parameter of 'main' (argument count) must be of type 'int'");
  assert.match(compilerLimit(argument, ''), /^Line 7 has a main that our compiler cannot start/);
  for (const output of [
    error("expected ';' after expression") + error("unknown type name '__float128'"),
    error("'bits/stdc+.h' file not found"),
    error("use of undeclared identifier 'visited'"),
    error("use of undeclared identifier '__builtin_popcuont'"),
    'wasm-ld: error: program.o: undefined symbol: solve()',
  ])
    assert.equal(compilerLimit(output, ''), undefined, output);
});

test('widening makes each long 64 bits, and touches nothing else', () => {
  assert.equal(
    widened('unsigned long int a = 1UL << 40, b = LONG_MAX; f(0x1fL + stol(s));'),
    'unsigned long long int a = 1ULL << 40, b = LLONG_MAX; f(0x1fLL + stoll(s));',
  );
  assert.equal(widened('ulong f(long x);'), 'unsigned long long f(long long x);');
  for (const untouched of [
    'long long along = 1LL; long double d = 1.5L; // long\nputs("long %lu");',
    'void show(long x); void show(long long x);',
  ])
    assert.equal(widened(untouched), untouched);
});

test("a mend leaves alone what the compiler's complaint is not about", () => {
  const mend = (text, complaint) =>
    mended({ dialect: 'c++17', text, headers: [] }, `solution.cpp:1:1: error: ${complaint}\n`)
      ?.text;
  const power = 'int a[pow(3, 2)]; puts("pow(3, 2)");';
  assert.equal(mend(power, 'variable length array'), 'int a[9.0]; puts("pow(3, 2)");');
  assert.equal(mend(`int pow(int, int); ${power}`, 'variable length array'), undefined);
  const cleared = 'variable-sized object may not be initialized';
  assert.match(mend('int a[n] = {0}; b[1] = {0};', cleared), /memset\(a,.*; b\[1\] = \{0\};$/);
  assert.equal(mend('Node a[n] = {};', cleared), undefined);
});

test('main is given a type only if it has none', () => {
  for (const before of ['', '#define int long long\n', 'int n;\n', 'void f() {} // main() {\n'])
    assert.equal(adapt(`${before}main() {}`), `${before}signed main() {}`);
  for (const typed of ['int main() {}', 'int\nmain() {}', '#include <set>\nint32_t\n\nmain() {}'])
    assert.equal(adapt(typed), typed);
});

test("a name is marked only where GCC's headers would leave it free", () => {
  const uses = 'int count; set<int> s; int n = count + s.count(1); // count';
  assert.equal(
    adapt(`#include <set>\n${uses}`),
    '#include <set>\nint count$; set<int> s; int n = count$ + s.count(1); // count',
  );
  for (const text of [
    `#include <set>\n#include <algorithm>\n${uses}`,
    `#include <bits/stdc++.h>\n${uses}`,
    '#include <iostream>\nstruct S { int count; } s; int n = s.count;',
  ])
    assert.equal(adapt(text), text);
});

test('a stack overflow is excused only on a maze where a right search can be that deep', () => {
  const corridor = '5\n###############\n###BBBM11...###\n';
  const endingAt = (depth) => withDeepCallsExcused({ ending: 'stack' }, corridor, depth).ending;
  assert.deepEqual([6, 5].map(endingAt), ['stack', 'our-limit']);
});
