// Writes the manifest into dist/, and all that is generated from it: framework types, and completion data for editors.
import { writeFileSync } from 'node:fs';
import * as kit from '../../dist/index.js';
import { writeEditorData } from './editor-data.mjs';
import { writeFrameworkTypes } from './framework-types.mjs';
import { createManifest } from './manifest.mjs';

const manifest = createManifest(kit);
writeFileSync('dist/custom-elements.json', `${JSON.stringify(manifest, null, 2)}\n`);
writeFrameworkTypes(manifest);
writeEditorData(manifest);
