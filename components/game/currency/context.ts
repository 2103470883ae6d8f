import { createContext } from '@lit/context';
import type { AnyWallet } from './model/wallet.js';

export const walletContext = createContext<AnyWallet>('gizmokit/wallet@1');
