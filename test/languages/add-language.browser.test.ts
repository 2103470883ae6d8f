import { expect } from 'chai';
import { addLanguage } from '../../components/index.js';
import { create, subjects } from '../contract/subjects.js';
import { control, find, findAll, mount, part, textOf } from '../support/page.js';

const buttonsOf = (toolbar) =>
  findAll(toolbar, 'button')
    .slice(0, 2)
    .map((each) => each.ariaLabel ?? textOf(each));

describe('addLanguage', () => {
  it("keeps a user's rewording of Korean, although Korean arrives after it", async () => {
    addLanguage('ko', { document: { undo: '되돌리기' } });
    expect(buttonsOf(await mount('<gz-toolbar lang="ko"></gz-toolbar>'))).to.eql(['되돌리기', '다시 실행']);
  });

  it('fills the gaps of a region from its language, and those of a language from English', async () => {
    addLanguage('pt_br', { document: { undo: 'Desfazer' } });
    addLanguage('pt', { document: { undo: 'Anular', redo: 'Refazer', save: undefined } });
    const toolbar = await mount('<gz-toolbar lang="pt-BR"></gz-toolbar>');
    expect(buttonsOf(toolbar)).to.eql(['Desfazer', 'Refazer']);
    expect(control(toolbar, 'Save').localName).to.equal('button');
    expect(buttonsOf(await mount('<gz-toolbar lang="pt-PT"></gz-toolbar>'))).to.eql(['Anular', 'Refazer']);
  });

  it('changes the texts, labels and issues of elements that are on show', async () => {
    const page = await mount('<div lang="de"></div>');
    const dataOf = (tag) => subjects.find((subject) => subject.tag === tag).data('a');
    const editors = ['gz-camera-profile-editor', 'gz-event-timeline'].map((tag) => create(tag, { value: dataOf(tag) }));
    const transform = create('gz-transform-inspector', { value: { position: { x: 0, y: 0, z: 0 }, scale: -1 } });
    page.append(transform, ...editors);
    const settled = () => Promise.all([transform, ...editors].map((each) => each.ready));
    await settled();

    addLanguage('de', {
      animation: { addState: 'Neuer Zustand', playhead: 'Abspielkopf' },
      labels: { Scale: 'Größe', Drag: 'Ziehen' },
      messages: { 'Must be more than {limit}': 'Muss größer als {limit} sein' },
    });
    await settled();
    expect(findAll(transform, '[part~=label]').map(textOf)).to.include('Größe');
    expect(textOf(part(transform, 'issue'))).to.equal('Muss größer als 0 sein');
    expect(findAll(editors[0], '[part~=summary]').map(textOf)).to.include('Ziehen → Move');
    expect(control(editors[1], 'Neuer Zustand').localName).to.equal('button');
    expect(control(editors[1], 'Abspielkopf').role).to.equal('slider');
  });

  it('rewords English, also where no lang is set', async () => {
    addLanguage('en', { currency: { claim: 'Take it' } });
    expect(textOf(find(await mount('<gz-buy-button reward="gold:5"></gz-buy-button>'), 'button'))).to.equal('Take it');
  });

  it('refuses a tag that is none, and a placeholder that the English lacks', () => {
    expect(() => addLanguage('not a tag', {})).to.throw(RangeError);
    expect(() => addLanguage('fr', { messages: { 'Must be {value}': 'Doit être {valeur}' } })).to.throw(
      '"Doit être {valeur}" has {valeur}, which is not in "Must be {value}".',
    );
  });
});
