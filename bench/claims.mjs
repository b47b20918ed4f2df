// Scores the text judge beside a word-overlap baseline: on labelled claims, and on edited sentences of real pages.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { gunzipSync } from 'node:zlib'
import { pageFromHtml } from '../src/analyse/read/html/reader.ts'
import { pageFromText } from '../src/analyse/read/plain.ts'
import { judgeClaim } from '../src/analyse/sentence/judge.ts'
import { indexOf } from '../src/analyse/passages/page-index.ts'
import { isFlagged } from '../src/types/claim.ts'
import { baselineOn } from './claims-baseline.mjs'
import { editsOf, sentencesOf } from './claims-edits.mjs'
import { partOf, readJsonLines, readRows, SETS } from './claims-rows.mjs'
import { percent, printTable } from './corpus.mjs'

const USAGE = 'usage: npm run bench:claims -- FOLDER [--pages FOLDER] [--part held|tuning|all]'
/** These sets are taken together, without their `partial` rows. */
const POOLED = ['wice', 'gensearch', 'attreval', 'citecheck']
/** The baseline's two thresholds are set where it errs this often. */
const ERROR_SHARE = 0.05

const text = { type: 'string' }
const { positionals, values: flags } = parseArgs({
  allowPositionals: true,
  options: { pages: text, part: { ...text, default: 'held' } },
})
const [folder] = positionals
if (!folder || !['held', 'tuning', 'all'].includes(flags.part)) {
  console.error(USAGE)
  process.exit(2)
}
const pagesFolder = flags.pages ?? join(folder, '../reading')

const share = (cases, test) => (cases.length > 0 ? percent(cases.filter(test).length, cases.length) : '–')
const quantile = (values, at) => values.toSorted((a, b) => a - b)[Math.floor(at * (values.length - 1))]
const squeezed = (words) => words.replace(/\s/g, '')

function printMeasures(heading, measures) {
  const judges = ['baseline', 'text']
  const rows = measures.map(([name, cases, measure]) => [
    name,
    cases.length,
    ...judges.map((judge) => measure(cases.map((each) => ({ ...each, result: each[judge] })))),
  ])
  console.log()
  printTable([[heading, 'rows', ...judges], ...rows])
}

const rateOf = (test) => (cases) => share(cases, ({ result }) => test(result.support))
const supported = rateOf((support) => support === 'supported')
const conflict = rateOf((support) => support === 'conflict')
const flagged = rateOf(isFlagged)
const isTrue = ({ label }) => label === 'supported'
const isFalse = (each) => !isTrue(each)

/** The chance that a supported claim scores higher than any other. */
function auc(cases) {
  const others = cases.filter(isFalse).map(({ result }) => result.score)
  const wins = cases
    .filter(isTrue)
    .flatMap(({ result }) => others.map((other) => (Math.sign(result.score - other) + 1) / 2))
  return (wins.reduce((sum, win) => sum + win, 0) / wins.length).toFixed(3)
}

/** The evidence has a marked sentence whole, or is all from one that is too long to show. */
function holdsMarked({ result, evidence }) {
  const shown = squeezed(result.evidence?.text ?? result.evidence ?? '')
  return shown && evidence.map(squeezed).some((marked) => shown.includes(marked) || marked.includes(shown))
}

/** Gives the baseline verdicts, by the thresholds that suit the pooled rows best. That flatters it. */
function baselineVerdicts(pool) {
  const scoresOf = (test) => pool.filter(test).map(({ baseline }) => baseline.score)
  const pass = quantile(scoresOf(isFalse), 1 - ERROR_SHARE)
  const flag = quantile(scoresOf(isTrue), ERROR_SHARE)
  return ({ baseline }) => {
    baseline.support = baseline.score < flag ? 'unsupported' : 'unclear'
    if (baseline.score > pass) baseline.support = 'supported'
  }
}

