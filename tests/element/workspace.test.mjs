// The workspace against a model: a list of texts, and the set of mazes whose answers are hidden.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Workspace } from '../../web/state/workspace.ts';
import { CLEAN, EXAMPLE, walled } from '../support/mazes.mjs';

const COUNTS = new Map([
  [CLEAN, 75],
  [EXAMPLE, 8],
  [walled('BBB M11', 'O13 O12'), 1],
]);
const text = fc.constantFrom(...COUNTS.keys(), 'moo', '');
const action = fc.oneof(
  fc.record({ kind: fc.constantFrom('undo', 'redo', 'reveal', 'conceal', 'reload') }),
  fc.record({ kind: fc.constant('replace'), text }),
  fc.record({ kind: fc.constantFrom('stroke', 'cancelled'), text }),
);

test('no text is lost, and an answer is hidden for its own maze alone, whatever is done', () => {
  const actions = fc.array(action, { maxLength: 30, size: 'max' });
  const property = fc.property(fc.boolean(), actions, (hidesAnswers, plan) => {
    const newWorkspace = () =>
      new Workspace({ hidesAnswers: () => hidesAnswers, emit() {}, announce() {} });
    let workspace = newWorkspace();
    workspace.load(CLEAN);
    const versions = [{ text: CLEAN, origin: {} }];
    const hidden = new Set(hidesAnswers ? [CLEAN] : []);
    let [at, drawn] = [0, versions[0]];
    const write = (version) => {
      const hides = version.origin === drawn.origin ? hidden.has(drawn.text) : hidesAnswers;
      if (!COUNTS.has(version.text)) return version;
      if (hides) hidden.add(version.text);
      drawn = version;
      return version;
    };
    const add = (version) => {
      if (version.text === versions[at].text) versions[at] = version;
      else versions.splice(++at, versions.length, version);
    };

    for (const { kind, text } of plan) {
      const now = versions[at];
      if (kind === 'undo' || kind === 'redo') {
        workspace.travel(kind);
        at = Math.max(0, Math.min(at + (kind === 'undo' ? -1 : 1), versions.length - 1));
      } else if (kind === 'reveal') {
        workspace.reveal();
        hidden.delete(now.text);
      } else if (kind === 'conceal') {
        workspace.setHidden(true);
        hidden.add(drawn.text);
      } else if (kind === 'reload') {
        const saved = structuredClone(workspace.save());
        workspace = newWorkspace();
        workspace.restore(saved);
      } else if (kind === 'replace') {
        workspace.replace(text);
        add(write({ text, origin: {} }));
      } else {
        const gesture = {};
        workspace.edit(text, gesture);
        const edited = write({ ...now, text });
        if (kind === 'cancelled') workspace.cancel(gesture);
        else add(edited);
      }

      if (COUNTS.has(versions[at].text)) drawn = versions[at];
      assert.equal(workspace.text.value, versions[at].text);
      assert.equal(workspace.versions.future.length, versions.length - 1 - at);
      const count = hidden.has(drawn.text) ? undefined : COUNTS.get(drawn.text);
      assert.equal(workspace.puzzle.value.answer?.count, count);
    }
  });
  fc.assert(property, { seed: 13, numRuns: 400 });
});
