// The toolbar's choice of theme.
import type { Decorator } from '@storybook/web-components-vite';
import built from 'virtual:themes';

const { light, pixel, fantasy } = built;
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
  // A story's own text has to read on the background that the toolbar has chosen.
  const colors: Record<string, string> = { dark: '#e6e8ef', white: '#1d2029' };
  document.body.style.color = colors[globals.backgrounds?.value] ?? 'var(--gz-color-text, #e6e8ef)';
  document.body.style.fontFamily = 'system-ui, sans-serif';
  return story();
};
