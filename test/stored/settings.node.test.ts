import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { SavedSettings } from '../../components/game/menus/settings/model/saved-settings.js';

const text = readFileSync('test/stored/settings-1.json', 'utf8').trim();

describe('stored settings of version 1', () => {
  it('open whole, and are written back as they were', () => {
    const written = [];
    const saved = new SavedSettings({ read: () => text, write: (each) => written.push(each) });
    const values = ['music', 'subtitles', 'difficulty', 'name', 'bloom'].map((key) => saved.get(key));
    expect([values, saved.problem]).to.eql([[35, false, 'hard', '루크 <b>', true], undefined]);
    saved.change(new Map([['music', 35]]));
    expect(written.map((each) => JSON.parse(each))).to.eql([JSON.parse(text)]);
  });
});
