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
  'net': { code: ['async'] },
  'citations': { code: ['quirks'] },
  'documents': { code: ['citations'] },
  'engines': { code: ['net', 'async', 'citations'] },
  'read': { code: ['quirks', 'async'] },
  'pages': { code: ['net', 'async', 'read', 'quirks'] },
  'judge': { code: ['quirks'] },
  'lookups': { code: ['net', 'async'] },
  'verify': { code: ['citations', 'pages', 'read', 'judge', 'lookups', 'net', 'async'] },
  'search': { code: ['engines', 'verify', 'citations', 'pages', 'quirks', 'async'], types: ['net'] },
  'render': { code: ['citations'], types: ['verify', 'search'] },
  'config': { code: ['engines'], types: ['search', 'net'] },
  'service.ts': { code: ['search', 'verify', 'citations', 'lookups', 'async'], types: ['engines'] },
  'core.ts': { code: ['service.ts', 'config', 'documents', 'judge', 'search'] },
  'cli': { code: ['service.ts', 'config', 'documents', 'render', 'mcp', 'engines', 'search'], types: ['verify'] },
  'mcp': { code: ['service.ts', 'documents', 'render', 'engines'], types: ['search', 'verify'] },
  'dsh': { code: ['service.ts', 'config', 'render', 'engines', 'search', 'verify', 'citations', 'read', 'async'] },
  'client': { code: ['dsh'], types: ['search'] },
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
