// Every later version must open these files, so they are never edited.
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { applyEntry } from '../../components/game/currency/model/shared-wallet.js';
import {
  readEntry,
  readGamesSave,
  readStoredWallet,
  writeStoredWallet,
} from '../../components/game/currency/model/stored-wallet.js';
import { Wallet } from '../../components/runtime.js';

const textOf = (name) => readFileSync(new URL(name, import.meta.url), 'utf8');
const saved = (wallet) => `${JSON.stringify(wallet, null, 2)}\n`;

describe('a stored wallet', () => {
  it('of numbers opens whole, saves unchanged, and pays', async () => {
    const text = textOf('wallet-1.json');
    const wallet = new Wallet(JSON.parse(text));
    const currencies = ['gold', 'gems', 'keys', '골드', 'guild tokens', '__proto__', 'stars'];
    expect(currencies.map((name) => wallet.balance(name))).to.eql([120, 30, 0, 7, 2, 3, 2 ** 53 - 1]);
    expect(saved(wallet)).to.equal(text);
    await wallet.purchase({ item: 'pouch', cost: { gems: 10, stars: 1 }, reward: { gold: 500 } });
    expect(wallet.toJSON()).to.eql({ ...JSON.parse(text), gold: 620, gems: 20, stars: 9007199254740990 });
  });

  it('of bigints opens whole, saves unchanged, and pays', async () => {
    const text = textOf('wallet-bigint-1.json');
    const wallet = new Wallet(JSON.parse(text), { bigint: true });
    const balances = ['gold', 'gems', 'keys', 'stars'].map((name) => wallet.balance(name));
    expect(balances).to.eql([10n ** 30n + 1n, 30n, 0n, 2n ** 53n + 1n]);
    expect(saved(wallet)).to.equal(text);
    await wallet.purchase({ cost: { gold: 2 }, reward: { stars: 2n } });
    expect(wallet.toJSON()).to.eql({ gold: '9'.repeat(30), gems: '30', keys: '0', stars: '9007199254740995' });
  });

  it('of numbers opens in a game that has moved on to bigints', () => {
    const wallet = new Wallet(JSON.parse(textOf('wallet-1.json')), { bigint: true });
    wallet.grant({ stars: 2 });
    expect([wallet.balance('gold'), wallet.balance('stars')]).to.eql([120n, 2n ** 53n + 1n]);
  });
});

describe('a wallet’s save', () => {
  const stored = () => JSON.parse(textOf('wallet-save-1.json'));

  it('opens whole, and saves unchanged', () => {
    const save = readStoredWallet(stored());
    expect([...save.balances]).to.eql([
      ['gold', 521n],
      ['골드', 7n],
      ['__proto__', 3n],
      ['stars', 2n ** 53n - 1n],
    ]);
    expect([...save.items]).to.eql(['gift', 'sword']);
    expect(writeStoredWallet(save)).to.eql(stored());
  });

  it('takes the change that a page left behind, once', () => {
    const save = readStoredWallet(stored());
    const change = readEntry(textOf('wallet-change-1.json'));
    expect([1, 2].map(() => applyEntry(save, change, Date.now()))).to.eql([true, false]);
    expect([save.balances.get('gold'), save.balances.get('keys'), [...save.items]]).to.eql([
      500n,
      1n,
      ['gift', 'sword', 'key'],
    ]);
  });

  it('that a game wrote itself opens whole', () => {
    const { balances, items } = readGamesSave(textOf('wallet-local-storage-1.json'));
    expect([Object.fromEntries(balances), [...items]]).to.eql([{ gold: 620n, gems: 20n }, ['pouch', 'gift']]);
    expect(readGamesSave(textOf('wallet-1.json')).balances.size).to.equal(7);
    expect(readGamesSave(textOf('wallet-bigint-1.json'), true).balances.get('gold')).to.equal(10n ** 30n + 1n);
  });
});
