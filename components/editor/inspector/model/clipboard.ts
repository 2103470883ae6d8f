import { exactText } from '../../../core/model/snapshot/long-integers.js';
import { exactOf, type InspectedValue } from './inspected-value.js';

/** The text has the true digits of every 64-bit integer, so a paste needs nothing else. */
export const copyText = (inspected: InspectedValue): string => exactText(exactOf(inspected) ?? null);
