// A draft as version 1 keeps it in IndexedDB. The file is never edited: every later release has to restore it.
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { draftOf, draftText, readDraft } from '../../components/document/drafts/stored-draft.js';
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

  it('has the edits that are stored today', () => {
    store.set('/name', 'Dock');
    store.move('/waves/0', '/waves/2');
    store.insert('/waves/-', { boss: null });
    store.rename('/speed', 'pace');
    store.remove('/old');
    store.copy('/id', '/parent');
    const draft = draftOf(store, { ...stored.file, loading: false }, { time: stored.time });
    expect(asJson(draft)).to.eql({ ...stored, version: 2 });
  });

  it("gives its value in its file's layout when its edits are damaged", () => {
    const text = draftText(readDraft({ ...stored, edits: stored.edits.slice(0, 2) }));
    expect([EditorDocument.fromText(text).value, text.includes('"Dock", // shown')]).to.eql([stored.value, true]);
  });
});