async function scoreLabelled() {
  const cases = readRows(folder, flags.part).map((row) => {
    const page = pageFromText(row.source)
    return { ...row, text: { score: 0, ...judgeClaim(row.claim, [page]) }, baseline: baselineOn(row.source)(row.claim) }
  })
  const pool = cases.filter(({ set, label }) => POOLED.includes(set) && label !== 'partial')
  const giveVerdict = baselineVerdicts(pool)
  cases.forEach(giveVerdict)

  const of = (name) => cases.filter(({ set }) => set === name)
  const groups = [
    ['', pool],
    [', English', pool.filter(({ set }) => set !== 'citecheck')],
    [', Chinese', of('citecheck')],
  ]
  const marked = of('wice').filter(({ label, evidence }) => label !== 'unsupported' && evidence?.length > 0)
  printMeasures(`labelled claims (${flags.part})`, [
    ...groups.flatMap(([language, group]) => [
      [`supported claims supported${language}`, group.filter(isTrue), supported],
      [`unsupported claims supported${language}`, group.filter(isFalse), supported],
      [`unsupported claims flagged${language}`, group.filter(isFalse), flagged],
      [`supported claims flagged${language}`, group.filter(isTrue), flagged],
      [`supported claims called a conflict${language}`, group.filter(isTrue), conflict],
    ]),
    ...SETS.map((set) => [`AUC, ${set}`, of(set), auc]),
    ["fever's opposites supported", of('fever').filter(isFalse), supported],
    ["fever's supported claims called a conflict", of('fever').filter(isTrue), conflict],
    ["expertqa's supported claims flagged", of('expertqa').filter(isTrue), flagged],
    ['the evidence holds a marked sentence (wice)', marked, (group) => share(group, holdsMarked)],
  ])
  return giveVerdict
}

function readPages() {
  const labels = readJsonLines(join(pagesFolder, 'index.jsonl.gz'))
  return labels
    .filter(({ id }) => flags.part === 'all' || partOf(id) === flags.part)
    .map((label) => {
      const page = pageFromHtml(gunzipSync(readFileSync(join(pagesFolder, label.file))).toString(), label.url)
      const source = page.blocks.map((block) => block.text).join('\n')
      return { ...label, page, source, sentences: sentencesOf(label.text, source) }
    })
    .filter(({ sentences }) => sentences.length > 0)
}

function cpuMs() {
  const { user, system } = process.threadCpuUsage()
  return (user + system) / 1000
}

/** Adds the processor time that `work` takes to `times`. */
function timed(times, work) {
  const began = cpuMs()
  const result = work()
  times.push(cpuMs() - began)
  return result
}

async function scoreEdited(giveVerdict) {
  const pages = readPages()
  const times = { 'a claim': [], 'indexing a page': [] }
  const cases = pages.flatMap(({ page, source, sentences, set, url }, position) => {
    timed(times['indexing a page'], () => indexOf(page))
    // The next page of the same set, and so of the same language, that is from another site.
    const later = [...pages.slice(position), ...pages]
    const other = later.find((each) => each.set === set && new URL(each.url).host !== new URL(url).host)
    const baseline = baselineOn(source)
    return Object.entries(editsOf(sentences, other?.sentences ?? [])).flatMap(([edit, claims]) =>
      claims.map((claim) => {
        const verdict = timed(times['a claim'], () => judgeClaim(claim, [page]))
        return { edit, claim, source, text: verdict, baseline: baseline(claim) }
      }),
    )
  })
  cases.forEach(giveVerdict)

  const of = (name) => cases.filter(({ edit }) => edit === name)
  printMeasures(`sentences cited to their own page (${pages.length} pages)`, [
    ['as it is: supported', of('verbatim'), supported],
    ['figure respelt: supported', of('respelt'), supported],
    ['figure changed: conflict', of('changed'), conflict],
    ['figure changed: supported', of('changed'), supported],
    ['another figure of the page: conflict', of('swapped'), conflict],
    ['another figure of the page: supported', of('swapped'), supported],
    ['negated: not supported', of('negated'), rateOf((support) => support !== 'supported')],
    ['from another page: unsupported', of('foreign'), rateOf((support) => support === 'unsupported')],
  ])
  // The processor's clock ticks too coarsely for a median of such short times.
  const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length
  const spread = (values) => [mean(values), quantile(values, 0.95), quantile(values, 1)].map((ms) => ms.toFixed(1))
  console.log()
  printTable([
    ['processor ms', 'mean', '95%', 'most'],
    ...Object.entries(times).map(([name, each]) => [name, ...spread(each)]),
  ])
}

const giveVerdict = await scoreLabelled()
if (existsSync(pagesFolder)) await scoreEdited(giveVerdict)
else console.log(`\nNo pages at ${pagesFolder}: name their folder with --pages for the second table.`)
