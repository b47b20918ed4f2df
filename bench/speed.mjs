// Measures time, stalls and memory of the built package. With --beside, another checkout takes turns with this one.
// Usage: node bench/speed.mjs FOLDER [--beside CHECKOUT] [--only SCENE,…] [--starts N]
import '../test/rig/loopback-only.cjs'
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { cpus } from 'node:os'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { CONFINED, converse, dshHome, packedTarball, removeScratch, ROOT, run, scratch } from '../test/rig/dsh.mjs'
import { printTable } from './corpus.mjs'
import { median, timed } from './timing.mjs'

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { beside: { type: 'string' }, only: { type: 'string' }, starts: { type: 'string', default: '31' } },
})
if (positionals.length !== 1) {
  console.error('usage: npm run bench:speed -- FOLDER [--beside CHECKOUT] [--only SCENE,…] [--starts N]')
  process.exit(2)
}
const checkouts = flags.beside ? [ROOT, resolve(flags.beside)] : [ROOT]
const server = fork(join(import.meta.dirname, 'speed-web.mjs'), positionals)
const [web] = await once(server, 'message')
const realPages = await (await fetch(`${web}/real-pages`)).json()

/** A report that cites each of 60 real pages for three or four of its own sentences, by markers and a list. */
function realReport() {
  const pages = realPages.filter(({ title, sentences }) => title && sentences.length >= 4).slice(0, 60)
  const sentences = Array.from({ length: 200 }, (_, count) => {
    const number = count % pages.length
    return `${pages[number].sentences[Math.floor(count / pages.length)]}[${number + 1}]`
  })
  const entries = pages.map(
    ({ index, title }, number) => `${number + 1}. ${title} http://saved${index}.example/saved/${index}`,
  )
  return `${sentences.join('\n\n')}\n\n## Sources\n\n${entries.join('\n')}\n`
}

/** A scene that times the command `verify` on one document, from launch to exit. */
function verifyCommand(figure, text) {
  const file = join(scratch(), 'report.md')
  writeFileSync(file, text)
  const env = { NODE_OPTIONS: CONFINED, HTTP_PROXY: web, VERIFIED_SEARCH_VERIFY_TIMEOUT_MS: '120000' }
  async function verify(checkout) {
    const { stdout } = await run(process.execPath, [join(checkout, 'lib/cli.js'), 'verify', file], { env }).catch(
      (failed) => failed,
    )
    if (!/\d+ supported/.test(stdout)) throw new Error(`No sentence was supported:\n${stdout}`)
  }
  return async (checkout) => ({ [figure]: await timed(() => verify(checkout)) })
}

function inOwnProcess(scene) {
  return async (checkout) => {
    const { stdout } = await run(process.execPath, [
      join(import.meta.dirname, 'speed-scenes.mjs'),
      checkout,
      web,
      scene,
    ])
    return JSON.parse(stdout)
  }
}

const ONE_SENTENCE =
  'Paragraph 7 of the report goes into the matter at some length ([source](http://a.example/quick/0)).'

/** Each scene, and how often it runs. */
const SCENES = {
  report: [verifyCommand('report', realReport()), 5],
  start: [verifyCommand('start', ONE_SENTENCE), 15],
  waits: [inOwnProcess('waits'), 1],
  searchStall: [inOwnProcess('searchStall'), 3],
  documentStall: [inOwnProcess('documentStall'), 3],
  load: [inOwnProcess('load'), 3],
  abort: [inOwnProcess('abort'), 1],
}

const each = (values) => values.map(Math.round).join(', ')
const middle = (values) => Math.round(median(values))

/** Each figure's name, and how its runs are summed up. */
const FIGURES = {
  report: ['verify, 200 sentences on 60 real pages (ms)', middle],
  start: ['verify, one sentence on one page (ms)', middle],
  streamed: ['Wait when URLs stream in 2 s before the end (ms)', middle],
  streamedClaims: ['  with eight sentences to judge', middle],
  whole: ['Wait when the reply comes whole (ms)', middle],
  wholeClaims: ['  with eight sentences to judge', middle],
  hung: ['Wait when also one site hangs (ms)', middle],
  hungClaims: ['  with eight sentences to judge', middle],
  searchStall: ['Longest stall, 20 searches at once on real pages (ms)', each],
  documentStall: ['Longest stall, a 5 MB document (ms)', each],
  loadSeconds: ['400 searches, 20 at a time (s)', each],
  megabytes: ['  peak memory (MB)', each],
  abort: ['From abort to rejection (ms)', each],
}

/** From launch until the agent's first request reaches its model, with and without the plugin. */
async function addedToDshStart(pairs) {
  const homes = [await dshHome('headless'), await dshHome('headless', await packedTarball())]
  const starts = [[], []]
  // The first pair warms the disk cache.
  for (let round = 0; round <= pairs; round += 1) {
    for (const [index, home] of homes.entries()) {
      const began = performance.now()
      const ms = await converse(home, () => performance.now() - began)
      if (round > 0) starts[index].push(ms)
    }
  }
  // One start varies by more than the plugin costs, so each is compared with its neighbour.
  const added = median(starts[1].map((ms, index) => ms - starts[0][index]))
  return `${Math.round(added)} on ${middle(starts[0])}`
}

const results = checkouts.map(() => [])
for (const [name, [scene, runs]] of Object.entries(SCENES)) {
  if (flags.only && !flags.only.split(',').includes(name)) continue
  for (let count = 0; count < runs; count += 1) {
    for (const [index, checkout] of checkouts.entries()) results[index].push(await scene(checkout))
  }
}
server.disconnect()

const rows = Object.entries(FIGURES).flatMap(([figure, [name, sumUp]]) => {
  const columns = results.map((runs) => runs.flatMap((figures) => figures[figure] ?? []))
  if (columns[0].length === 0) return []
  const ratio = columns[1] && (median(columns[0]) / median(columns[1])).toFixed(2)
  return [[name, ...columns.map(sumUp), ...(ratio ? [ratio] : [])]]
})
printTable([['measure', 'this checkout', ...(flags.beside ? ['beside', 'ratio'] : [])], ...rows])
if (!flags.only && Number(flags.starts) > 0) {
  console.log(`Added to dsh's start: ${await addedToDshStart(Number(flags.starts))} ms`)
}
console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0].model}`)
removeScratch()
