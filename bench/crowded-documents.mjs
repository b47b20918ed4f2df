// Reads the most crowded 10 MiB documents that we could think of, each in a process with a 512 MB heap.
// Usage: node bench/crowded-documents.mjs [NAME...]
import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { readCitations } from '../src/extract/markdown/read.ts'
import { UsageError } from '../src/types/errors.ts'
import { MAX_TEXT_BYTES } from '../src/types/limits.ts'

const PAGE = 'https://a.example/page'
const SOURCES = `\n\n## Sources\n\n1. Heron numbers double, accessed May 2, 2026, ${PAGE}\n`
const SENTENCE = 'Wardens counted 412 nests along the river in May, twice as many as in the year before. '

function filled(unit, bytes = MAX_TEXT_BYTES - 1000) {
  return unit.repeat(Math.floor(bytes / Buffer.byteLength(unit)))
}

function numbered(count, write) {
  return Array.from({ length: count }, (_, index) => write(index + 1)).join('')
}

/** One paragraph of `unit`, between a citation and its list, so that every step of the reader has to go through it. */
function cited(unit) {
  return `[A](${PAGE}) ${filled(unit)} end [B](${PAGE})${SOURCES}`
}

const DOCUMENTS = {
  'prose': () => filled(`${SENTENCE.repeat(4)}([Daily](${PAGE}))\n\n`),
  'short-items': () => filled('- item\n'),
  'long-items': () => numbered(124_000, (n) => `- 鸟巢 ${SENTENCE.slice(0, 30)} ([Daily](${PAGE}${n})).\n`),
  'stacked-lists': () => numbered(27_000, () => `${'- + '.repeat(4)}a\n${'+ - '.repeat(4)}a\n`),
  'table': () => `| a | b |\n|-|-|\n${filled('| 412 nests along the river | 3 | May |\n')}${SOURCES}`,
  'wide-table': () => `| source |\n|-|\n${filled('| 1 ', 900_000)}${SOURCES}`,
  'nested-lists': () => filled('- '),
  'deep-lists': () => filled(numbered(30, (depth) => `${'  '.repeat(depth)}- a\n`)),
  'links': () => numbered(100_000, (n) => `Nests doubled in the year ${n} ([Daily](${PAGE}${n})).\n`),
  'links-on-one-line': () => numbered(200_000, (n) => `and [the ${n}](${PAGE}${n}) `),
  'bare-urls': () => numbered(240_000, (n) => `${PAGE}${n} `),
  'markers-and-entries': () =>
    numbered(80_000, (n) => `Nests doubled[^${n}].\n`) +
    numbered(80_000, (n) => `[^${n}]: Heron numbers double ${PAGE}${n}\n`),
  'one-entry': () => `A[1]\n\n[1] Title\n${numbered(100_000, (n) => `${PAGE}${n}\n`)}`,
  'markers': () => cited('[1]'),
  'bare-digits': () => cited('Nests doubled.1 '),
  'digits': () => cited('1 '),
  'open-brackets': () => cited('['),
  'nested-brackets': () => `${filled('[', 5e6)}${filled(']', 5e6)}\n\n[a]: ${PAGE}`,
  'nested-images': () => `${filled('![', 3e6)}${filled('](a)', 6e6)}`,
  'unclosed-links': () => cited('[a]('),
  'unclosed-titles': () => cited('[a](b "'),
  'emphasis': () => cited('*a **b _c '),
  'asterisks': () => cited('*'),
  'backticks': () => numbered(4400, (n) => `a${'`'.repeat(n)}`),
  'one-fence': () => `${filled('`')} \``,
  'one-tag': () => `<a${filled(' b')}`,
  'one-fragment': () => `Up [1](${PAGE}#${filled(':~:')})`,
  'backslashes': () => cited('\\'),
  'comments': () => cited('<!--'),
  'tags': () => cited('<a '),
  'schemes': () => cited('http://'),
  'one-word': () => cited('a'),
  'one-url': () => `${PAGE}${filled('a')}`,
  'spaces': () => cited(' '),
  'stops': () => cited('a. B'),
  'chinese': () => cited('鸟巢翻了一番'),
  'combining-marks': () => cited('\u0301'),
  'headings': () => filled('# 鸟\n', 2_900_000),
  'entries': () => `## Sources\n${filled('- 鸟巢 a\n', 2_700_000)}`,
  'quotes': () => filled('>>>> a\n', 690_000),
  'blank-lines': () => filled('\n'),
  'fences': () => filled('```\n', 900_000),
}

function measure(name) {
  const document = DOCUMENTS[name]()
  const before = process.cpuUsage()
  let outcome
  try {
    outcome = `${readCitations(document).citations.length} citations`
  } catch (error) {
    if (!(error instanceof UsageError)) throw error
    outcome = `refused: ${error.message.split('. ')[0]}`
  }
  const { user, system } = process.cpuUsage(before)
  const megabytes = Math.round(process.resourceUsage().maxRSS / 1024)
  console.log(`${name.padEnd(20)} ${((user + system) / 1e6).toFixed(1)} s CPU, ${megabytes} MB, ${outcome}`)
}

function measureUsualAnswer() {
  const answer = numbered(8, (n) => `${SENTENCE.repeat(3)}([Heron numbers double](${PAGE}${n}))\n\n`)
  const runs = 500
  const before = process.cpuUsage()
  for (let run = 0; run < runs; run += 1) readCitations(answer, { answer: true })
  const { user, system } = process.cpuUsage(before)
  console.log(`an answer of ${answer.length} characters: ${((user + system) / 1000 / runs).toFixed(2)} ms CPU`)
}

const names = process.argv.slice(2)
if (names[0] === '--one') measure(names[1])
else {
  measureUsualAnswer()
  for (const name of names.length > 0 ? names : Object.keys(DOCUMENTS)) {
    const args = ['--no-warnings', '--max-old-space-size=512', fileURLToPath(import.meta.url), '--one', name]
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' })
    console.log(status === 0 ? stdout.trim() : `${name} FAILED ${/\w*Error.*/.exec(stderr)?.[0] ?? ''}`)
    if (status !== 0) process.exitCode = 1
  }
}
