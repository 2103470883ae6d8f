import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { parseExactJson, parseJson } from '../../../components/core/load/model/json-text.js';
import { holds } from '../../support/property.js';

describe('reading JSON text', () => {
  it('reads whatever JSON.parse reads, to the same value', () => {
    holds(
      fc.property(fc.json({ stringUnit: 'binary' }), (text) => void expect(parseJson(text)).to.eql(JSON.parse(text))),
    );
  });

  it('takes a BOM, CRLF, tabs, comments and trailing commas', () => {
    expect(parseJson('\uFEFF{\r\n\t// first\r\n\t"a": [1, 2,], /* last */\r\n}')).to.eql({ a: [1, 2] });
  });

  it('names the line, the column and the cause of a syntax error', () => {
    expect(() => parseJson('{\r\n  "a": 1\r\n  "b": 2\r\n}')).to.throw('At line 3, column 3, a comma is missing.');
    expect(() => parseJson("{ 'a': 1 }")).to.throw(
      'At line 1, column 3, this is not JSON. Names and texts need double quotes.',
    );
    expect(() => parseJson('[1e999]')).to.throw('column 2, this number is too large');
    expect(() => parseJson(' \n')).to.throw('It is empty.');
  });

  it('names what stands in the place of JSON', () => {
    expect(() => parseJson('[1, -Infinity]')).to.throw('At line 1, column 5, JSON cannot hold NaN or Infinity.');
    expect(() => parseJson('{\n<<<<<<< HEAD\n"a": 1 }')).to.throw('At line 2, column 1, a merge conflict is not');
    expect(() => parseJson('```json\n{}\n```')).to.throw("Markdown's code fence");
    expect(() => parseJson('<!doctype html>')).to.throw('this is HTML or XML');
  });

  it('refuses a name that appears twice, since a save would drop one', () => {
    expect(() => parseJson('{"a": 1, "a": 2}')).to.throw('column 10, the name "a" appears a second time');
  });

  it('knows the digits of a 64-bit integer, also where a tool wrote it with a point', () => {
    expect(['-76561197960287930', '76561197960287930.0'].map(parseExactJson)).to.eql([
      -76561197960287930n,
      76561197960287930n,
    ]);
  });

  it('keeps a key named __proto__', () => {
    expect(Object.keys(parseJson('{"__proto__": 1}'))).to.eql(['__proto__']);
  });

  it('refuses more than 200 levels', () => {
    expect(parseJson('['.repeat(200) + ']'.repeat(200))).to.have.length(1);
    expect(() => parseJson('['.repeat(100_000))).to.throw('more than 200 levels');
  });
});
