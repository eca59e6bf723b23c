import { defineConfig } from '@playwright/test';
import tests from '../playwright.config';

// The main flows in Firefox and WebKit. Run them through `cargo xtask engine`.
export default defineConfig({
  ...tests,
  testDir: '.',
  outputDir: '../../target/engine-tests',
  fullyParallel: false,
  workers: 1,
  projects: [
    { name: 'firefox', use: { browserName: 'firefox' } },
    { name: 'webkit', use: { browserName: 'webkit' } },
  ],
});
