// Serves each recorded reply of a folder from loopback, and compares what we read from it with its label.
import '../test/rig/loopback-only.cjs'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { ask } from '../src/engines/client.ts'
import { startWeb } from '../test/rig/web.mjs'

const [folder] = process.argv.slice(2)
if (!folder) {
  console.error('usage: npm run replay -- FOLDER (with an index.json of labelled replies)')
  process.exit(2)
}

const quiet = { accepted() {}, searching() {}, link() {}, text() {} }
const urls = (citations) => [...new Set(citations.map(({ url }) => url))]

async function read({ file, spec, status, contentType }) {
  // A label covers one body, so a paused turn is resumed with an empty one.
  const web = await startWeb(() =>
    web.requests.length > 1
      ? { json: { content: [] } }
      : { status, type: contentType, body: readFileSync(join(folder, file)) },
  )
  const engine = {
    id: spec,
    spec,
    baseURL: web.url,
    model: 'model',
    keys: [],
    maxTokens: 1,
    maxUses: 1,
    apiVersion: '1',
  }
  try {
    const call = {
      engine,
      key: 'key',
      query: 'query',
      freshness: 'noLimit',
      count: 8,
      domains: { include: [], exclude: [] },
      now: new Date(),
    }
    const draft = await ask(call, { proxies: { bypass: [] }, signal: new AbortController().signal, watch: quiet })
    const citedUrls = urls([...draft.cited, ...draft.written.map(({ citation }) => citation)])
    return {
      error: null,
      searched: draft.proof !== undefined,
      citedUrls,
      listedUrls: urls(draft.listed)
        .filter((url) => !citedUrls.includes(url))
        .toSorted(),
    }
  } catch (error) {
    return { error: error.kind ?? String(error), searched: false, citedUrls: [], listedUrls: [] }
  } finally {
    web.close()
  }
}

const labels = JSON.parse(readFileSync(join(folder, 'index.json'), 'utf8'))
let failed = 0
for (const label of labels) {
  const expected = { ...label, listedUrls: label.listedUrls.toSorted() }
  const wrong = Object.entries(await read(label)).filter(([field, value]) => !isDeepStrictEqual(value, expected[field]))
  for (const [field, value] of wrong)
    console.log(`${label.file}: ${field}\n  label ${JSON.stringify(expected[field])}\n  read  ${JSON.stringify(value)}`)
  failed += Number(wrong.length > 0)
}
console.log(`replay: ${labels.length - failed} passed, ${failed} failed`)
process.exitCode = Number(failed > 0)
