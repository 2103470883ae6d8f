import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { expect } from 'chai';
import { pages } from './manual.js';

const matchesIn = (page, pattern) => [...readFileSync(page, 'utf8').matchAll(pattern)].map((match) => match[1]);
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

test('every link of the manual leads to a page and a heading that exist', () => {
  const broken = pages.flatMap((page) =>
    matchesIn(page, /\]\((?!https?:)([^) ]+)\)/g)
      .filter((link) => {
        const [file, anchor] = link.split('#');
        const target = file ? join(dirname(page), file) : page;
        return (
          !existsSync(target) ||
          (anchor &&
            !matchesIn(target, /^#+ (.*)/gm)
              .map(anchorOf)
              .includes(anchor))
        );
      })
      .map((link) => `${page}: ${link}`),
  );
  expect(broken).to.deep.equal([]);
});

test('the README lists every page', () => {
  expect(matchesIn('README.md', /\]\((docs\/[\w-]+\.md)\)/g)).to.include.members(pages.slice(1));
});
