import { expect } from 'chai';
import { catchDownloads } from '../support/files.js';
import { chromiumOnly } from '../support/browser.js';
import { find, findAll, focused, mount, part, record, textOf, until, urlOf } from '../support/page.js';
import { useLargeViewport } from '../support/street.js';
import { devTools, keyboard, mouse, offset, touch } from '../support/user.js';
import { create, documentSubjects, editorSubjects, place } from './subjects.js';

const typesOf = (events) => events.map((event) => event.type).join(' ');

for (const { tag, data } of documentSubjects) {
  describe(`<${tag}> and its data`, () => {
    it('has loaded its src when it is ready', async () => {
      const element = await place(create(tag, { src: urlOf(data('first')) }));
      expect([element.value, element.store.dirty]).to.eql([data('first'), false]);
    });

    it("reads its branch of a provider's document, and prefers a value of its own", async () => {
      const page = await place(create('gz-document', { value: { branch: data('shared') } }));
      const element = page.appendChild(create(tag, { path: '/branch' }));
      await element.ready;
      expect(element.value).to.eql(data('shared'));
      await Object.assign(element, { value: data('own'), path: '' }).ready;
      expect([element.value, page.value]).to.eql([data('own'), { branch: data('shared') }]);
    });

    it('keeps its history for an equal value, and clears it for another', async () => {
      const element = await place(create(tag, { value: data('first') }));
      element.store.set('', data('edited'));
      element.value = data('edited');
      expect(element.store.canUndo).to.equal(true);
      element.value = data('other');
      expect([element.value, element.store.canUndo]).to.eql([data('other'), false]);
    });

    const badFiles = {
      'a missing file': [() => '/missing.json', /missing\.json.*410/],
      'broken JSON': [() => urlOf('{\n  "a": 1 "b"'), /line 2, column 10/],
    };
    for (const [name, [url, message]] of Object.entries(badFiles)) {
      it(`names the cause of ${name}, once, and keeps the last good data`, async () => {
        const element = await place(create(tag, { src: urlOf(data('first')) }));
        const errors = record(document, 'gz-error');
        await Object.assign(element, { src: url() }).ready;
        expect(errors.map((event) => event.message)).to.eql([textOf(part(element, 'error'))]);
        expect(errors[0].message).to.match(message);
        expect(element.value).to.eql(data('first'));
        await Object.assign(element, { src: urlOf(data('mended')) }).ready;
        expect([element.value, part(element, 'error')]).to.eql([data('mended'), undefined]);
      });
    }

    it('names a path that is no JSON Pointer', async () => {
      const element = await place(create(tag, { value: data('first'), path: 'hero' }));
      expect(textOf(part(element, 'error'))).to.include('"hero" must start with a slash');
    });

    it('takes data of any shape without throwing, and drops none of it', async () => {
      const odd = [
        3,
        'text',
        [],
        [null],
        {},
        { states: 1, units: 'a', position: [] },
        { states: [null, { events: [1] }], units: [null, 2] },
      ];
      const page = await place(create('gz-document'));
      const element = page.appendChild(create(tag, { path: '/branch' }));
      for (const branch of odd) {
        page.value = { branch };
        await element.updateComplete;
        await element.ready;
        expect(page.value).to.eql({ branch });
      }
    });

    it('shows markup as text, and saves it and unknown fields as they came', async () => {
      const value = { ...data('<img src=x>'), unknown: [{ kept: true }] };
      const downloads = catchDownloads();
      const element = await place(create(tag, { value }));
      await element.save();
      await until(() => downloads.length > 0);
      expect([find(element, 'img[src=x]'), JSON.parse(downloads[0].text)]).to.eql([undefined, value]);
    });
  });
}

