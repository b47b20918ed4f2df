import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { serve } from '../rig/core.mjs'
import { CONFINED, INSTALL_ENV, packedTarball, ROOT, run, scratch } from '../rig/dsh.mjs'
import { link, NEST_PAGES, NESTS, NESTS_SAYS } from '../rig/nests.mjs'
import { responses } from '../rig/replies.mjs'

const ENGINE = '/first/v1/responses'

const CONSUMER = `
import { checkClaim, readPage, search, verify } from 'dsh-web-search-verified/core'
import type { Claim, Options, Reading, Report, Source } from 'dsh-web-search-verified/core'

const stages = new Set<string>()
const options: Options = {
  proxy: 'WEB',
  engines: [{ id: 'first', spec: 'responses-web-search', baseURL: 'WEB/first', model: 'm', apiKey: 'sk-0123456789' }],
  pages: { timeoutMs: 30_000 },
  onProgress: ({ stage }) => void stages.add(stage),
}
const report: Report = await search('terns', options)
const sources: readonly Source[] = (await verify([{ url: 'PAGE', claim: 'SAYS' }], options)).sources
const reading: Reading = await readPage('PAGE', { ...options, maxChars: 5000 })
const claim: Claim = checkClaim('SAYS', reading.text)
// @ts-expect-error The declarations are real types, not any.
export const wrong: Options = { maxSources: 'five' }
console.log(JSON.stringify([report.sources[0]?.status, sources[0]?.claims?.[0]?.support, claim.support, stages.has('verifying')]))
`

test('installed from a tarball with no dsh, a TypeScript program compiles against it and runs', async () => {
  const page = { ...NESTS, url: NESTS.url.replace('https', 'http') }
  const web = await serve({ [ENGINE]: responses(`See ${link(page)}.`), [page.url]: NEST_PAGES[NESTS.url] })
  const folder = scratch()
  const install = ['install', '--prefix', folder, '--prefer-offline', '--no-audit', '--no-fund', await packedTarball()]
  await run('npm', install, { cwd: folder, env: INSTALL_ENV })
  expect(existsSync(join(folder, 'node_modules/@deepseek-ai/cordis'))).toBe(false)

  const source = CONSUMER.replaceAll('WEB', web.url).replaceAll('PAGE', page.url).replaceAll('SAYS', NESTS_SAYS)
  writeFileSync(join(folder, 'consumer.mts'), source)
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc')
  const strictly = ['--strict', '--module', 'nodenext', '--target', 'es2022']
  const compiled = await run(process.execPath, [tsc, ...strictly, 'consumer.mts'], { cwd: folder }).catch(
    (error) => error,
  )
  expect(compiled.stdout).toBe('')
  const { stdout } = await run(process.execPath, ['consumer.mjs'], { cwd: folder, env: { NODE_OPTIONS: CONFINED } })
  expect(JSON.parse(stdout)).toEqual(['verified', 'supported', 'supported', true])
}, 300_000)
