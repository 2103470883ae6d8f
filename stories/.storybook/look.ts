import { create } from 'storybook/theming';

/** The colours of Storybook itself: its sidebar, its toolbar and the elements' pages. */
export const look = create({
  base: 'dark',
  brandTitle: 'Gizmokit',
  colorSecondary: '#6b86e8',
  appBg: '#14161c',
  appContentBg: '#191c24',
  inputBg: '#101218',
  barBg: '#191c24',
});
