import { expect } from 'chai';
import '../../../../components/elements/button.js';
import '../../../../components/elements/dialogue.js';
import '../../../../components/elements/input.js';
import '../../../../components/elements/menu.js';
import { violationsIn } from '../../../contract/axe.js';
import { chromiumOnly } from '../../../support/browser.js';
import { plugPad, unplugPads } from '../../../support/gamepad.js';
import { afterTest, findAll, focused, mount, nextFrame, part, record, textOf, until } from '../../../support/page.js';
import { holdTime, holdTimers } from '../../../support/time.js';
import { devTools, keyboard, mouse, pictureOf, touch } from '../../../support/user.js';
import { compile, swordStory } from './sword.js';

afterEach(unplugPads);

async function open(attributes = 'speed="0"', beside = '') {
  const input = await mount(`<gz-input><gz-dialogue ${attributes}></gz-dialogue>${beside}</gz-input>`);
  input.value = { actions: { jump: { bindings: ['Space', 'pad:south'] }, pause: { bindings: ['pad:start'] } } };
  await input.ready;
  return input.firstElementChild;
}

async function heard(dialogue) {
  await dialogue.ready;
  return textOf(dialogue.shadowRoot.querySelector('[aria-live]'));
}

const is = (dialogue, state) => dialogue.matches(`:state(${state})`);
const choosing = (dialogue) => until(() => is(dialogue, 'choosing'));
const YES_NO = { choices: ['Yes', 'No'] };

