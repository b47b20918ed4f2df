// Prints reports and answers to PDF, and compares the verdicts on each PDF with those on its Markdown.
// FOLDER is laid out as for bench/answers.mjs. It needs Chromium and LibreOffice, and keeps the PDFs in .cache/printed.
import '../test/rig/loopback-only.cjs'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { parseArgs } from 'node:util'
import MarkdownIt from 'markdown-it'
import { launchChromium } from '../test/rig/browser.mjs'
import { CONFINED, removeScratch, ROOT, run, scratch } from '../test/rig/dsh.mjs'
import { startWeb } from '../test/rig/web.mjs'
import { readJsonLines } from './claims-rows.mjs'
import { isHeldOut, percent, printTable, readLabels } from './corpus.mjs'

const { positionals, values: flags } = parseArgs({ allowPositionals: true, options: { tuning: { type: 'boolean' } } })
const [folder] = positionals
if (!folder) {
  console.error(
    'usage: npm run bench:pdf -- FOLDER [--tuning]\n--tuning takes the other two thirds, and lists what differs.',
  )
  process.exit(2)
}

const STYLE =
  'table { border-collapse: collapse } td, th { border: 1px solid; padding: 3px } p, li { overflow-wrap: anywhere }'
/** `linkify` makes links of written-out addresses. Without it, a wrapped address is all that there is to go by. */
const PRINTERS = [
  { name: 'Chromium', linkify: true, style: 'body { font: 11pt/1.5 sans-serif }' },
  {
    name: 'Chromium, two columns',
    linkify: false,
    style: 'body { font: 10pt serif; columns: 2 } td { overflow-wrap: anywhere }',
  },
  { name: 'LibreOffice', linkify: false, style: '' },
]

/** The pages are served without TLS. */
const plain = (text) => text.replaceAll('https://', 'http://')
const addressOf = (url) => URL.parse(plain(url))?.href.replace(/#.*/, '')

function readCorpus() {
  const saved = new Map(readLabels(join(folder, 'reading'), 'index.jsonl.gz').map(({ id, reply }) => [id, reply]))
  const answers = readFileSync(join(folder, 'replies/replies.jsonl'), 'utf8').trim().split('\n').map(JSON.parse)
  const all = [...readJsonLines(join(folder, 'reports/reports.jsonl.gz')), ...answers]
  const replyOf = ({ id, text }) => saved.get(id) ?? { type: 'text/plain; charset=utf-8', body: text }
  return {
    pages: new Map(all.flatMap(({ pages }) => pages.map((page) => [addressOf(page.url), replyOf(page)]))),
    documents: all.filter(({ id }) => isHeldOut(id) !== Boolean(flags.tuning)),
  }
}

/** Gives the folder that has a PDF for each document. */
async function print({ name, linkify, style }, documents) {
  const target = join(ROOT, '.cache/printed', name.replace(/\W+/g, '-'))
  mkdirSync(target, { recursive: true })
  // A definition such as "[1]: URL" would not be printed, so its markers stay markers, and it is shown.
  const markdown = new MarkdownIt({ linkify, html: true, breaks: true }).disable('reference')
  markdown.linkify.set({ fuzzyLink: false })
  const files = documents
    .filter(({ id }) => !existsSync(join(target, `${id}.pdf`)))
    .map(({ id, text }) => {
      const file = join(target, `${id}.html`)
      writeFileSync(
        file,
        `<!doctype html><meta charset="utf-8"><style>${STYLE} ${style}</style>${markdown.render(plain(text))}`,
      )
      return file
    })
  if (files.length === 0) return target
  if (name === 'LibreOffice') {
    const profile = `-env:UserInstallation=${pathToFileURL(scratch())}`
    await run('soffice', [
      profile,
      '--headless',
      '--infilter=HTML (StarWriter)',
      '--convert-to',
      'pdf',
      '--outdir',
      target,
      ...files,
    ])
    return target
  }
  const browser = await launchChromium()
  const page = await browser.newPage({ javaScriptEnabled: false })
  const margin = { top: '2cm', bottom: '2cm', left: '2cm', right: '2cm' }
  for (const file of files) {
    await page.goto(pathToFileURL(file).href)
    await page.pdf({ path: file.replace(/html$/, 'pdf'), format: 'A4', margin, displayHeaderFooter: true })
  }
  await browser.close()
  return target
}

async function verify(files, web) {
  const env = { NODE_OPTIONS: CONFINED, HTTP_PROXY: web.url, VERIFIED_SEARCH_VERIFY_TIMEOUT_MS: '120000' }
  const args = [join(ROOT, 'lib/cli.js'), 'verify', '--json', ...files]
  const { stdout } = await run(process.execPath, args, { env, maxBuffer: 2 ** 28 }).catch((failed) => failed)
  return JSON.parse(stdout)
}

const idOf = ({ file }) => /([^/]+)\.\w+$/.exec(file)[1]
const linkKey = (source) => `${idOf(source)} ${source.status} ${addressOf(source.citedUrl)}`
const sentenceKey = (sentence) =>
  `${idOf(sentence)} ${sentence.support} ${sentence.text.replace(/[^\p{L}\p{N}]/gu, '')}`

/** Those of `wanted` that have no partner of their own in `found`. */
function unmatched(wanted, found, keyOf) {
  const partners = Map.groupBy(found, keyOf)
  return wanted.filter((each) => !partners.get(keyOf(each))?.pop())
}

const { pages, documents } = readCorpus()
const originals = scratch()
for (const { id, text } of documents) writeFileSync(join(originals, `${id}.md`), plain(text))
// An address that the Markdown cites, and whose page was not saved, is a page that cannot be read. Any other is dead.
const cited = new Set()
const web = await startWeb(
  ({ url }) => pages.get(url.href) ?? { status: cited.size === 0 || cited.has(url.href) ? 403 : 404 },
)
const expected = await verify([originals], web)
for (const { citedUrl } of expected.sources) cited.add(addressOf(citedUrl))
const wereDead = new Set(expected.sources.filter(({ status }) => status === 'dead').map(linkKey))

const rows = [['printed with', 'links', 'same verdict', 'falsely dead', 'sentences', 'same verdict']]
for (const printer of PRINTERS) {
  const target = await print(printer, documents)
  const found = await verify(
    documents.map(({ id }) => join(target, `${id}.pdf`)),
    web,
  )
  const links = unmatched(expected.sources, found.sources, linkKey)
  const sentences = unmatched(expected.sentences, found.sentences, sentenceKey)
  const dead = found.sources.filter((source) => source.status === 'dead' && !wereDead.has(linkKey(source)))
  const share = (all, misses) => [all.length, percent(all.length - misses.length, all.length)]
  rows.push([printer.name, ...share(expected.sources, links), dead.length, ...share(expected.sentences, sentences)])
  if (!flags.tuning) continue
  for (const source of [...links, ...dead]) console.log(`${printer.name}: ${linkKey(source)}`)
  for (const each of sentences)
    console.log(`${printer.name}: ${idOf(each)} ${each.support}: ${each.text.slice(0, 150)}`)
}
printTable(rows)
web.close()
removeScratch()
