import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { namedFormats } from '../../components/formats/named.js';
import { korean } from '../../components/languages/korean/korean.js';
import { checkMessages, messageTranslator } from '../../components/languages/messages.js';
import { sentencesIn, sourceFiles, wordsOfSchema } from './english.js';

const translate = messageTranslator(new Map(Object.entries(korean.messages)), 'ko');
const isStrings = (file) => /^(?!core).*strings\.ts$/.test(file);

/** Thrown at a programmer's own call, and so never on show. */
const FOR_PROGRAMMERS = [
  /^on\(\) needs/,
  /^The step must/,
  /^A listener cannot/,
  /^The sheet must come from/,
  /^Call waitUntil/,
  /^select\(\) takes/,
  /^Hold one coordinate/,
  /^With a depthRatio of 0/,
  /^facing must be/,
];
/** Pieces that a message is put together from, and CSS. The whole messages have tests below. */
const PIECES = ['The 7', 'The 7 of "7"', 'true or false', 'color(from var(--_7) srgb r g b)'];
/** Names of properties, which start some messages. */
const PROPERTIES = ['image', 'background', 'scale', 'pixelsPerUnit'];
const isForProgrammers = (file) =>
  /^(game\/engines\/|game\/camera\/input\/|core\/overlay\/(own-space|view-point)|vite\/(index|file-endpoint|client-script))/.test(
    file,
  );

describe('every English text has a Korean one', () => {
  it('in each strings.ts', async () => {
    const keysOf = (texts, prefix) =>
      Object.entries(texts ?? {}).flatMap(([key, text]) =>
        typeof text === 'object' ? keysOf(text, `${prefix}.${key}`) : `${prefix}.${key}: ${typeof text}`,
      );
    const [english, translated] = [[], []];
    for (const file of sourceFiles.filter(isStrings)) {
      const { strings, fileStrings } = await import(`../../components/${file}`);
      const [, section] = /section: '(\w+)'/.exec(readFileSync(`components/${file}`, 'utf8'));
      english.push(...keysOf((strings ?? fileStrings)('en'), section));
      translated.push(...keysOf(korean[section], section));
    }
    expect(english).to.include('document.undo: string');
    expect(
      english.filter((key) => !translated.includes(key)),
      'Add these to the texts in korean/areas/',
    ).to.eql([]);
    expect(
      translated.filter((key) => !english.includes(key)),
      'Remove these from the texts in korean/areas/',
    ).to.eql([]);
  });

  it('in the formats', () => {
    const words = [...new Set(wordsOfSchema(namedFormats))];
    expect(words).to.include.members(['Dead Zone', 'Smooth', 'Advanced', 'Goes after a target.']);
    expect(
      words.filter((each) => !korean.labels[each]),
      'Add these to the labels in korean/areas/',
    ).to.eql([]);
  });

  it('in the issues and the errors', () => {
    const latinWords = (text) => text.replace(/\{\w+\}/g, '').match(/[A-Za-z]+/g) ?? [];
    const keptWords = new Set([...PROPERTIES, ...Object.values(korean.messages).flatMap(latinWords)]);
    const isKorean = (text) => /[가-힣]/.test(text) && latinWords(text).every((word) => keptWords.has(word));
    const sentences = sourceFiles
      .filter((file) => !isStrings(file) && !isForProgrammers(file) && !file.startsWith('formats/'))
      .flatMap((file) => sentencesIn(file).map((text) => ({ file, text })))
      .filter(({ text }) => !PIECES.includes(text) && !FOR_PROGRAMMERS.some((pattern) => pattern.test(text)));
    expect(sentences.length).to.be.above(150);
    const untranslated = sentences.filter(({ text }) => !korean.labels[text] && !isKorean(translate(text)));
    expect(
      untranslated.map(({ file, text }) => `${file}: ${text}`),
      'Add these to the messages in korean/areas/',
    ).to.eql([]);
  });
});

describe('a message in Korean', () => {
  it('has only placeholders that its English has', () => {
    expect(() => checkMessages(korean.messages)).not.to.throw();
  });

  for (const [english, expected] of [
    ['Must be at least 3', '3 이상이어야 합니다'],
    ['Must be a number or text, not true', '숫자 또는 텍스트 값이어야 합니다(현재 true)'],
    ['a.json: At line 2, column 5, a comma is missing.', 'a.json: 2행 5열: 쉼표가 빠졌습니다.'],
    ['Must be true or false, not 1', 'true 또는 false 값이어야 합니다(현재 1)'],
    ['The inline JSON: It is empty.', '인라인 JSON: 내용이 비어 있습니다.'],
    ['a.json: /x: Has too few items: the least is 1 (and 2 more)', 'a.json: /x: 항목이 1개 이상 필요합니다 (외 2개)'],
    ['cost: The amount of "gold" must not be negative, but is -5.', 'cost: "gold" 금액: 음수일 수 없습니다(현재 -5).'],
    [
      'The state "a" cannot play. The sheet has no clip "b".',
      '"a" 상태를 재생할 수 없습니다. 시트에 "b" 클립이 없습니다.',
    ],
    // A user's words stay, whatever they look like.
    ['There is no state "It is empty. $& {name}".', '"It is empty. $& {name}" 상태가 없습니다.'],
    ['Pick a sword or a club', 'Pick a sword or a club'],
  ]) {
    it(english, () => expect(translate(english)).to.equal(expected));
  }
});
