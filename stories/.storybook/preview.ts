import type { Preview } from '@storybook/web-components-vite';

const preview: Preview = {
  initialGlobals: { backgrounds: { value: 'dark' } },
  parameters: {
    backgrounds: { options: { dark: { name: 'Dark', value: '#14161c' }, white: { name: 'White', value: '#ffffff' } } },
    options: { storySort: { order: ['Welcome', 'Tools', 'Shared'] } },
  },
};

export default preview;
