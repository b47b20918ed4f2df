import { defineConfig } from 'tsdown'

export default defineConfig([
  {
    entry: {
      'index': 'src/dsh/verified.ts',
      'bocha': 'src/dsh/bocha.ts',
      'gemini': 'src/dsh/gemini.ts',
      'cli': 'src/cli/main.ts',
      'core': 'src/core.ts',
      'analysis-worker': 'src/analyse/worker.ts',
      'pdf-worker': 'src/analyse/read/pdf/worker.ts',
    },
    // Chinese, Japanese and Korean PDFs need these character maps.
    copy: [{ from: 'node_modules/pdfjs-dist/cmaps/*', to: 'lib/cmaps' }],
    outDir: 'lib',
    // The declarations are made by a step of their own.
    clean: ['lib/*', '!lib/core.d.ts'],
    platform: 'node',
    target: 'node22.19',
    fixedExtension: false,
    dts: false,
    outputOptions: {
      // lib/ is committed, so its names stay the same from one build to the next.
      chunkFileNames: 'chunks/[name].js',
    },
  },
  {
    // The host's page loads one CommonJS file wrapped as a factory, and supplies React and its own UI parts.
    entry: { client: 'src/client/index.tsx' },
    outDir: 'lib',
    clean: false,
    format: 'cjs',
    platform: 'browser',
    target: 'es2022',
    tsconfig: 'src/client/tsconfig.json',
    dts: false,
    deps: { neverBundle: ['react', 'react/jsx-runtime', '@deepseek-ai/dsh-client-ui-primitives'] },
    outputOptions: {
      entryFileNames: 'client.cjs',
      banner: `window.__ModuleLoader__.load({ id: 'dsh-web-search-verified', factory(require) { const exports = {}, module = { exports };`,
      footer: 'return module.exports } })',
    },
  },
])
