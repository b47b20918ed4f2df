// Main text and dates on saved pages, beside two libraries. By default it reads only the pages that no rule was tuned on.
import { readFileSync } from 'node:fs'
import { cpus } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { gunzipSync } from 'node:zlib'
import { Readability } from '@mozilla/readability'
import { Defuddle } from 'defuddle/node'
import { parseHTML } from 'linkedom'
import { readText } from '../src/analyse/read/page.ts'
import { mainTextOf } from '../src/analyse/reading.ts'
import { isHeldOut, percent, printTable } from './corpus.mjs'

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { 'tuning': { type: 'boolean' }, 'ours-only': { type: 'boolean' } },
})
const [folder] = positionals
if (!folder) {
  console.error('usage: npm run bench:reading -- FOLDER [--tuning] [--ours-only]')
  process.exit(2)
}

const SETS = { 'wcxb': 'English', 'magic-html': 'Chinese' }

const EXTRACTORS = {
  async ours(bytes, url) {
    const page = readText({ bytes, url, isHtml: true, charset: 'utf-8' })
    return { text: await mainTextOf(page), date: page.publishedAt }
  },
  Readability(bytes) {
    const article = new Readability(parseHTML(bytes.toString()).document).parse()
    // Its plain text runs paragraphs together, which would cost it words.
    const spaced = (article?.content ?? '').replace(/<\/(p|div|li|h\d|td|th|pre)>|<br\s*\/?>/g, '$& ')
    return { text: parseHTML(`<main>${spaced}</main>`).document.firstChild.textContent, date: article?.publishedTime }
  },
  async defuddle(bytes, url) {
    // Without `useAsync: false`, it would ask some sites' APIs for the text.
    const result = await Defuddle(parseHTML(bytes.toString()).document, url, { markdown: true, useAsync: false })
    return { text: result.content, date: result.published }
  },
}

/** Each Han character is a word. */
function wordsOf(text) {
  const withoutTargets = text.toLowerCase().replace(/\]\([^)]*\)/g, ']')
  return withoutTargets.match(/\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{N}_])+/gu) ?? []
}

function wordF1(found, wanted) {
  const foundWords = wordsOf(found)
  const wantedWords = wordsOf(wanted)
  const left = new Map()
  for (const word of wantedWords) left.set(word, (left.get(word) ?? 0) + 1)
  let shared = 0
  for (const word of foundWords) {
    if (!left.get(word)) continue
    left.set(word, left.get(word) - 1)
    shared += 1
  }
  return (2 * shared) / (foundWords.length + wantedWords.length || 1)
}

/** The libraries give dates as the page wrote them. */
function dayOf(date) {
  if (!date || /^\d{4}-\d\d-\d\d/.test(date)) return date?.slice(0, 10)
  const time = Date.parse(`${date} UTC`)
  return Number.isNaN(time) ? undefined : new Date(time).toISOString().slice(0, 10)
}

/** Whether the markup names the labelled day as that of an update. Such a label is not the day of publication. */
function labelsAnUpdate(html, { date }) {
  const updates = html.matchAll(/(?:dateModified|modified_time|updated_time)[^<>\d]{1,20}(\d{4}-\d\d-\d\d)/g)
  const publications = html.matchAll(/(?:datePublished|published_time)[^<>\d]{1,20}(\d{4}-\d\d-\d\d)/g)
  const namesDay = (matches) => [...matches].some(([, day]) => day === date?.slice(0, 10))
  return namesDay(updates) && !namesDay(publications)
}

const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length
const meanF1 = (results) => mean(results.map(({ f1 }) => f1)).toFixed(3)

/** A page that an extractor fails on counts as empty. */
async function measure(extract, label) {
  const bytes = gunzipSync(readFileSync(join(folder, label.file)))
  const before = process.cpuUsage()
  const { text, date } = await (async () => extract(bytes, label.url))().catch(() => ({ text: '' }))
  const { user, system } = process.cpuUsage(before)
  return {
    label,
    isUpdate: labelsAnUpdate(bytes.toString(), label),
    f1: wordF1(text, label.text),
    day: dayOf(date),
    ms: (user + system) / 1000,
  }
}

const labels = gunzipSync(readFileSync(join(folder, 'index.jsonl.gz')))
  .toString()
  .split('\n')
  .filter(Boolean)
  .map((line) => JSON.parse(line))
  .filter(({ id }) => isHeldOut(id) !== Boolean(flags.tuning))

const runs = new Map()
for (const [name, extract] of Object.entries(EXTRACTORS).slice(0, flags['ours-only'] ? 1 : undefined)) {
  const results = []
  for (const label of labels) results.push(await measure(extract, label))
  runs.set(name, results)
}

const countOf = (test) => labels.filter(test).length
const languages = Object.entries(SETS).map(([set, name]) => `F1, ${name} (${countOf((label) => label.set === set)})`)
printTable([
  ['extractor', ...languages, 'CPU ms a page', `dates right (${countOf((label) => label.date)})`, 'dates wrong'],
  ...[...runs].map(([name, results]) => {
    const dated = results.filter(({ label }) => label.date)
    const right = dated.filter(({ label, day }) => day === label.date.slice(0, 10)).length
    const given = dated.filter(({ day }) => day).length
    return [
      name,
      ...Object.keys(SETS).map((set) => meanF1(results.filter(({ label }) => label.set === set))),
      mean(results.map(({ ms }) => ms)).toFixed(0),
      percent(right, dated.length),
      percent(given - right, dated.length),
    ]
  }),
])

console.log()
const types = [...new Set(labels.map(({ type }) => type))].toSorted()
printTable([
  ['kind of page', 'pages', ...runs.keys()],
  ...types.map((type) => [
    type,
    countOf((label) => label.type === type),
    ...[...runs.values()].map((results) => meanF1(results.filter(({ label }) => label.type === type))),
  ]),
])
const own = runs.get('ours').filter(({ label, isUpdate }) => label.date && !isUpdate)
const ownRight = own.filter(({ label, day }) => day === label.date.slice(0, 10)).length
const ownWrong = own.filter(({ day }) => day).length - ownRight
console.log(`\nOur dates on the ${own.length} pages whose label is not the day of an update, by their own markup:`)
console.log(`${percent(ownRight, own.length)} right, ${percent(ownWrong, own.length)} wrong`)
console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0].model}`)
