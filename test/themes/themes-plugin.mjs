import { buildThemes } from '../../scripts/themes.mjs';

let themes;

/** Serves `/themes/pixel.css` and the others as the build would write them. */
export const themesPlugin = {
  name: 'themes',
  serve({ path }) {
    const name = path.match(/^\/themes\/(\w+)\.css$/)?.[1];
    return name && (themes ??= buildThemes())[name];
  },
};
