import { defineConfig } from 'vitest/config'

const shared = { setupFiles: ['test/rig/confine.mjs'], testTimeout: 60_000, hookTimeout: 300_000 }

export default defineConfig({
  test: {
    // Vitest leaves one core idle, which is half of a small machine.
    maxWorkers: '100%',
    globalSetup: 'test/rig/compile.mjs',
    projects: [
      { test: { ...shared, name: 'node', isolate: false, include: ['test/*.test.ts'] } },
      { test: { ...shared, name: 'install', include: ['test/install/*.test.ts'] } },
      { test: { ...shared, name: 'agents', include: ['test/agents/*.test.ts'], testTimeout: 240_000 } },
      {
        test: {
          ...shared,
          name: 'browser',
          // Each file runs a dsh and a browser.
          fileParallelism: false,
          include: ['test/browser/*.test.ts'],
          // Longer than any one wait of Playwright's, so that a failure names the step that hung.
          testTimeout: 180_000,
          expect: { poll: { timeout: 20_000 } },
        },
      },
    ],
  },
})