for (const { tag, data, grab } of editorSubjects) {
  describe(`<${tag}> as an editor`, () => {
    const first = data('first');
    const editor = () => create(tag, { value: first });
    const isEdited = (element) => JSON.stringify(element.value) !== JSON.stringify(first);

    async function hold(element) {
      const from = grab(element);
      await mouse.hold(from, offset(from, 40, 0));
      expect(isEdited(element), 'the drag edits').to.equal(true);
      return from;
    }

    it('offers a first step when it has no data', async () => {
      const element = await place(create(tag));
      const step = findAll(part(element, 'empty'), 'button').find((button) => !/open/i.test(textOf(button)));
      await mouse.click(step);
      await element.ready;
      expect([element.value === undefined, element.store.issues]).to.eql([false, []]);
      await keyboard.press('Control+z');
      expect(element.value).to.equal(undefined);
    });

    it('makes one undo step of a drag: input during it, then one change, and one more for the undo', async () => {
      const element = await place(editor());
      const events = record(document, 'input', 'change');
      await hold(element);
      expect(typesOf(events)).to.match(/^input( input)*$/);
      await mouse.up();
      expect(typesOf(events.splice(0))).to.match(/^(input )+change$/);
      const keys = record(window, 'keydown', 'keyup');
      await keyboard.press('Control+z');
      expect([element.value, element.store.canUndo]).to.eql([first, false]);
      expect(events.map(({ type, target }) => [type, target])).to.eql([['change', element]]);
      expect(keys.filter(({ key }) => key === 'z').map(({ type }) => type)).to.eql(['keyup']);
    });

    it('changes nothing on a click', async () => {
      const element = await place(editor());
      await mouse.click(grab(element));
      expect([element.value, element.store.canUndo]).to.eql([first, false]);
    });

    const interruptions = {
      Escape: () => keyboard.press('Escape'),
      'a lost capture': async (element, from) => {
        const moves = record(window, 'pointermove');
        await mouse.move(offset(from, 41, 0));
        const { pointerId } = moves.at(-1);
        findAll(element, '*')
          .find((each) => each.hasPointerCapture(pointerId))
          .releasePointerCapture(pointerId);
        await mouse.move(offset(from, 42, 0));
      },
      'its removal': (element) => element.remove(),
    };
    for (const [name, interrupt] of Object.entries(interruptions)) {
      it(`restores the state before a drag on ${name}`, async () => {
        const element = await place(editor());
        const changes = record(element, 'change');
        const from = await hold(element);
        await interrupt(element, from);
        await mouse.move(offset(from, 60, 0));
        await mouse.up();
        expect([element.value, element.store.canUndo, changes]).to.eql([first, false, []]);
      });
    }

    it('lets a framework write back in mid-drag, and ends the drag for any other value', async () => {
      const element = await place(editor());
      element.addEventListener('input', () => (element.value = structuredClone(element.value)));
      await hold(element);
      await mouse.up();
      expect(element.store.canUndo).to.equal(true);
      element.store.undo();
      await element.ready;
      const from = await hold(element);
      element.value = data('other');
      await mouse.move(offset(from, 60, 0));
      await mouse.up();
      expect([element.value, element.store.canUndo]).to.eql([data('other'), false]);
    });

    chromiumOnly('the DevTools protocol').it(
      'is dragged by a finger, and a cancelled touch restores the state',
      async () => {
        const element = await place(editor());
        const from = grab(element);
        await touch.start(from);
        for (const distance of [20, 40]) await touch.move(offset(from, distance, 0));
        await until(() => isEdited(element));
        await touch.cancel();
        await until(() => !isEdited(element));
        expect(element.store.canUndo).to.equal(false);
      },
    );

    chromiumOnly('the DevTools protocol').it('is dragged by a pen', async () => {
      const element = await place(editor());
      const from = grab(element);
      const steps = { mousePressed: 0, mouseMoved: 40, mouseReleased: 40 };
      for (const [type, distance] of Object.entries(steps)) {
        const buttons = type === 'mouseReleased' ? 0 : 1;
        await devTools('Input.dispatchMouseEvent', {
          type,
          ...offset(from, distance, 0),
          button: 'left',
          buttons,
          clickCount: 1,
          pointerType: 'pen',
        });
      }
      expect([isEdited(element), element.store.canUndo]).to.eql([true, true]);
    });

    it('is reached by Tab', async () => {
      const element = await place(editor());
      element.before(create('button', { textContent: 'Before' }));
      element.previousElementSibling.focus();
      await keyboard.press('Tab');
      expect([document.activeElement, focused().matches(':focus-visible')]).to.eql([element, true]);
    });

    const surroundings = {
      'a scaled ancestor': [0.5, (page) => Object.assign(page.style, { scale: '0.5', transformOrigin: '0 0' }) && page],
      'a zoomed ancestor': [1.25, (page) => Object.assign(page.style, { zoom: '1.25' }) && page],
      'a shadow root': [1, (page) => page.attachShadow({ mode: 'open' })],
      'a scrolled ancestor': [
        1,
        (page) => {
          Object.assign(page.style, { height: '700px', overflow: 'hidden' });
          page.innerHTML = '<div style="padding: 900px 0"></div>';
          page.scrollTop = 880;
          return page.firstChild;
        },
      ],
      'a modal dialog': [
        1,
        (page) => {
          page.innerHTML = '<dialog style="width: 800px; margin-top: 0; padding: 0; border: 0"></dialog>';
          page.firstChild.showModal();
          return page.firstChild;
        },
      ],
    };
    for (const [name, [scale, surround]] of Object.entries(surroundings)) {
      it(`gives the same edit for the same drag in ${name}`, async () => {
        const edit = async (parent, distance) => {
          const element = parent.appendChild(editor());
          await element.ready;
          // Firefox moves its mouse by whole pixels.
          const { x, y } = grab(element);
          const from = { x: Math.round(x), y: Math.round(y) };
          await mouse.drag(from, offset(from, distance, 0));
          element.remove();
          return element.value;
        };
        await useLargeViewport();
        const page = await mount('<div style="width: 800px"></div>');
        const plain = await edit(page, 44);
        const other = await edit(surround(page), 44 * scale);
        const numbers = (value) =>
          JSON.stringify(value)
            .match(/-?[\d.]+/g)
            .map(Number);
        expect(plain).to.not.eql(first);
        numbers(plain).forEach((number, index) =>
          expect(numbers(other)[index]).to.be.closeTo(number, Math.max(Math.abs(number) * 0.03, 0.011)),
        );
      });
    }
  });
}
