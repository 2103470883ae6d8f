import { exactText } from '../../../core/model/snapshot/long-integers.js';
import { exactOf, type Place } from './place.js';

/** The text has the true digits of every 64-bit integer, so a paste needs nothing else. */
export const copyText = (place: Place): string => exactText(exactOf(place) ?? null);
