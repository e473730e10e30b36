// Which C++ programs may have a precompiled header.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { precompiledFor } from '../../web/runners/cpp/precompiled.ts';

test('a header is precompiled only for a program that begins by including it', () => {
  for (const [text, header] of [
    ['#include <bits/stdc++.h>\nint a;', 'bits/stdc++.h'],
    ['/* a\n b */\r\n// c\r\n#pragma once\r\n # include"bits/stdc++.h"\r\n', 'bits/stdc++.h'],
    ['#include <iostream>\n#include <bits/stdc++.h>\n', 'bits/stdc++.h'],
    ['#include <set>\n#include<iostream> // for cin\n#define int long\n', 'iostream'],
    ['// #include <bits/stdc++.h>\n#include <iostream>\n', 'iostream'],
    ['#include <set> /* not\n#include <iostream>\n*/\n', undefined],
    ['// joined \\\n#include <iostream>\n', undefined],
    ['#define NDEBUG\n#include <bits/stdc++.h>\n', undefined],
    ['#ifdef LOCAL\n#include <bits/stdc++.h>\n#endif\n', undefined],
    ['#include <cstdio>\n', undefined],
  ])
    assert.equal(precompiledFor(text)?.header, header, text);
});
