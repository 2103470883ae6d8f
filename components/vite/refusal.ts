import { wordingOf, type Wording } from '../core/model/message.js';

/** A request that is turned down, with its HTTP status and the reason that the editor shows. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly reason: Wording,
  ) {
    super(String(reason));
  }
}

export function reasonOf(cause: unknown): Wording {
  return cause instanceof Refusal ? cause.reason : wordingOf(cause);
}
