// Compares the built kit in dist/ with the committed report of its public surface.
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { REPORT_FOLDER, surfaceReport } from '../../scripts/surface/report.mjs';
import { pages } from '../docs/manual.js';

const report = await surfaceReport();
const manual = pages.map((page) => readFileSync(page, 'utf8')).join('\n');
/** The words that the manual sets as code. */
const shown = new Set(
  manual
    .match(/```[^]*?```|`[^`\n]+`/g)
    .flatMap((code) => [...(code.match(/\w+/g) ?? []), ...(code.match(/[\w-]+/g) ?? [])]),
);
const notShown = (text, pattern) =>
  [...new Set([...text.matchAll(pattern)].map(([, name]) => name))].filter((name) => !shown.has(name));

describe('the public surface', () => {
  for (const [name, text] of Object.entries(report)) {
    it(`is as ${name} reports it`, () => {
      const advice = 'If this change is meant, and breaks no program, run `npm run surface` and commit the report';
      expect(text.split('\n'), advice).to.eql(readFileSync(`${REPORT_FOLDER}/${name}`, 'utf8').split(/\r?\n/));
    });
  }

  it('has no export that the manual does not show', () => {
    expect(notShown(report['exports.txt'], /^(?:type )?(\w+)$/gm)).to.eql([]);
  });

  it('has no member of a class that the manual does not show, by its name or its attribute', () => {
    const classes = report['types.txt']
      .split('# reached')[0]
      .match(/^class [^]*?^}$/gm)
      .join('\n');
    const asAttribute = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    const members = notShown(classes, /^ {4}(?:(?:static|readonly|get|set) )*(?!constructor)(\w+)[?:(<]/gm);
    expect(members.filter((name) => !shown.has(asAttribute(name)))).to.eql([]);
  });

  it('has no tag, attribute or event that the manual does not show', () => {
    expect(notShown(report['elements.txt'], /^(?:# <|attribute |event )([\w-]+)/gm)).to.eql([]);
  });

  it('has no `any`', () => {
    expect(report['types.txt'].match(/.*[:<,|=] ?any\b.*/g)).to.equal(null);
  });
});
