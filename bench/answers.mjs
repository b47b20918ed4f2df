// Scores the judges on answers as a chat model writes them, and on their twins with planted errors.
//   FOLDER/replies/replies.jsonl     { id, lang, pagesLang, text, pages: [{ id, url }], facts, errors }
//   FOLDER/reading/index.jsonl.gz    the pages, as bench/corpus.mjs describes them
//   FOLDER/reports/reports.jsonl.gz  { text, pages: [{ url, title, text }] }, if it is there
import { createHash } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { verify } from '../lib/core.js'
import { startWeb } from '../test/rig/web.mjs'
import { readJsonLines } from './claims-rows.mjs'
import { percent, printTable, readLabels } from './corpus.mjs'

const USAGE =
  'usage: npm run bench:answers -- FOLDER [--part held|tuning|all] [--misses]\n' +
  '         [--base-url URL --model NAME [--api-key-env VARIABLE]]'
const string = { type: 'string' }
const { positionals, values: flags } = parseArgs({
  allowPositionals: true,
  options: {
    'part': { ...string, default: 'held' },
    'misses': { type: 'boolean' },
    'base-url': string,
    'model': string,
    'api-key-env': string,
  },
})
const [folder] = positionals
const isWrongCall = !['held', 'tuning', 'all'].includes(flags.part) || !flags['base-url'] !== !flags.model
if (!folder || isWrongCall || (flags.misses && flags.part !== 'tuning')) {
  console.error(`${USAGE}\n--misses needs --part tuning: an answer whose errors have been read is no longer held out.`)
  process.exit(2)
}

/** Of each pair of languages, the third with the lowest hashes is held out. */
function readAnswers() {
  const lines = readFileSync(join(folder, 'replies/replies.jsonl'), 'utf8').split('\n').filter(Boolean)
  const all = lines.map((line) => JSON.parse(line))
  const hashOf = ({ id }) => createHash('sha256').update(id).digest('hex')
  const held = [...Map.groupBy(all, ({ lang, pagesLang }) => `${lang} ${pagesLang}`).values()].flatMap((group) =>
    group.toSorted((a, b) => hashOf(a).localeCompare(hashOf(b))).slice(0, group.length / 3),
  )
  return all.filter((answer) => flags.part === 'all' || held.includes(answer) === (flags.part === 'held'))
}

