import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { fromEnvironment } from '../src/config/environment.ts'
import { fromPatchFile } from '../src/config/patches.ts'
import { readProfile } from '../src/config/profile.ts'
import { ENTRY, SCHEMAS } from '../src/config/schemas.ts'
import { resolveSettings } from '../src/config/settings.ts'
import { parseYaml } from '../src/config/yaml-file.ts'
import { ENTRY_SPECS } from '../src/engines/specs.ts'
import { removeScratch, ROOT, scratch } from './rig/dsh.mjs'

const PAGES = [
  'README.md',
  'README.zh.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
]
const read = (page) => readFileSync(join(ROOT, page), 'utf8')
const withoutCode = (text): string => text.replace(/```.*?```|``.+?``|`[^`\n]+`/gs, '')
const examples = PAGES.flatMap((page) =>
  Array.from(read(page).matchAll(/```ya?ml\n(.*?)```/gs), ([, text], index) => ({
    name: `${page}, example ${index + 1}`,
    text,
  })),
)
const { rows, credentials } = Object.groupBy(examples, ({ text }) =>
  text.startsWith('# .credentials.yaml') ? 'credentials' : 'rows',
)

afterAll(removeScratch)

test.for(rows)('$name loads through the schemas with no warning', async ({ name, text }) => {
  const file = parseYaml(name, text)
  for (const { id, config } of file.value as { id; config }[]) {
    if (id === 'web') expect(Object.keys(config)).toEqual(['searchProvider', 'fetchProvider'])
    else expect(SCHEMAS[id](structuredClone(config))).toMatchObject(config)
  }
  const { notices } = await resolveSettings(fromPatchFile(file, {}), { by: 'order' })
  expect(notices).toEqual([])
})

test.for(credentials)('$name is read as a credentials file', async ({ text }) => {
  const home = scratch()
  mkdirSync(join(home, 'profiles/web'), { recursive: true })
  writeFileSync(join(home, '.credentials.yaml'), text)
  expect(await readProfile('web', { DSH_HOME: home }).key('XAI_API_KEY')).toBe('first-key,second-key')
})

test('the variables of the MCP entry set up its engine', async () => {
  const { env } = JSON.parse(/```json\n(.*?)```/s.exec(read('docs/mcp.md'))[1]).mcpServers['verified-search']
  const { engines, notices } = await resolveSettings(fromEnvironment(env), { by: 'order' })
  expect({ engines, notices }).toMatchObject({
    engines: [{ spec: 'responses-web-search', keys: ['your-key'] }],
    notices: [],
  })
})

test.for(Object.keys(SCHEMAS))('every setting of %s is documented with its default', (id) => {
  const section = read('docs/configuration.md')
    .split(/^## /m)
    .find((each) => each.startsWith(id))
  const { pages, claims, ...own } = SCHEMAS[id].dict
  const within = (group, { dict }) => Object.entries(dict).map(([name, field]) => [`${group}.${name}`, field])
  const nested = pages ? [...within('pages', pages), ...within('claims', claims), ...Object.entries(ENTRY.dict)] : []
  for (const [name, { meta }] of [...Object.entries(own), ...nested] as [string, { meta }][]) {
    expect(section).toContain(
      `| \`${name}\` | ${meta.default === undefined || Array.isArray(meta.default) ? '' : `${meta.default} |`}`,
    )
  }
})

test('every spec is documented', () => {
  expect(ENTRY_SPECS.filter((spec) => !read('docs/engines.md').includes(`\n| \`${spec}\` |`))).toEqual([])
})

test.for(PAGES)('the links of %s lead to files and headings that exist', (page) => {
  const broken = Array.from(withoutCode(read(page)).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)).filter(
    ([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page
      if (!existsSync(join(ROOT, target))) return true
      return (
        anchor &&
        !read(target)
          .match(/^#+ .+/gm)
          .some(
            (heading) =>
              heading
                .toLowerCase()
                .replace(/^#+ |[^\w -]/g, '')
                .replaceAll(' ', '-') === anchor,
          )
      )
    },
  )
  expect(broken.map(([link]) => link)).toEqual([])
})
