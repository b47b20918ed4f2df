import { defineConfig } from 'vitest/config'

// The only tests that reach real vendors, and only those whose key is set.
export default defineConfig({ test: { include: ['test/e2e/*.test.ts'], testTimeout: 120_000, reporters: ['verbose'] } })
