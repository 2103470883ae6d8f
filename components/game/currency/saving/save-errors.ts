import { messageOf } from '../../../core/model/message.js';

/** What is stored is damaged, or comes from a later release. */
export class UnreadableSaveError extends Error {
  constructor(key: string, cause: unknown) {
    super(`The save "${key}" cannot be read, and is left as it is: ${messageOf(cause)}`, { cause });
  }
}

/** The browser's storage is full or blocked. */
export class UnwritableSaveError extends Error {
  constructor(key: string, cause: unknown) {
    // The error of a full store may have a name and no message.
    const reason = messageOf(cause) || (cause as Error).name;
    super(`The wallet "${key}" cannot be saved. Free some space, or let this site store data: ${reason}`, { cause });
  }
}
