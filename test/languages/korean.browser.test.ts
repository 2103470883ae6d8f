import { expect } from 'chai';
import { Wallet } from '../../components/index.js';
import { cameraActionSchema } from '../../components/formats/camera/actions/index.js';
import { cameraInputSchema } from '../../components/formats/camera/inputs.js';
import { create, subjects } from '../contract/subjects.js';
import { holdFiles } from '../support/files.js';
import { control, find, findAll, mount, part, record, textOf, until, urlOf } from '../support/page.js';
import { holdTimers } from '../support/time.js';
import { keyboard, mouse } from '../support/user.js';

/** Names of keys, axes, units, formats and code, which Korean writes in Latin letters too. */
const KEPT =
  /\b(JSON|URL|Shift|Alt|Esc|Enter|Home|Space|Delete|Control|Page (Up|Down)|KeyW|ArrowUp|XY|XZ|px|Hz|rig\.\w+|setParameter)\b|\b[A-Za-z]\b|\d\.?\d?D/g;

function shownTexts(element) {
  const attributes = [
    'aria-label',
    'aria-description',
    'aria-valuetext',
    'aria-roledescription',
    'title',
    'placeholder',
    'alt',
  ];
  return findAll(element, ':not(style, script)').flatMap((each) => [
    ...[...each.childNodes].filter((node) => node instanceof Text).map((node) => node.data.trim()),
    ...attributes.map((name) => each.getAttribute(name) ?? ''),
  ]);
}

/** @param own Latin text that the test itself brought. */
function expectKorean(element, own = /^$/g) {
  const english = shownTexts(element).filter((text) => /[A-Za-z]/.test(text.replace(own, '').replace(KEPT, '')));
  expect([...new Set(english)], element.localName).to.eql([]);
}

async function inKorean(tag, properties) {
  const element = create(tag, properties);
  (await mount('<div lang="ko-KR"></div>')).append(element);
  await element.ready;
  return element;
}

async function unfold(element) {
  for (let folded; (folded = find(element, '[part~=fold][aria-expanded=false]')); await element.ready) folded.click();
}

