import { defineConfig } from '@playwright/test';
import tests from '../playwright.config';

// Run it through `cargo xtask store`, which first makes the rest of the release's set.
export default defineConfig(tests, { testDir: '.', testMatch: 'record.ts', outputDir: '../../target/store' });
