// Small Java programs for the tests in each browser.

/** `body` begins on line 2. */
export const javaMain = (body, members = '') =>
  `import java.util.*; public class Main { ${members} public static void main(String[] args) throws Exception {\n${body} } }`;

/** It needs the two things that depend on the browser: its stack, and its error for a null. */
export const DEEP_THEN_NULL = {
  source: javaMain(
    'System.out.println(depth(100_000));\nint[][] rows = new int[1][];\nrows[0][0] = 1;',
    'static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }',
  ),
  expected: { stdout: '100000\n', line: 4, message: 'NullPointerException' },
};
