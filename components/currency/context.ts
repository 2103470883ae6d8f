import { createContext } from '@lit/context';
import type { Wallet } from './model/wallet.js';

export const walletContext = createContext<Wallet>('gizmokit/wallet@1');
