import { addons } from 'storybook/manager-api';
import { look } from './look.js';

addons.setConfig({
  layout: { showPanel: false, navSize: 260 },
  theme: look,
});
