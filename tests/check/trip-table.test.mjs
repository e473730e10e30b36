// The table of programs, each taken on a trip.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { reportAsText } from '../../src/check/diagnose/report-text.ts';
import { javaNames } from '../../src/check/languages/java/names.ts';
import { programIn, readTrip, tripFile } from '../../src/check/trip/trip.ts';
import { scratch } from '../support/command.mjs';
import { runInIde } from '../support/ide.mjs';
import { assertRow, TABLE } from '../support/table.mjs';

const root = scratch();
/** It is done before a better optimiser would pay. */
const JAVAC = 'javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC';

describe('on a trip', { concurrency: 2 }, () => {
  for (const row of TABLE) {
    test(row.name, async () => {
      const { source, language } = row;
      const file = tripFile(source, language);
      assert.equal(programIn(file.text), `${source.trimEnd()}\n`);
      // Half of the Java programs are compiled first.
      const compiled = language === 'java' && row.name.startsWith('students/');
      const { packageName, mainClass } = javaNames(source);
      const main = [packageName, mainClass].filter(Boolean).join('.');
      const command = compiled ? `${JAVAC} -d . *.java && java ${main}` : undefined;
      const output = await runInIde(root, file, language, command);
      const report = await readTrip(output, source, language);
      assertRow(row, report, reportAsText(report));
      assert.ok(output.length < 60_000, `${output.length} characters to copy`);
    });
  }
});
