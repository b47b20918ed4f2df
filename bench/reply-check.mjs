// What the check of a good reply costs, in dsh's own agent loop: npm run bench:reply -- FOLDER [WRITING_MS]
// FOLDER has index.jsonl.gz, whose lines give a saved page's `file`, `url`, `title` and main `text`.
import '../test/rig/loopback-only.cjs'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { gunzipSync } from 'node:zlib'
import * as verified from '../lib/index.js'
import { startAgentHost } from '../test/rig/agent.mjs'
import { search } from '../test/rig/chat-model.mjs'
import { removeScratch } from '../test/rig/dsh.mjs'
import { results } from '../test/rig/replies.mjs'
import { startWeb } from '../test/rig/web.mjs'
import { printTable } from './corpus.mjs'

/** As many as dsh gives the agent. */
const PAGES_A_SEARCH = 8
/** The reply cites this many of them, with two sentences each. */
const PAGES_A_REPLY = 5
/** How long the scripted model takes to write its reply. A real one needs several seconds for ten sentences. */
const WRITING_MS = 1000

const [folder, writingMs = WRITING_MS] = process.argv.slice(2)
if (!folder) throw new Error('Give the folder of saved pages.')
const unzipped = (file) => gunzipSync(readFileSync(join(folder, file)))

/** Two plain sentences from the middle of a page. */
function sentencesOf(text) {
  const isPlain = (sentence) =>
    sentence.length >= 30 && sentence.length <= 200 && !/[[\]<>`*|"“]|:\/\/|www\./.test(sentence)
  const all = text.split(/(?<=[.。])\s+|(?<=。)|\n/).filter((sentence) => /[.。]$/.test(sentence) && isPlain(sentence))
  return all.slice(all.length >> 1).slice(0, 2)
}

const pages = String(unzipped('index.jsonl.gz'))
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))
  .map((page, index) => ({ ...page, url: `http://site-${index}.example/page`, sentences: sentencesOf(page.text) }))
  .filter(({ sentences }) => sentences.length === 2)

// An index writes no answer, so the search itself judges no sentence and indexes no page: the slowest case.
const web = await startWeb({})
const config = {
  proxy: web.url,
  cacheTtlMs: 0,
  engines: [{ spec: 'searxng', baseURL: web.url }],
  pages: { graceMs: 8000 },
  claims: { judge: 'text' },
}
const host = await startAgentHost([[verified, config]])
const timeOf = {}
host.ctx.on('session/event', (_, { type }) => {
  timeOf[type] = { ms: performance.now(), cpu: process.cpuUsage(), requests: web.requests.length }
})

const good = []
let sentBack = 0
const { ask } = await host.open()
for (let turn = 0; (turn + 1) * PAGES_A_SEARCH <= pages.length; turn += 1) {
  const found = pages.slice(turn * PAGES_A_SEARCH, (turn + 1) * PAGES_A_SEARCH)
  for (const { url, file } of found) web.routes[url] = { body: unzipped(file) }
  web.routes['/search'] = results(found.map(({ url }) => ({ url })))
  const reply = found
    .slice(0, PAGES_A_REPLY)
    .flatMap(({ url, sentences }) => sentences.map((text) => `${text.slice(0, -1)} ([source](${url}))${text.at(-1)}`))
  const callsBefore = host.model.requests.length + host.model.asides.length
  const { corrections, mark } = await ask('Search.', search(`query ${turn}`), () =>
    sleep(Number(writingMs), reply.join('\n\n')),
  )
  if (corrections.length > 0) {
    sentBack += 1
    console.error(corrections[0].content[0].text.split('\n\n')[1])
    continue
  }
  const [began, ended] = [timeOf['assistant/message'], timeOf['turn/end']]
  good.push({
    ms: ended.ms - began.ms,
    cpuMs: (ended.cpu.user + ended.cpu.system - began.cpu.user - began.cpu.system) / 1000,
    requests: ended.requests - began.requests,
    modelCalls: host.model.requests.length + host.model.asides.length - callsBefore - 2,
    links: mark.links.length,
  })
}
await host.close()
web.close()
removeScratch()

const sum = (field) => good.reduce((total, turn) => total + turn[field], 0)
function spread(field) {
  const sorted = good.map((turn) => turn[field]).toSorted((a, b) => a - b)
  const quantiles = [0.5, 0.9, 1].map((share) => sorted[Math.ceil(share * sorted.length) - 1])
  return [good[0][field], ...quantiles].map((ms) => ms.toFixed(0))
}
console.log(
  `${good.length + sentBack} replies, of which ${sentBack} were sent back. The others had ${sum('links')} links,`,
)
console.log(`and their checks made ${sum('requests')} requests and ${sum('modelCalls')} model calls.\n`)
printTable([
  ['from the reply to the end of the turn, ms', 'first', 'median', '90th percentile', 'slowest'],
  ['time', ...spread('ms')],
  ['CPU time', ...spread('cpuMs')],
])
