import { defineConfig } from 'tsdown'

export default defineConfig([
  {
    entry: { index: 'src/dsh/verified.ts', bocha: 'src/dsh/bocha.ts', gemini: 'src/dsh/gemini.ts', cli: 'src/cli/main.ts' },
    outDir: 'lib',
    platform: 'node',
    target: 'node22.19',
    fixedExtension: false,
    dts: false,
    // lib/ is committed, so its names stay the same from one build to the next.
    outputOptions: { chunkFileNames: 'chunks/[name].js' },
  },
])
