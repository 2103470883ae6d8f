import fc from 'fast-check';

/** Checks a property on the same cases in every run. `SEED=7 RUNS=5000 npm test` looks further. */
export function holds(property, runs = 200) {
  const { SEED = 1, RUNS = runs } = globalThis.process?.env ?? {};
  return fc.assert(property, { seed: Number(SEED), numRuns: Number(RUNS) });
}
