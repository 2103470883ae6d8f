import { fault, messageOf, say, wordingOf } from '../../../core/model/message.js';

/** The save is damaged, or comes from a later release. */
export class UnreadableSaveError extends Error {}

export function unreadableSave(key: string, cause: unknown): UnreadableSaveError {
  const message = say('The save "{key}" cannot be read, and is left as it is: {+cause}', {
    key,
    cause: wordingOf(cause),
  });
  return fault(UnreadableSaveError, message, { cause });
}

/** The browser's storage is full or blocked. */
export function unwritableSave(key: string, cause: unknown): Error {
  // The error of a full store may have a name and no message.
  const reason = messageOf(cause) ? wordingOf(cause) : (cause as Error).name;
  const message = say('The wallet "{key}" cannot be saved. Free some space, or let this site store data: {+cause}', {
    key,
    cause: reason,
  });
  return fault(Error, message, { cause });
}
