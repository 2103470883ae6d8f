// A rig warns of a faulty profile. Importing this collects the warnings, and keeps them out of the tests' report.
import { mock } from 'node:test';

export const warnings = mock.method(console, 'warn', () => {}).mock;