describe('<gz-dialogue>', () => {
  it('queues lines, blocks the game meanwhile, and keeps the last press from it', async () => {
    const dialogue = await open();
    const map = dialogue.inputMap;
    const answers = Promise.all([dialogue.say('One', { speaker: 'Elder' }), dialogue.say('Two', YES_NO)]);
    expect([map.blocked, await heard(dialogue)]).to.eql([true, 'Elder: One']);
    await keyboard.press('Enter');
    expect(await heard(dialogue)).to.equal('Two');
    await keyboard.press('ArrowDown');
    await keyboard.down(' ');
    expect(await answers).to.eql([undefined, 1]);
    map.advance(0.1);
    expect([map.blocked, map.held('jump'), map.pressed('jump'), dialogue.open]).to.eql([false, false, false, false]);
    await keyboard.up(' ');
  });

  it('settles every promise when it is closed, removed, or not on the page', async () => {
    for (const end of [(it) => it.close(), (it) => it.remove(), () => keyboard.press('Escape')]) {
      const dialogue = await open();
      const map = dialogue.inputMap;
      const results = Promise.all([dialogue.say('a', YES_NO), dialogue.play(swordStory()), dialogue.say('b')]);
      await dialogue.ready;
      await end(dialogue);
      expect([await results, map.blocked, dialogue.children.length]).to.eql([[undefined, false, undefined], false, 0]);
    }
    expect(await document.createElement('gz-dialogue').say('a')).to.equal(undefined);
  });

  it('stays through Back when it is required', async () => {
    const dialogue = await open('required speed="0"');
    dialogue.say('Listen.');
    await keyboard.press('Escape');
    expect(dialogue.open).to.equal(true);
  });

  it('shows the rest of the page on the first accept, and goes on at the second', async () => {
    const dialogue = await open('speed="0.001"');
    const said = dialogue.say('Slowly now');
    await dialogue.ready;
    expect(is(dialogue, 'typing')).to.equal(true);
    await mouse.click(part(dialogue, 'base'));
    expect([is(dialogue, 'typing'), dialogue.open]).to.eql([false, true]);
    await mouse.click(part(dialogue, 'base'));
    await said;
  });

  it('types 40 letters a second, and pauses at punctuation', async () => {
    const dialogue = await open('');
    const time = holdTime();
    const letters = record(document, 'gz-letter');
    const after = (seconds) => (time.step(seconds), letters.map(({ letter }) => letter).join(''));
    dialogue.say('한글👍🏽. Go', { speaker: 'Mina' });
    await dialogue.ready;
    expect([0.03, 0.05, 0.25, 0.08].map(after)).to.eql(['한글', '한글👍🏽.', '한글👍🏽.', '한글👍🏽.Go']);
    expect(letters[0].speaker).to.equal('Mina');
  });

  for (const [language, text] of Object.entries({
    en: 'The northernmost watchtower is unguarded tonight',
    ko: '북쪽 끝 망루는 오늘 밤 아무도 지키지 않습니다',
    ar: 'برج المراقبة الشمالي بلا حراسة هذه الليلة يا صديقي',
  })) {
    it(`draws each letter of ${language} where it will stay, and none early`, async () => {
      const style = 'width: 300px; --gz-dialogue-lines: 5; --gz-color-highlight: transparent';
      const dialogue = await open(`lang="${language}" speed="0" style="${style}"`);
      const look = async () => {
        await dialogue.ready;
        for (const each of dialogue.shadowRoot.getAnimations()) each.cancel();
        return pictureOf(part(dialogue, 'text'));
      };
      dialogue.say('');
      const blank = await look();
      dialogue.close();
      dialogue.speed = 40;
      const time = holdTime();
      dialogue.say(text);
      await dialogue.ready;
      time.step(0.2);
      time.step(0.2);
      const partly = await look();
      await keyboard.press('Enter');
      const whole = await look();
      const differs = (a, b) => Math.abs(((a >> 8) & 255) - ((b >> 8) & 255)) > 90;
      const inkOf = (picture) => picture.filter((pixel, at) => differs(pixel, blank[at])).length;
      expect(inkOf(partly) / inkOf(whole)).to.be.within(0.15, 0.85);
      expect(partly.filter((pixel, at) => differs(pixel, blank[at]) && differs(pixel, whole[at]))).to.have.length(0);
    });
  }

  it('puts a long text on pages that are each heard once, under a scale too, and loses no word to a resize', async () => {
    const words = Array.from({ length: 40 }, (_, index) => `word${index}`);
    const pagesOf = async (style, turned = () => {}) => {
      const dialogue = await open(`speed="0" style="width: 420px; ${style}"`);
      const pages = [];
      for (dialogue.say(words.join(' ')); dialogue.open; await keyboard.press('Enter')) {
        pages.push(await heard(dialogue));
        await turned(dialogue);
      }
      return pages;
    };
    const pages = await pagesOf('');
    expect(pages.length).to.be.within(3, 6);
    expect(pages.join(' ')).to.equal(words.join(' '));
    expect(await pagesOf('scale: 0.5')).to.eql(pages);
    const narrowed = await pagesOf('', (dialogue) => ((dialogue.style.width = '300px'), nextFrame().then(nextFrame)));
    expect([...new Set(narrowed.join(' ').split(' '))]).to.eql(words);
  });

  it('lets no held or mashed button pick a choice, until the player pauses or moves', async () => {
    const dialogue = await open();
    const pad = await plugPad();
    holdTimers();
    const answer = dialogue.say('Well?', YES_NO);
    await dialogue.ready;
    await keyboard.press('Enter', ' ', 'Enter');
    await pad.tap('south');
    await mouse.click(part(dialogue, 'button'), { count: 2 });
    await keyboard.down('Enter');
    await pad.tap('down');
    await keyboard.down('Enter');
    await keyboard.up('Enter');
    expect([dialogue.open, textOf(focused())]).to.eql([true, 'No']);
    await pad.tap('south');
    expect(await answer).to.equal(1);
  });

  it('shows markup as typed, and styles nodes by the page', async () => {
    const name = '<img src=x><b>Bo</b>';
    const dialogue = await open('speed="0"', '<style>.gold { color: rgb(255, 200, 0) }</style>');
    const gold = Object.assign(document.createElement('em'), { className: 'gold', textContent: 'gold' });
    dialogue.say([`${name} has `, gold], { speaker: name, choices: [name] });
    expect(await heard(dialogue)).to.equal(`${name}: ${name} has gold`);
    expect(['speaker', 'button'].map((each) => textOf(part(dialogue, each)))).to.eql([name, name]);
    expect([findAll(dialogue, 'img, b'), getComputedStyle(gold).color]).to.eql([[], 'rgb(255, 200, 0)']);
    for (const each of dialogue.shadowRoot.getAnimations()) each.cancel();
    expect(await violationsIn(dialogue)).to.eql([]);
  });

  it('plays an ink story by pad, with a pause menu opened over it', async () => {
    const menu = '<gz-menu action="pause" heading="Paused"><gz-button closes>Resume</gz-button></gz-menu>';
    const dialogue = await open('speed="0"', menu);
    const [pad, story] = [await plugPad(), swordStory()];
    const played = dialogue.play(story);
    expect(await heard(dialogue)).to.equal('Elder: You came back.');
    await pad.tap('start');
    expect(dialogue.nextElementSibling.open).to.equal(true);
    await pad.tap('south');
    expect(await heard(dialogue)).to.equal('Elder: You came back.');
    await pad.tap('south');
    await pad.tap('south');
    await choosing(dialogue);
    await pad.tap('south');
    expect(await heard(dialogue)).to.equal('장로: 검을 받으세요.');
    await pad.tap('south');
    expect([await played, story.variablesState.armed]).to.eql([true, true]);
  });

  it('lies over the menu that it was opened from, keeps its clicks from the game, and gives the focus back', async () => {
    const buttons = '<gz-button>Buy</gz-button><gz-button>Talk</gz-button>';
    const style = 'position: fixed; inset: 0; height: 100%';
    const dialogue = await open(`speed="0" style="${style}"`, `<gz-menu open>${buttons}</gz-menu>`);
    const talk = dialogue.nextElementSibling.lastElementChild;
    talk.addEventListener('click', () => dialogue.say('Hello.'));
    await keyboard.press('ArrowDown', 'Enter');
    expect(await heard(dialogue)).to.equal('Hello.');
    const presses = record(window, 'pointerdown', 'mousedown', 'click');
    await mouse.click(talk);
    expect([dialogue.open, presses, talk.matches(':focus-within')]).to.eql([false, [], true]);
  });

  it('reports a story that fails and bad choices, and goes on with the next line', async () => {
    const dialogue = await open();
    const results = Promise.allSettled([
      dialogue.play(compile('EXTERNAL missing()\n{missing()}')),
      dialogue.play({}),
      dialogue.say('a', { choices: 'Yes' }),
    ]);
    dialogue.say('Next');
    const [failed, shapeless, choices] = (await results).map(({ reason }) => reason.message);
    expect(failed).to.include('missing');
    expect(choices).to.include('"choices" must be a list');
    expect([await heard(dialogue), textOf(part(dialogue, 'error'))]).to.eql(['Next', `play(): ${shapeless}`]);
  });

  chromiumOnly('the DevTools protocol').it(
    'shows a page at once under reduced motion, and works by touch',
    async () => {
      await devTools('Emulation.setEmulatedMedia', { features: [{ name: 'prefers-reduced-motion', value: 'reduce' }] });
      afterTest(() => devTools('Emulation.setEmulatedMedia', { features: [] }));
      const dialogue = await open('speed="0.001"');
      const answers = Promise.all([dialogue.say('One'), dialogue.say('Two', YES_NO)]);
      await dialogue.ready;
      expect(is(dialogue, 'typing')).to.equal(false);
      await touch.tap(part(dialogue, 'text'));
      await choosing(dialogue);
      await touch.tap(findAll(dialogue, 'button')[1]);
      expect(await answers).to.eql([undefined, 1]);
    },
  );
});
