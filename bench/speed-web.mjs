// The engine and the pages of the speed benchmark, in a process of their own so that they count for nothing in it.
import { setTimeout as sleep } from 'node:timers/promises'
import { DomUtils, parseDocument } from 'htmlparser2'
import { event, responses } from '../test/rig/replies.mjs'
import { article, hang, startWeb } from '../test/rig/web.mjs'
import { htmlOf, readCorpus } from './corpus.mjs'

const [folder] = process.argv.slice(2)
const saved = folder ? readCorpus(folder).pages : []
const paragraphs = Array.from(
  { length: 300 },
  (_, index) =>
    `Paragraph ${index} of the report goes into the matter at some length, and says what the reader needs to know about each part.`,
)
const titleOf = (index) => `Quarterly report on harbour number ${index}`
const pages = Array.from({ length: 8 }, (_, index) => article(titleOf(index), { paragraphs }))

const largePage = article('A long report', {
  paragraphs: Array.from(
    { length: 8000 },
    (_, index) => `In week ${index} the wardens counted ${7 * index} nests. ${paragraphs[0]}`,
  ),
})

/** The first sentences of ordinary length in a saved page's paragraphs. */
function sentencesOf({ reply }) {
  const texts = DomUtils.getElementsByTagName('p', parseDocument(htmlOf(reply))).map(DomUtils.textContent)
  const segmenter = new Intl.Segmenter('en', { granularity: 'sentence' })
  const sentences = texts.flatMap((text) => [...segmenter.segment(text.replace(/\s+/g, ' '))])
  return sentences
    .map(({ segment }) => segment.trim())
    .filter((text) => /^[^[\]<>|*`]{40,250}[.。]$/.test(text))
    .slice(0, 8)
}

const realPages = saved.map((page, index) => ({
  index,
  title: page.title,
  quote: page.quote,
  sentences: sentencesOf(page),
}))
const citable = realPages.filter(({ title, sentences }) => title && sentences.length >= 4)

/** Eight citations, each on a host of its own. Where the run's name starts with `claims`, their sentences assert something. */
function citationsFor(scene, run) {
  return pages.map((_, site) => {
    const host = `http://site${site}.${run}.example`
    if (scene === 'real') {
      const { index, title, sentences } = citable[(8 * Number(/\d+/.exec(run)) + site) % citable.length]
      return { url: `${host}/saved/${index}`, title: title.replace(/[[\]]/g, ''), sentence: sentences[1].slice(0, -1) }
    }
    const sentence = run.startsWith('claims') ? paragraphs[7].slice(0, -1) : 'It is so'
    return { url: `${host}/${scene}/${site}`, title: titleOf(site), sentence }
  })
}

/** The query is `<scene> <run>`. */
async function engine({ json }, response) {
  const [, scene, run] = /Query: (\w+) (\w+)/.exec(json.input)
  const cited = citationsFor(scene, run)
  const text = cited.map(({ url, title, sentence }) => `${sentence} ([${title}](${url})).\n`).join('')
  const { json: whole } = responses(
    text,
    cited.map(({ url, title }) => ({ url, title })),
  )
  if (scene === 'streamed') {
    response.writeHead(200).write(event({ type: 'response.output_text.delta', delta: text }))
    await sleep(2000)
  }
  response.end(scene === 'streamed' ? event({ type: 'response.completed', response: whole }) : JSON.stringify(whole))
  lastByte = Date.now()
}

let lastByte
const web = await startWeb(({ url }) => {
  web.requests.length = 0
  const [, scene, index] = url.pathname.split('/')
  if (scene === 'v1') return engine
  if (scene === 'last-byte') return { json: lastByte }
  if (scene === 'real-pages') return { json: realPages }
  if (scene === 'large') return largePage
  if (scene === 'saved') return saved[index]?.reply ?? { status: 404 }
  if (scene === 'hung' && index === '3') return hang
  return { body: pages[index], delayMs: scene === 'load' ? 20 : scene === 'quick' ? 0 : 400 + 100 * index }
})
process.send(web.url)
process.on('disconnect', web.close)