// Every page is served on loopback, which is also the proxy. The links are written with http, so that it needs no TLS.
const plain = (text) => text.replaceAll('https://', 'http://')
const addressOf = (url) => URL.parse(plain(url))?.href.replace(/#.*/, '')
const pages = new Map()
const web = await startWeb(({ url }) => pages.get(url.href) ?? { status: 403 })
/** A model that refuses every request, which is enough to see what it is shown. */
const listener = await startWeb(() => ({ status: 400 }))

const check = (text, claims) => verify(plain(text), { proxy: web.url, claims })
const lettersOf = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')
const isFlagged = (sentence) => ['unsupported', 'conflict'].includes(sentence?.support)
const isSupported = (sentence) => sentence?.support === 'supported'
const hasMissingFigure = (sentence) => sentence?.missingFigures !== undefined
const sentenceWith = ({ sentences }, key) => sentences.find(({ text }) => lettersOf(text).includes(lettersOf(key)))
const twinOf = ({ text, errors }) => errors.reduce((twin, { find, replace }) => twin.replace(find, () => replace), text)
const share = (cases, test) => {
  const count = cases.filter(test).length
  return `${percent(count, cases.length)} (${count} of ${cases.length})`
}

function printMisses(heading, cases) {
  console.log(`\n${heading}`)
  for (const { id, key, sentence } of cases) {
    const { support, text = key, missingFigures = '', why = '' } = sentence ?? {}
    console.log(`  ${id} ${support ?? 'not examined'}: ${text} [${missingFigures}] ${why}`)
  }
}

async function score(answers, claims) {
  const [facts, errors, results] = [[], [], []]
  for (const answer of answers) {
    const [good, faulty] = [await check(answer.text, claims), await check(twinOf(answer), claims)]
    const found = (result) => (label) => ({ ...label, id: answer.id, sentence: sentenceWith(result, label.key) })
    facts.push(...answer.facts.map(found(good)))
    errors.push(...answer.errors.map(found(faulty)))
    results.push(good)
    for (const { message } of [...good.warnings, ...faulty.warnings].filter(
      ({ code }) => code === 'model-judge-failed',
    )) {
      console.error(`${answer.id}: ${message}`)
    }
  }
  const where = (test) => (each) => test(each.sentence)
  const isExamined = (sentence) => sentence !== undefined && sentence.support !== 'unchecked'
  const isNoticed = (sentence) => isFlagged(sentence) || hasMissingFigure(sentence)
  const figures = errors.filter(({ kind }) => kind === 'figure')
  if (flags.misses) {
    const isMiss = (sentence) => (claims.model ? !isSupported(sentence) : !isExamined(sentence) || isNoticed(sentence))
    printMisses('True statements', facts.filter(where(isMiss)))
    printMisses(
      'Planted errors',
      (claims.model ? errors : figures).filter(where((sentence) => !(claims.model ? isFlagged : isNoticed)(sentence))),
    )
  }
  return {
    'statements examined': share(facts, where(isExamined)),
    'true statements supported': share(facts, where(isSupported)),
    'true statements flagged': share(facts, where(isFlagged)),
    'true statements with a missing figure': share(facts, where(hasMissingFigure)),
    'good answers with a mismatch': share(results, ({ sources }) =>
      sources.some(({ status }) => status === 'mismatch'),
    ),
    'good answers with a conflict': share(results, ({ sentences }) =>
      sentences.some(({ support }) => support === 'conflict'),
    ),
    'planted errors flagged': share(errors, where(isFlagged)),
    'wrong figures flagged or missing': share(figures, where(isNoticed)),
    'planted errors supported': share(errors, where(isSupported)),
  }
}

/** Whether the requests hold all the page's words that a statement rests on, and how long they are. */
async function printShown(answers) {
  const [facts, sizes] = [[], []]
  for (const { id, text, facts: own, lang, pagesLang } of answers) {
    listener.requests.length = 0
    await check(text, { baseURL: `${listener.url}/v1`, model: 'listener' })
    const sent = listener.requests.flatMap(({ json }) => json.messages.map(({ content }) => content)).join('\n')
    const shown = lettersOf(sent.replace(/^\[\d+\] /gm, ''))
    const isShown = ({ evidence }) => evidence.every((words) => shown.includes(lettersOf(words)))
    facts.push(...own.map((fact) => ({ ...fact, id, isShown: isShown(fact), isTranslated: lang !== pagesLang })))
    sizes.push(sent.length)
  }
  sizes.sort((a, b) => a - b)
  const wasShown = ({ isShown }) => isShown
  if (flags.misses)
    printMisses(
      'Evidence not shown',
      facts.filter(({ isShown }) => !isShown).map(({ id, key, evidence }) => ({ id, key: `${key} ← ${evidence}` })),
    )
  console.log()
  printTable([
    ['what the model is shown', 'in its first request'],
    ['statements with their evidence', share(facts, wasShown)],
    [
      'the same, across languages',
      share(
        facts.filter(({ isTranslated }) => isTranslated),
        wasShown,
      ),
    ],
    ['characters, median and most', `${sizes[Math.floor(sizes.length / 2)]}, ${sizes.at(-1)}`],
  ])
}

async function printReports(file) {
  const sentences = []
  for (const report of readJsonLines(file)) {
    for (const { url, text } of report.pages)
      pages.set(addressOf(url), { type: 'text/plain; charset=utf-8', body: text })
    sentences.push(...(await check(report.text, { judge: 'text' })).sentences)
  }
  const examined = sentences.filter(({ support }) => support !== 'unchecked')
  console.log()
  printTable([
    ['whole reports, unlabelled', 'no model'],
    ['sentences supported', share(examined, isSupported)],
    ['sentences flagged', share(examined, isFlagged)],
    ['sentences with a missing figure', share(examined, hasMissingFigure)],
  ])
}

const answers = readAnswers()
const saved = new Map(readLabels(join(folder, 'reading'), 'index.jsonl.gz').map(({ id, reply }) => [id, reply]))
for (const { id, url } of answers.flatMap((answer) => answer.pages)) pages.set(addressOf(url), saved.get(id))

const columns = { 'no model': await score(answers, { judge: 'text' }) }
if (flags.model) {
  const claims = { baseURL: flags['base-url'], model: flags.model, apiKeyEnv: flags['api-key-env'] }
  columns[flags.model] = await score(answers, claims)
}
console.log()
printTable([
  [`${answers.length} answers (${flags.part})`, ...Object.keys(columns)],
  ...Object.keys(columns['no model']).map((name) => [name, ...Object.values(columns).map((column) => column[name])]),
])
await printShown(answers)
const reports = join(folder, 'reports/reports.jsonl.gz')
if (existsSync(reports)) await printReports(reports)
web.close()
listener.close()
