import { defineConfig } from 'oxlint'

interface Imports {
  readonly code?: readonly string[]
  /** Only with `import type`, which leaves no trace at run time. */
  readonly types?: readonly string[]
}

const OPEN_TO_ALL = ['types', 'text', 'messages', 'async']

/** What each part of src/ may import, besides itself and `OPEN_TO_ALL`. docs/architecture.md says what each is for. */
const IMPORTS: Readonly<Record<string, Imports>> = {
  'types': {},
  'text': {},
  'messages': {},
  'quirks': {},
  'async': {},
  'extract': { code: ['quirks'] },
  'analyse': { code: ['quirks', 'extract'] },
  'fetch': { code: ['analyse', 'quirks'] },
  'engines': { code: ['fetch', 'extract'] },
  'judges': { code: ['analyse', 'fetch', 'engines'] },
  'check': { code: ['fetch', 'analyse', 'judges'] },
  'search': { code: ['engines', 'check', 'judges', 'extract', 'fetch', 'quirks'] },
  'render': { code: ['extract', 'check'], types: ['search'] },
  'replies': { code: ['render'], types: ['search'] },
  'hook': { code: ['service.ts', 'replies', 'render', 'config'], types: ['search'] },
  'config': { code: ['engines'], types: ['search', 'fetch'] },
  'service.ts': { code: ['search', 'check', 'extract', 'fetch', 'analyse'], types: ['engines'] },
  'core.ts': { code: ['service.ts', 'config', 'extract', 'analyse', 'search', 'check'] },
  'cli': {
    code: ['service.ts', 'config', 'extract', 'analyse', 'check', 'render', 'mcp', 'hook', 'engines', 'search'],
  },
  'mcp': { code: ['service.ts', 'config', 'analyse', 'extract', 'check', 'render', 'engines'], types: ['search'] },
  'dsh': {
    code: ['service.ts', 'config', 'replies', 'render', 'engines', 'search', 'check', 'extract', 'analyse'],
    types: ['fetch'],
  },
  'client': { code: ['dsh', 'check'], types: ['search'] },
}

function glob(part: string): string {
  return part.endsWith('.ts') ? part : `${part}/**`
}

function importRule(part: string, { code = [], types = [] }: Imports): object {
  const open = part === 'types' ? [] : OPEN_TO_ALL
  const forbidden = Object.keys(IMPORTS).filter((other) => ![part, ...open, ...code].includes(other))
  const up = part.endsWith('.ts') ? ['./'] : ['../', '../../', '../../../']
  const patterns = forbidden.map((other) => ({
    group: up.map((prefix) => prefix + glob(other)),
    allowTypeImports: types.includes(other),
    message: `${part} may not import ${other}: see oxlint.config.ts.`,
  }))
  return { files: [`src/${glob(part)}`], rules: { 'no-restricted-imports': ['error', { patterns }] } }
}

export default defineConfig({
  plugins: ['typescript', 'unicorn', 'oxc', 'import'],
  categories: { correctness: 'error' },
  rules: {
    'no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_$' }],
    'eqeqeq': 'error',
    'prefer-const': 'error',
    'import/no-cycle': 'error',
    'typescript/no-explicit-any': 'error',
  },
  overrides: [
    { files: ['src/**'], rules: { 'typescript/explicit-function-return-type': ['error', { allowExpressions: true }] } },
    ...Object.entries(IMPORTS).map(([part, imports]) => importRule(part, imports)),
  ],
  ignorePatterns: ['lib', '.cache'],
})
