// One scene of the speed benchmark, in a process of its own. It uses only the built library, so it fits any version.
// Usage: node speed-scenes.mjs CHECKOUT WEB SCENE. It prints its figures as JSON.
import '../test/rig/loopback-only.cjs'
import { join } from 'node:path'
import { monitorEventLoopDelay } from 'node:perf_hooks'
import { setTimeout as sleep } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import pLimit from 'p-limit'
import { median, timed } from './timing.mjs'

const [checkout, web, sceneName] = process.argv.slice(2)
const { search, verify } = await import(pathToFileURL(join(checkout, 'lib/core.js')))
const options = { proxy: web, engines: [{ spec: 'responses-web-search', baseURL: web, model: 'model', apiKey: 'key' }] }
const askWeb = async (path) => (await fetch(`${web}/${path}`)).json()
let runs = 0

async function searchOnce(scene, run = 'run') {
  const { sources } = await search(`${scene} ${run}${(runs += 1)}`, options)
  const verified = sources.filter(({ status }) => status === 'verified').length
  const wanted = { hung: 7, real: 0 }[scene] ?? 8
  if (verified < wanted) throw new Error(`${scene}: ${verified} of 8 pages verified`)
}

const searchMany = (count, scene, run) => pLimit(20).map(Array.from({ length: count }), () => searchOnce(scene, run))

async function waitAfterLastByte(scene, run) {
  const waits = []
  for (let round = 0; round < 3; round += 1) {
    await searchOnce(scene, run)
    waits.push(Date.now() - (await askWeb('last-byte')))
  }
  return median(waits)
}

async function longestStall(work) {
  const delay = monitorEventLoopDelay({ resolution: 1 })
  delay.enable()
  await sleep(10)
  await work()
  await sleep(10)
  return delay.max / 1e6
}

/** 5 MB of the real pages' sentences. Each paragraph of five cites its page once. */
async function largeDocument() {
  const pages = (await askWeb('real-pages')).filter(({ sentences }) => sentences.length >= 5).slice(0, 60)
  const paragraphs = pages.map(
    ({ index, sentences }) =>
      `${sentences.slice(0, 5).join(' ')} ([source](http://saved${index}.example/saved/${index}))\n\n`,
  )
  const text = paragraphs.join('')
  return text.repeat(Math.ceil(5e6 / Buffer.byteLength(text)))
}

const SCENES = {
  async waits() {
    const figures = {}
    for (const scene of ['streamed', 'whole', 'hung']) {
      figures[scene] = await waitAfterLastByte(scene, 'run')
      figures[`${scene}Claims`] = await waitAfterLastByte(scene, 'claims')
    }
    return figures
  },

  async load() {
    const ms = await timed(() => searchMany(400, 'load'))
    return { loadSeconds: ms / 1000, megabytes: process.resourceUsage().maxRSS / 1024 }
  },

  async searchStall() {
    return { searchStall: await longestStall(() => searchMany(20, 'real')) }
  },

  async documentStall() {
    const text = await largeDocument()
    return { documentStall: await longestStall(() => verify(text, options)) }
  },

  /** Eight pages of 1 MB. The wait counts from the time for which the abort was set, so a busy event loop adds to it. */
  async abort() {
    function check(signal) {
      runs += 1
      const citations = Array.from({ length: 8 }, (_, site) => ({
        url: `http://site${site}.run${runs}.example/large`,
        claim: `In week ${site} the wardens counted ${7 * site} nests.`,
      }))
      return verify(citations, { ...options, signal }).catch(() => undefined)
    }
    const wholeMs = await timed(check)
    const waits = []
    for (const share of [0.1, 0.3, 0.5]) {
      const afterMs = Math.round(share * wholeMs)
      waits.push((await timed(() => check(AbortSignal.timeout(afterMs)))) - afterMs)
      await sleep(wholeMs)
    }
    return { abort: Math.max(...waits) }
  },
}

// The first search loads the libraries.
await searchOnce('load', 'claims')
console.log(JSON.stringify(await SCENES[sceneName]()))
