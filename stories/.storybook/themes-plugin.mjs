import { buildThemes } from '../../scripts/themes.mjs';

const ID = 'virtual:themes';

/** Gives Storybook the text of each theme, and reloads the page when a theme's source changes. */
export const themesPlugin = {
  name: 'gizmokit-themes',
  resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
  load: (id) => (id === `\0${ID}` ? `export default ${JSON.stringify(buildThemes())};` : undefined),
  configureServer({ watcher, moduleGraph, ws }) {
    watcher.add(`${process.cwd()}/components`).on('change', (file) => {
      const module = file.endsWith('.css') && moduleGraph.getModuleById(`\0${ID}`);
      if (!module) return;
      moduleGraph.invalidateModule(module);
      ws.send({ type: 'full-reload' });
    });
  },
};
