import { defineConfig } from '@playwright/test';
import tests from '../playwright.config';

// Each file here prints one table of docs/performance.md. Run them through `cargo xtask bench`.
export default defineConfig(tests, {
  testDir: '.',
  testMatch: '*.table.ts',
  outputDir: '../../target/bench',
  reporter: 'list',
  workers: 1,
  timeout: 900_000,
});
