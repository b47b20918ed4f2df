// Opens pages as the product does, through a web on loopback that stands as the proxy.
import { onTestFinished, vi } from 'vitest'
import { JOBS, withPage } from '../../src/analyse/jobs.ts'
import { analysis } from '../../src/analyse/thread.ts'
import { Fetcher } from '../../src/fetch/fetcher.ts'
import { serve } from './core.mjs'

export const NEVER = new AbortController().signal

export function pageSettings(web, more = {}) {
  return {
    proxies: { http: web.url, https: web.url, bypass: [] },
    allowHosts: [],
    timeoutMs: 30_000,
    graceMs: 2000,
    concurrency: 4,
    cacheTtlMs: 60_000,
    ...more,
  }
}

/** A web with these routes, and a function that opens its pages through one fetcher. It gives the pages whole. */
export async function pagesOn(routes, settings) {
  // Pages never leave the thread that reads them, so here its jobs run in this one.
  const run = vi.spyOn(analysis, 'run').mockImplementation(async (name, input) => JOBS[name](input))
  onTestFinished(() => run.mockRestore())
  const web = await serve(routes)
  const fetcher = new Fetcher()
  /** @returns {Promise<any>} */
  async function open(address, more) {
    const url = new URL(address, 'http://site.example')
    const fetched = await fetcher.fetch(url, pageSettings(web, { ...settings, ...more }), web, NEVER)
    return fetched.kind === 'answered' ? withPage(fetched) : fetched
  }
  return { web, open }
}

export async function fetchedFrom(reply, settings) {
  const { open } = await pagesOn({ '/page': reply }, settings)
  return open('/page')
}

export const textsOf = (page) => page.blocks.map(({ text }) => text)
export const mainTextsOf = (page) => page.blocks.filter(({ main }) => main).map(({ text }) => text)

/** A paragraph that no other number gives. */
export const prose = (number) =>
  `Section ${number} of the survey goes through the counts from each beach in turn, and compares them with those of the season before.`
export const paragraphs = (...numbers) => numbers.map((number) => `<p>${prose(number)}</p>`).join('')
