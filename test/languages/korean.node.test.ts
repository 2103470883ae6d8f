import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { from, PLACEHOLDER, say, wordingOf } from '../../components/core/model/message.js';
import { EditorDocument } from '../../components/editor/document/model/editor-document.js';
import { namedFormats } from '../../components/formats/named.js';
import { korean } from '../../components/languages/korean/korean.js';
import { checkMessages, messageTranslator } from '../../components/languages/messages.js';
import { messagesIn, sourceFiles, wordsOfSchema } from './english.js';

const translate = messageTranslator(new Map(Object.entries(korean.messages)), new Map(), 'ko');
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
/** CSS that reads like a sentence. */
const isCode = (text) => /^color\(from /.test(text);
const isForProgrammers = (file) =>
  /^(game\/engines\/|game\/camera\/input\/|core\/overlay\/(own-space|view-point)|tweak\/(live|model\/tweak-(call|names))|vite\/(index|file-endpoint|client-script))/.test(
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

  describe('in the issues and the errors', () => {
    const messages = sourceFiles
      .filter((file) => !isStrings(file) && !isForProgrammers(file) && !file.startsWith('formats/'))
      .flatMap((file) => messagesIn(readFileSync(`components/${file}`, 'utf8')).map((each) => ({ file, ...each })))
      .filter(({ text }) => !isCode(text) && !FOR_PROGRAMMERS.some((pattern) => pattern.test(text)));
    const listed = (test) => messages.filter(test).map(({ file, text }) => `${file}: ${text}`);

    it('which are found by their ids and by their words', () => {
      expect(messages.length).to.be.above(150);
      expect(messagesIn("say('No {x}', {}); new Error(`There is no ${x} here.`); f('a-b')")).to.eql([
        { text: 'No {x}', isTemplate: false },
        { text: 'There is no 7 here.', isTemplate: true },
      ]);
    });

    it('of which none is built from a template literal', () => {
      expect(
        listed(({ isTemplate }) => isTemplate),
        'Write these with say()',
      ).to.eql([]);
    });

    it('for each id that has words of its own', () => {
      const hasWords = (text) => /[a-z]/i.test(text.replace(PLACEHOLDER, ''));
      expect(
        listed(
          ({ text, isTemplate }) => !isTemplate && hasWords(text) && !korean.messages[text] && !korean.labels[text],
        ),
        'Add these to the messages in korean/areas/',
      ).to.eql([]);
    });
  });
});

describe('a message in Korean', () => {
  it('has only placeholders that its English has', () => {
    expect(() => checkMessages(korean.messages)).not.to.throw();
  });

  const issueOf = (value, schema) => wordingOf(new EditorDocument(value, { schema }).issues[0]);
  const errorOf = (text) => {
    try {
      EditorDocument.fromText(text);
    } catch (cause) {
      return wordingOf(cause);
    }
  };
  const tooFew = from('/x', issueOf([], { minItems: 1 }));
  const negative = {
    what: say('The amount of "{currency}"', { currency: 'gold' }),
    rule: 'not be negative',
    value: -5,
  };
  const noClip = say('{+sheet} has no clip "{name}".', { sheet: 'The sheet', name: 'b' });

  for (const [message, expected] of [
    [issueOf(1, { minimum: 3 }), '3 이상이어야 합니다'],
    [issueOf(true, { type: ['number', 'string'] }), '숫자 또는 텍스트 값이어야 합니다(현재 true)'],
    [from('a.json', errorOf('[\n 10 2]')), 'a.json: 2행 5열: 쉼표가 빠졌습니다.'],
    [issueOf(1, { type: 'boolean' }), 'true 또는 false 값이어야 합니다(현재 1)'],
    [from('The inline JSON', errorOf('')), '인라인 JSON: 내용이 비어 있습니다.'],
    [
      from('a.json', say('{+message} (and {count} more)', { message: tooFew, count: 2 })),
      'a.json: /x: 항목이 1개 이상 필요합니다 (외 2개)',
    ],
    [
      from('cost', say('{+what} must {+rule}, but is {+value}.', negative)),
      'cost: "gold" 금액: 음수일 수 없습니다(현재 -5).',
    ],
    [
      say('The state "{name}" cannot play. {+cause}', { name: 'a', cause: noClip }),
      '"a" 상태를 재생할 수 없습니다. 시트에 "b" 클립이 없습니다.',
    ],
    // A user's words stay, whatever they look like.
    [
      say('There is no state "{name}".', { name: 'It is empty. $& {name}' }),
      '"It is empty. $& {name}" 상태가 없습니다.',
    ],
    ['Pick a sword or a club', 'Pick a sword or a club'],
    ['Must be a hero of the realm', 'Must be a hero of the realm'],
  ]) {
    it(String(message), () => expect(translate(message)).to.equal(expected));
  }

  it("is matched by pattern where the text and the pattern are a user's", () => {
    const added = new Map([['Needs {count} keys', '열쇠 {count}개 필요']]);
    expect(messageTranslator(added, added, 'ko')(from('a.json', 'Needs 3 keys'))).to.equal('a.json: 열쇠 3개 필요');
  });
});
