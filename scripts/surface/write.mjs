// `npm run surface` rewrites the report that the tests compare the build with.
import { writeFileSync } from 'node:fs';
import { buildIfStale } from '../build-if-stale.mjs';
import { REPORT_FOLDER, surfaceReport } from './report.mjs';

buildIfStale();
for (const [name, text] of Object.entries(await surfaceReport())) writeFileSync(`${REPORT_FOLDER}/${name}`, text);
