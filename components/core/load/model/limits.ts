import { fault, say } from '../../model/message.js';

/** How many objects and lists may lie one inside another. */
export const MAX_DEPTH = 200;

const MAX_FILE_MEGABYTES = 20;
export const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1e6;

export function checkSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES)
    throw fault(RangeError, say('It is larger than {limit} MB.', { limit: MAX_FILE_MEGABYTES }));
}
