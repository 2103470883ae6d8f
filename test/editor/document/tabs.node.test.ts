import { after, afterEach, before, beforeEach, describe, it } from 'node:test';
import { expect } from 'chai';
import { startSite } from './tabbed-site.js';

let site, profile;
before(async () => void (site = await startSite()));
after(() => site.close());

for (const [context, host] of [
  ['a secure context', '127.0.0.1'],
  ['plain HTTP', 'game.test'],
]) {
  describe(`drafts in real tabs, over ${context}`, () => {
    const open = (query = 'src=hero.json&persist=hero') => profile.open(query);
    beforeEach(async () => {
      site.files['hero.json'] = '{ "hp": 3, "mp": 1 }';
      profile = await site.newProfile(host);
    });
    afterEach(() => profile.close());

    it('offers back what was being typed at a reload, with no setting and no question', async () => {
      const tab = await open('src=hero.json');
      expect(await tab.page.evaluate('isSecureContext')).to.equal(host !== 'game.test');
      await tab.type('Hp', 4);
      await tab.reload();
      await tab.press('Restore');
      expect([await tab.value(), tab.questions]).to.eql([{ hp: 4, mp: 1 }, 0]);
    });

    it("offers no open tab's draft to another, and a reloaded tab its own", async () => {
      const a = await open();
      await a.edit('Hp', 4);
      await a.reload();
      const b = await open();
      expect(await b.offer()).to.equal(undefined);
      await b.edit('Hp', 5);
      await b.reload();
      await b.press('Discard');
      expect(await b.offer()).to.equal(undefined);
      await a.reload();
      await a.press('Restore');
      expect([(await a.value()).hp, await a.offer()]).to.eql([4, undefined]);
    });

    it("offers a closed tab's newer draft after the tab's own", async () => {
      const [a, b] = [await open(), await open()];
      await a.edit('Hp', 4);
      await a.reload();
      await b.edit('Mp', 5);
      await b.close();
      await a.reload();
      await a.press('Restore');
      expect(await a.value()).to.eql({ hp: 4, mp: 1 });
      await a.press('Restore');
      expect(await a.value()).to.eql({ hp: 4, mp: 5 });
    });

    it('does not offer it to a tab that inherits the session, as a duplicate does', async () => {
      const a = await open();
      await a.edit('Hp', 4);
      await a.reload();
      const opened = new Promise((resolve) => a.page.once('popup', resolve));
      await a.page.evaluate('void open(location.href)');
      const copy = await opened;
      await copy.waitForFunction('window.editor');
      await copy.evaluate('editor.ready');
      expect([await copy.evaluate('sessionStorage.length'), await copy.$('>>> [part=notice]')]).to.eql([1, null]);
    });

    it('asks before a reload with no-drafts', async () => {
      const tab = await open('src=hero.json&no-drafts');
      await tab.type('Hp', 4);
      await tab.reload();
      expect([tab.questions, await tab.offer()]).to.eql([1, undefined]);
    });
  });
}
