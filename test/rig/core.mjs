// The core as tests call it: real settings, a real Service, and servers that close with the test.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { jsonOf } from '../../src/check/json.ts'
import { lookupsIn } from '../../src/config/environment.ts'
import { resolveSettings } from '../../src/config/settings.ts'
import { documentOf } from '../../src/extract/document.ts'
import { Service } from '../../src/service.ts'
import { scratch } from './dsh.mjs'
import { article, startWeb } from './web.mjs'

export const KEY = 'sk-test-0123456789abcdef'
export const GOOD = { url: 'https://news.example/2026/library-hours', title: 'City library extends its opening hours' }
export const GOOD_PAGE = { [GOOD.url]: article(GOOD.title) }

export async function serve(routes) {
  const web = await startWeb(routes)
  onTestFinished(web.close)
  return web
}

export function settingsOf(config, { rows, env = {}, inDsh = false, selection = { by: 'order' } } = {}) {
  return resolveSettings({ rows: { 'web-search-verified': config, ...rows }, inDsh, ...lookupsIn(env) }, selection)
}

/** An engine served under `/<id>` of a web. */
export function engineAt(web, id = 'first', more = {}) {
  return { id, spec: 'responses-web-search', baseURL: `${web.url}/${id}`, model: 'model', apiKey: KEY, ...more }
}

/**
 * A search function over one Service. The web is its proxy, and by default serves its one engine, `first`.
 * `options.alreadyRead` names a page that is in the cache from the start.
 */
export async function searchOn(web, config = {}, options = {}) {
  const service = new Service()
  const settings = await settingsOf({ proxy: web.url, engines: [engineAt(web)], ...config }, options)
  if (options.alreadyRead) await service.readPage(options.alreadyRead, settings)
  return async (request = 'query', hooks) =>
    (await service.search(typeof request === 'string' ? { query: request } : request, settings, hooks)).report
}

export async function verifyOn(web, citations, config = {}, env = {}) {
  const settings = await settingsOf({ proxy: web?.url, ...config }, { env })
  return jsonOf(await new Service().check(documentOf({ citations }), settings)).sources
}

export const codes = ({ warnings }) => warnings.map(({ code }) => code)
export const statuses = (sources) => sources.map(({ status }) => status)

export function fileWith(content, name = 'file') {
  const path = join(scratch(), name)
  writeFileSync(path, content)
  return path
}
