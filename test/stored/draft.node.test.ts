// Drafts as each version keeps them in IndexedDB. The files are never edited: every later release has to restore them.
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { contentOfDraft, draftOf, draftText, readDraft } from '../../components/editor/document/drafts/stored-draft.js';
import { EditorDocument } from '../../components/runtime.js';

const stored = JSON.parse(readFileSync(new URL('draft-1.json', import.meta.url), 'utf8'));
/** Without `digits`, which version 1 did not store. */
const asJson = (value) => JSON.parse(JSON.stringify(value, (key, each) => (key === 'digits' ? undefined : each)));
const restored = [
  '\uFEFF// The alley',
  '{',
  '\t"name": "Dock", // shown',
  '\t"id": 1234567890123456789,',
  '\t"pace": 1.50,',
  '\t"waves": [2, 3, 1, { "boss": null }],',
  '\t"parent": 1234567890123456789,',
  '}',
  '',
].join('\r\n');

describe('a draft of version 1', () => {
  const store = EditorDocument.fromText(stored.file.text);

  it('is read whole', () => expect(asJson(readDraft(stored))).to.eql(stored));

  it('gives the text of its file with the edits made', () => expect(draftText(readDraft(stored))).to.equal(restored));

  it('gives what a draft of the same edits gives today', () => {
    store.set('/name', 'Dock');
    store.move('/waves/0', '/waves/2');
    store.insert('/waves/-', { boss: null });
    store.rename('/speed', 'pace');
    store.remove('/old');
    store.copy('/id', '/parent');
    const draft = draftOf(store, { ...stored.file, loading: false }, { time: stored.time });
    expect([draft.version, draft.value, draftText(readDraft(structuredClone(draft)))]).to.eql([
      2,
      stored.value,
      restored,
    ]);
  });

  it("gives its value in its file's layout when its edits are damaged", () => {
    const text = draftText(readDraft({ ...stored, edits: stored.edits.slice(0, 2) }));
    expect([EditorDocument.fromText(text).value, text.includes('"Dock", // shown')]).to.eql([stored.value, true]);
  });
});

describe('a draft of version 2', () => {
  const draft = readDraft(JSON.parse(readFileSync(new URL('draft-2.json', import.meta.url), 'utf8')));

  it('gives its text, with the comments on their items and a typed 64-bit id', () =>
    expect(draftText(draft)).to.equal(
      '{\n  "id": 76561198000000001,\n  "foes": [\n    { "hp": 2 }, // orc\n    { "hp": 1 } // bat\n  ]\n}\n',
    ));

  it('knows its tab, its source and the data that it began from', () => {
    const { base } = contentOfDraft(draft);
    expect([draft.tab, draft.source, draft.file.isFromUser]).to.eql(['1798700000000 0.5', 'data:811c9dc5', true]);
    expect(new EditorDocument(base).serialize()).to.include('76561197960287930');
  });
});
