import { defineConfig } from '@playwright/test';
import { launchOptions } from './tests/support/chromium.js';

export default defineConfig({
  fullyParallel: true,
  workers: 3,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: { launchOptions, actionTimeout: 20_000 },
  projects: [
    { name: 'browser', testDir: 'tests/browser' },
    { name: 'network', testDir: 'tests/network', timeout: 180_000 },
    { name: 'screens', testDir: 'tests/screens', timeout: 240_000 },
  ],
});
