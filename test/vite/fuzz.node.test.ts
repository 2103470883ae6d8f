import assert from 'node:assert/strict';
import { after, before, it } from 'node:test';
import fc from 'fast-check';
import { EditorDocument } from '../../components/runtime.js';
import { assertClear, garbled, mutated } from '../support/fuzz.js';
import { holds } from '../support/property.js';
import { makeProject } from './project.js';

const TEXT = '\uFEFF{\r\n\t// tuned\r\n\t"hp": 3, "at": [1.50, "é"],\r\n}';
let project, origin;
before(async () => {
  project = makeProject({ 'data/hero.json': TEXT, 'package.json': '{}' });
  ({ origin } = await project.serve());
});
after(() => project.remove());

it('any save writes a file that opens, byte for byte, or is refused with its reason and writes nothing', async () => {
  const urlOf = (path) => `${origin}/@gizmokit/file?${new URLSearchParams({ path })}`;
  const etag = (await fetch(urlOf('/data/hero.json'))).headers.get('etag');
  const anyBody = fc.oneof(garbled(TEXT), mutated({ hp: 3, at: [1, 'é'] }).map(JSON.stringify), fc.uint8Array());
  const anyPath = fc.oneof(
    { weight: 3, arbitrary: fc.constant('/data/hero.json') },
    // Node refuses a longer URL before the plugin sees it.
    { weight: 1, arbitrary: garbled('/data/hero.json').map((path) => path.slice(0, 1000)) },
  );
  const property = fc.asyncProperty(anyPath, anyBody, async (path, body = '') => {
    project.write('data/hero.json', TEXT);
    const response = await fetch(urlOf(path), { method: 'PUT', headers: { origin, 'if-match': etag }, body });
    const reason = await response.text();
    const written = response.ok ? Buffer.from(body).toString() : TEXT;
    assert.deepEqual(project.contentsOf('.'), { 'data/hero.json': written, 'package.json': '{}' });
    if (response.ok) return assert.equal(EditorDocument.fromText(written).serialize(), written);
    assert.ok([400, 403, 404].includes(response.status), `${response.status}: ${reason}`);
    assertClear(reason);
  });
  await holds(property, 100);
});
