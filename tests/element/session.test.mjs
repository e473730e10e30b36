// The session against a model: a list of texts, each with whether its answer may show.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Session } from '../../web/state/session.ts';
import { CLEAN, EXAMPLE, walled } from '../support/mazes.mjs';

const COUNTS = new Map([
  [CLEAN, 75],
  [EXAMPLE, 8],
  [walled('BBB M11', 'O13 O12'), 1],
]);
const text = fc.constantFrom(...COUNTS.keys(), 'moo', '');
const action = fc.oneof(
  fc.record({ kind: fc.constantFrom('undo', 'redo', 'reveal', 'reload') }),
  fc.record({ kind: fc.constant('replace'), text }),
  fc.record({
    kind: fc.constantFrom('stroke', 'cancelled'),
    texts: fc.array(text, { maxLength: 3 }),
  }),
);

const newSession = () => new Session({ hideAnswer: true, requestUpdate() {} }, { follow() {} });

test('no text is lost, and no answer shows unasked, whatever is done', () => {
  const property = fc.property(fc.array(action, { maxLength: 30, size: 'max' }), (actions) => {
    let session = newSession();
    session.load(CLEAN);
    const versions = [{ text: CLEAN, shown: false }];
    let at = 0;
    const add = (version) => versions.splice(++at, versions.length, version);

    for (const { kind, text, texts } of actions) {
      const now = versions[at];
      if (kind === 'undo' || kind === 'redo') {
        session.travel(kind);
        at = Math.max(0, Math.min(at + (kind === 'undo' ? -1 : 1), versions.length - 1));
      } else if (kind === 'reveal') {
        session.reveal(null);
        now.shown ||= COUNTS.has(now.text);
      } else if (kind === 'reload') {
        const saved = structuredClone(session.save());
        session = newSession();
        session.restore(saved);
      } else if (kind === 'replace') {
        session.replace(text);
        if (text === now.text) now.shown = false;
        else add({ text, shown: false });
      } else {
        const gesture = {};
        for (const each of texts) session.edit(each, gesture);
        if (kind === 'cancelled') session.cancel(gesture);
        else if (texts.length > 0 && texts.at(-1) !== now.text) add({ ...now, text: texts.at(-1) });
      }

      const { workspace } = session;
      const { text: expected, shown } = versions[at];
      assert.equal(workspace.text, expected);
      assert.equal(workspace.history.canRedo, at < versions.length - 1);
      if (!shown) assert.equal(workspace.puzzle.answer, undefined);
      else if (COUNTS.has(expected))
        assert.equal(workspace.puzzle.answer.count, COUNTS.get(expected));
    }
  });
  fc.assert(property, { seed: 13, numRuns: 300 });
});
