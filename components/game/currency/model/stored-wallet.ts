// The stored forms of a shared wallet and of a change to it. Each reader throws for what it cannot read whole.
import { fault, inBrief, say } from '../../../core/model/message.js';
import { readAmounts, readItem, readItems, writeAmounts, type Sums } from './amounts.js';
import { isRecord, refuse } from '../../../core/model/refuse.js';
import type { Entry, SharedWallet, Visit } from './shared-wallet.js';

const WALLET = { format: 'gizmokit/wallet', version: 1 };
const CHANGE = { format: 'gizmokit/wallet-change', version: 1 };

type Fields = Record<string, unknown>;

function fieldsOf(stored: unknown, kind?: typeof WALLET): Fields {
  if (!isRecord(stored)) refuse('It', 'be an object', stored);
  const { format, version } = stored as Fields;
  if (kind && (format !== kind.format || version !== kind.version))
    throw fault(
      RangeError,
      say('It has the format {+format} and the version {+version}, which this release does not read.', {
        format: inBrief(format),
        version: inBrief(version),
      }),
    );
  return stored as Fields;
}

const isPairs = (list: unknown): boolean => Array.isArray(list) && list.every(Array.isArray);
const isVisit = (visit?: Visit): boolean =>
  typeof visit?.last === 'number' && isPairs(visit.refused) && isPairs(visit.settled);

export function readStoredWallet(stored: unknown, big?: boolean): SharedWallet {
  const { balances, items = [], visits = [] } = fieldsOf(stored, WALLET);
  if (!Array.isArray(visits) || !visits.every(isVisit)) throw new RangeError('Its list of visits is damaged.');
  return { balances: readAmounts(balances, 'balance', big), items: readItems(items), visits };
}

export function writeStoredWallet({ balances, items, visits }: SharedWallet): object {
  return { ...WALLET, balances: writeAmounts(balances, String), items: [...items], visits };
}

/** Reads a save that a game wrote itself: the JSON of `{ balances, items }`, or of a wallet's `toJSON()`. */
export function readGamesSave(text: string | null, big?: boolean): SharedWallet | undefined {
  const save: unknown = JSON.parse(text ?? 'null');
  if (save === null) return undefined;
  const fields = fieldsOf(save);
  const { balances, items = [] } = typeof fields.balances === 'object' ? fields : { balances: fields };
  return { balances: readAmounts(balances, 'balance', big), items: readItems(items), visits: [] };
}

export function writeEntry(entry: Entry): string {
  const amounts = (sums?: Sums): object | undefined => sums && writeAmounts(sums, String);
  const { cost, reward, told } = entry;
  return JSON.stringify({ ...CHANGE, ...entry, cost: amounts(cost), reward: amounts(reward), told: amounts(told) });
}

export function readEntry(text: string): Entry {
  const fields = fieldsOf(JSON.parse(text), CHANGE);
  const { number, item = '', cost = {}, reward = {}, told = {}, added = [], removed = [] } = fields;
  if (!Number.isInteger(number)) refuse('It', 'be a whole number', number);
  return {
    ...(fields as unknown as Entry),
    item: readItem(item ?? ''),
    cost: readAmounts(cost, 'cost', true),
    reward: readAmounts(reward, 'reward', true),
    told: readAmounts(told, 'balance', true),
    added: [...readItems(added)],
    removed: [...readItems(removed)],
  };
}
