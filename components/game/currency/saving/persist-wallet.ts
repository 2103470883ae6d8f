import { refuse } from '../../../core/model/refuse.js';
import type { Wallet } from '../model/wallet.js';
import { WalletSaver } from './wallet-saver.js';

/**
 * Keeps a wallet's balances and `purchasedItems` in the browser, shared by all tabs that use the same key. What the
 * wallet holds now applies only if nothing is stored.
 *
 * It resolves once the save is loaded, to the function that stops saving. It rejects if the save cannot be read. A
 * later failure to save is reported as an uncaught error.
 */
export async function persistWallet(wallet: Wallet<boolean>, key: string): Promise<() => void> {
  if (!wallet?.outcomes) throw new TypeError('This is not a Wallet. Use new Wallet(balances).');
  if (typeof key !== 'string' || !key) refuse('The key', 'be a name', key);
  const saver = WalletSaver.of(wallet, key);
  const release = saver.use((fault) => fault && saver.wasRead && reportError(fault));
  const unfollow = saver.followOtherTabs();
  const stop = (): void => {
    unfollow();
    release();
  };
  await saver.exchange();
  if (saver.wasRead) return stop;
  stop();
  throw saver.fault;
}