describe('under lang="ko"', () => {
  it('Korean loads only then, and ready waits for it', async () => {
    const isLoaded = () => performance.getEntriesByType('resource').some(({ name }) => name.includes('.korean-'));
    performance.clearResourceTimings();
    const button = await mount('<gz-buy-button reward="gold:5"></gz-buy-button>');
    expect([textOf(find(button, 'button')), isLoaded()]).to.eql(['Claim', false]);
    const korean = await mount('<gz-buy-button lang="ko" reward="gold:5"></gz-buy-button>');
    expect([textOf(find(korean, 'button')), isLoaded()]).to.eql(['받기', true]);
  });

  for (const { tag } of subjects) {
    it(`an empty <${tag}> shows no English`, async () => expectKorean(await inKorean(tag)));
  }

  for (const { tag, data } of subjects.filter((subject) => subject.data)) {
    it(`<${tag}> shows no English with data, or with a broken file`, async () => {
      const element = await inKorean(tag, { value: data('이름') });
      await unfold(element);
      // The keys of data that has no schema are a user's words.
      expectKorean(element, /inspector|canvas/.test(tag) ? /Speed|Other|Name/g : undefined);
      element.src = urlOf('{\n"가": 1 "나": 2}');
      await element.ready;
      expect(textOf(part(element, 'error'))).to.match(/: 2행 8열: 쉼표가 빠졌습니다\.$/);
    });
  }

  it('every camera input and action, with its issues, and the toolbar that lists them', async () => {
    const typesOf = ({ anyOf }) =>
      anyOf.flatMap(({ properties }) => (properties ? { type: properties.type.const } : []));
    const [inputs, actions] = [typesOf(cameraInputSchema), typesOf(cameraActionSchema)];
    const units = inputs.map((input, index) => ({ input, action: actions[index % actions.length] }));
    units.push({ input: { type: 'click' }, action: { type: 'move', duration: -1, filter: { type: 'step' } } }, {});
    const area = { type: 'rect', center: { x: 0, y: 0 }, size: { x: 900, y: 600 } };
    const page = await inKorean('gz-document', {
      innerHTML: '<gz-toolbar></gz-toolbar><gz-camera-profile-editor></gz-camera-profile-editor>',
    });
    const [toolbar, editor] = page.children;
    const seen = new Set();
    for (const unit of units) {
      page.value = { debug: true, area, units: [unit] };
      await editor.ready;
      await unfold(editor);
      expectKorean(editor, /Arrow\w+|Key\w|player|enemy/g);
      for (const text of shownTexts(editor)) seen.add(text);
    }
    expect(['데드 존', '고급', '부드럽게', '0 이상이어야 합니다'].filter((text) => !seen.has(text))).to.eql([]);
    await mouse.click(findAll(editor, 'gz-type-select').find(({ label }) => label === '동작'));
    await until(() => shownTexts(editor).includes('대상을 따라갑니다.'));
    expectKorean(editor, /player|enemy/g);
    await keyboard.press('Escape');

    await mouse.click(control(toolbar, '문제 2개'));
    const issue = await until(() => part(toolbar, 'issue'));
    expect([...issue.querySelectorAll('span')].map(textOf)).to.eql(['유닛 [0] - 입력', '입력을 선택하세요']);
  });

  it('a ready-made camera profile gets Korean names', async () => {
    const editor = await inKorean('gz-camera-profile-editor');
    await mouse.click(control(editor, '플랫포머'));
    expect([editor.value.name, ...editor.value.units.map(({ name }) => name)]).to.eql([
      '플랫포머',
      '따라가기',
      '흔들기',
    ]);
  });

  it('the timeline, with each kind of event, a state that cannot play and a wrong file', async () => {
    const payloads = [
      { type: 'hitbox', center: { x: 0, y: 0 }, size: { x: 4, y: 4 } },
      { type: 'effect', offset: { x: 0, y: 0 } },
      { type: 'flag', value: true },
    ];
    const events = payloads.map((payload, index) => ({ name: '타격', progress: index / 4, payload }));
    const timeline = await inKorean('gz-event-timeline', {
      value: { states: [{ name: '공격', motion: { type: 'timed', duration: 1 }, events }] },
    });
    for (const marker of findAll(timeline, '[part~=marker]')) {
      await mouse.click(marker);
      await timeline.ready;
      expect(shownTexts(timeline)).to.include('페이로드');
      expectKorean(timeline);
    }
    timeline.value = {
      states: [{ name: '공격', motion: { type: 'clip', clip: '베기' }, next: '대기', speed: '빠름' }],
    };
    await timeline.ready;
    expect(textOf(part(timeline, 'issue'))).to.equal('"베기" 클립에는 스프라이트 시트가 필요합니다.');
    holdFiles(timeline, { '가.json': '[]' })();
    await until(() => shownTexts(timeline).some((text) => text.includes('스프라이트 시트도 애니메이터도 아닙니다.')));
    expectKorean(timeline, /\.json|\/states\S+/g);
  });

  it("the inspector translates the kit's formats and issues, and leaves a user's schema alone", async () => {
    const schema = {
      properties: {
        speed: { minimum: 1 },
        area: { title: 'Size' },
        place: { $ref: 'gizmokit:transform' },
        coins: { $ref: 'gizmokit:coin-effect' },
      },
    };
    const inspector = await inKorean('gz-inspector', {
      search: 'on',
      schema,
      value: { speed: 0, area: 1, place: { position: { x: 0, y: 0, z: 0 } }, coins: {} },
    });
    expect(shownTexts(inspector)).to.include.members([
      'Speed',
      'Size',
      'Place',
      '위치',
      '흩어짐',
      '1 이상이어야 합니다',
    ]);
    expectKorean(inspector, /Speed|Size|Place|Coins/g);
    expect(inspector.store.issues).to.eql([{ path: '/speed', message: 'Must be at least 1' }]);

    await keyboard.fill(part(inspector, 'search'), '고정', '');
    const labels = () => findAll(inspector, '[part~=row] [part~=label]').map(textOf).join();
    await until(() => labels() === '바닥 고정');
  });

  it('a mistyped number shows in Korean, follows lang, and reaches the program in English', async () => {
    const field = await inKorean('gz-number-field', { label: '속도', value: 1 });
    const errors = record(field, 'gz-error');
    await keyboard.fill(find(field, 'input'), '1/0');
    expect(textOf(part(field, 'error'))).to.equal('속도: 0으로 나눌 수 없습니다.');
    expect(errors.map(({ message }) => message)).to.eql(['속도: That divides by zero.']);
    field.lang = 'en';
    await until(() => textOf(part(field, 'error')) === '속도: That divides by zero.');
  });

  it('a shop says what is missing, and what is wrong with a price', async () => {
    const item = await inKorean('gz-shop-item', { wallet: new Wallet({ gold: 20 }), heading: '물약', cost: 'gold:50' });
    holdTimers();
    await mouse.click(find(item, 'button'));
    expect(textOf(await until(() => part(item, 'message')))).to.equal('골드 부족 골드 30 더 필요');
    expectKorean(item);
    item.cost = 'gold:1 gold:2';
    await item.ready;
    expect(textOf(part(item, 'error'))).to.equal('cost: "gold:1 gold:2"에 "gold" 재화가 두 번 나옵니다.');
  });
});
