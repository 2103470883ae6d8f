// A user edits two files in two tabs while all manner of things happen. Each edit writes a field of its own, so that
// in the end every one of them can be looked for.
import { after, before, describe, it } from 'node:test';
import { expect } from 'chai';
import { seededRandom } from '../../support/random.js';
import { startSite } from './tabbed-site.js';

const SEED = Number(process.env.SEED ?? 1);
const RUNS = Number(process.env.RUNS ?? 3);
const DEEDS = 36;
const NAMES = ['cave.json', 'town.json'];
const blank = Object.fromEntries(Array.from({ length: DEEDS }, (_, index) => [`f${index}`, 0]));

describe('whatever was edited is in the document, in the saved file, or in a draft that is offered', () => {
  let site;
  const done = new Set();
  before(async () => void (site = await startSite()));
  after(() => site.close());

  for (let seed = SEED; seed < SEED + RUNS; seed++) {
    it(`with the seed ${seed}`, async () => {
      const random = seededRandom(seed);
      const anyOf = (items) => items[Math.floor(random() * items.length)];
      const profile = await site.newProfile();
      const open = (name) => profile.open(`src=${name}${seed % 2 ? '' : '&persist=levels'}`);
      for (const name of NAMES) site.files[name] = JSON.stringify(blank, null, 2);
      const tabs = [await open(NAMES[0]), await open(NAMES[0])];
      const edited = Object.fromEntries(NAMES.map((name) => [name, []]));
      // Two tabs that save one file overwrite each other. That is for the page's own server to prevent.
      const found = Object.fromEntries(NAMES.map((name) => [name, new Set()]));
      const note = (name, value) => Object.keys(value).forEach((key) => value[key] !== 0 && found[name].add(key));
      const nameIn = (tab) => tab.page.evaluate('editor.src');

      const editWith = (write) => async (tab, field) => {
        edited[await nameIn(tab)].push(`f${field}`);
        await write(tab, field);
      };
      const saveThat = (outcome) => async (tab) => {
        await tab.page.evaluate(`outcome = '${outcome}'; ${outcome === 'hangs' ? 'void' : ''} editor.save()`);
        for (const name of NAMES) note(name, JSON.parse(site.files[name]));
      };
      const deeds = {
        edit: editWith((tab, field) => tab.edit(`F${field}`, 1)),
        type: editWith((tab, field) => tab.type(`F${field}`, 1)),
        code: editWith((tab, field) => tab.page.evaluate(`editor.store.set('/f${field}', 1)`)),
        reload: (tab) => tab.reload(),
        reopen: async (tab) => {
          await tab.close();
          tabs[tabs.indexOf(tab)] = await open(anyOf(NAMES));
        },
        src: async (tab) => {
          const next = NAMES[1 - NAMES.indexOf(await nameIn(tab))];
          await tab.page.evaluate(`editor.src = '${next}'; editor.ready`);
        },
        restore: async (tab) => (await tab.offer()) && tab.press('Restore'),
        save: saveThat('succeeds'),
        fail: saveThat('fails'),
        hang: saveThat('hangs'),
        download: saveThat('downloads'),
      };
      const story = [];
      for (let field = 0; field < DEEDS; field++) {
        const [deed, tab] = [anyOf([...Object.keys(deeds), 'edit', 'type', 'type', 'restore']), anyOf([0, 1])];
        story.push(`${tab}: ${deed} ${field}`);
        done.add(deed);
        await tabs[tab].ready();
        await deeds[deed](tabs[tab], field);
      }

      // Each tab goes through both files once more, and takes every draft that it is offered.
      for (const tab of tabs) {
        await tab.reload();
        for (const name of NAMES) {
          await tab.page.evaluate(`editor.src = '${name}'; editor.ready`);
          for (let offers = 0; await tab.offer(); offers++) {
            expect(offers, 'the offers come to an end').to.be.below(DEEDS);
            await tab.press('Restore');
          }
          note(name, await tab.value());
        }
      }
      for (const name of NAMES)
        expect([...found[name]], `${name} after ${story.join(', ')}`).to.have.members(edited[name]);
      expect([Object.values(edited).flat().length > 5, ...tabs.map(({ questions }) => questions)]).to.eql([true, 0, 0]);
      await profile.close();
    });
  }

  it('tried every deed', () => expect(done.size).to.equal(11));
});
