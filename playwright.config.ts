import { defineConfig } from '@playwright/test';
import { quickLaunchOptions } from './tests/support/chromium.js';

export default defineConfig({
  fullyParallel: true,
  // A test spends about half of its time waiting, so this many keep two cores busy.
  workers: 4,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: { launchOptions: quickLaunchOptions, actionTimeout: 20_000 },
  projects: [
    { name: 'browser', testDir: 'tests/browser' },
    // Suites that run together start in this order, so those with the longest tests come first.
    { name: 'builds', testDir: 'tests/builds', timeout: 180_000 },
    { name: 'access', testDir: 'tests/access', timeout: 300_000 },
    { name: 'firefox', testDir: 'tests/firefox', timeout: 240_000, workers: 1 },
    { name: 'webkit', testDir: 'tests/webkit', timeout: 120_000, workers: 1 },
    { name: 'seams', testDir: 'tests/seams', timeout: 150_000 },
    // Its tests change the firewall, so nothing can share their network.
    { name: 'network', testDir: 'tests/network', timeout: 180_000, workers: 1 },
    { name: 'pictures', testDir: 'tests/pictures', timeout: 240_000 },
    { name: 'screens', testDir: 'tests/screens', timeout: 240_000 },
  ],
});
