/** A request that is turned down, with its HTTP status and the reason that the editor shows. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    reason: string,
  ) {
    super(reason);
  }
}
