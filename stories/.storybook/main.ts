import type { StorybookConfig } from '@storybook/web-components-vite';

const config: StorybookConfig = {
  framework: '@storybook/web-components-vite',
  stories: ['../*.stories.ts'],
  staticDirs: [
    { from: '../assets', to: '/assets' },
    { from: '../pages', to: '/pages' },
    { from: '../../dist/cdn', to: '/cdn' },
  ],
  features: { sidebarOnboardingChecklist: false },
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
};

export default config;
