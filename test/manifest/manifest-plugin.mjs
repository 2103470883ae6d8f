/** Serves the manifest of the source as it is now, so that a browser test needs no build. */
export const manifestPlugin = {
  name: 'manifest',
  async serve({ path }) {
    if (path !== '/custom-elements.json') return undefined;
    const { tsImport } = await import('tsx/esm/api');
    const { createManifest } = await import('../../scripts/manifest/manifest.mjs');
    return JSON.stringify(createManifest(await tsImport('../../components/index.ts', import.meta.url)));
  },
};
