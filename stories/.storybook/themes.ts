// The toolbar's choice of theme.
import type { Decorator } from '@storybook/web-components-vite';
import fantasy from '../../components/themes/fantasy.css?inline';
import light from '../../components/themes/light.css?inline';
import pixel from '../../components/themes/pixel.css?inline';

const themes: Record<string, string> = { default: '', light, pixel, fantasy };

export const themeChoice = {
  description: 'Theme',
  toolbar: {
    icon: 'paintbrush',
    dynamicTitle: true,
    items: Object.keys(themes).map((value) => ({ value, title: value[0].toUpperCase() + value.slice(1) })),
  },
};

const sheet = new CSSStyleSheet();
document.adoptedStyleSheets.push(sheet);

export const withTheme: Decorator = (story, { globals }) => {
  sheet.replaceSync(themes[globals.theme] ?? '');
  return story();
};
