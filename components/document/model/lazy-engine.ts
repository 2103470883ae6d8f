// The schema engine is a third of an inspector's weight, so an element loads it only once it has a schema.
import { messageOf } from '../../foundation/model/message.js';

type Engine = typeof import('./schema-engine.js');

let engine: Engine | undefined;
let failure: Error | undefined;

/** For code that has imported the engine itself. */
export function useEngine(imported: Engine): void {
  engine = imported;
}

/** It never rejects: a failure is thrown to whoever then uses a schema. */
export function loadEngine(): Promise<unknown> {
  return import('./schema-engine.js').then(
    useEngine,
    (cause) => (failure = new Error(`The code for schemas could not be loaded (${messageOf(cause)}).`, { cause })),
  );
}

export function isEngineSettled(): boolean {
  return (engine ?? failure) !== undefined;
}

export function schemaEngine(): Engine {
  if (!engine) throw failure ?? new Error('The code for schemas is not loaded yet.');
  return engine;
}

/** Whether a value passes a linked schema. */
export function Check(schema: object, value: unknown): boolean {
  return schemaEngine().Check(schema, value);
}
