// What `verify --html` writes, in Chromium.
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { extract } from '../../src/analyse/documents.ts'
import { launchChromium } from '../rig/browser.mjs'
import { serve } from '../rig/core.mjs'
import { SAMPLE_REPORTS, writeReport } from '../rig/sample-report.mjs'

let browser
const reports: Record<string, string> = {}

beforeAll(async () => {
  browser = await launchChromium()
  for (const [language, text] of Object.entries(SAMPLE_REPORTS)) reports[language] = await writeReport(text)
})
afterAll(() => browser.close())

async function open(url, options) {
  const page = await browser.newPage({ viewport: { width: 1100, height: 600 }, ...options })
  onTestFinished(() => page.close())
  await page.goto(url)
  return page
}

/** Runs in the page: the lowest contrast between a text and the background behind it. */
function lowestContrast() {
  const channels = (colour) => colour.match(/[\d.]+/g).map(Number)
  const linear = (value) => (value <= 10 ? value / 3294 : ((value / 255 + 0.055) / 1.055) ** 2.4)
  const luminance = ([red, green, blue]) => 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
  const background = (element) => {
    const colour = channels(getComputedStyle(element).backgroundColor)
    return colour[3] === 0 ? background(element.parentElement) : colour
  }
  const ratios = [...document.querySelectorAll('body :is(p, a, mark, .tag, .label)')].map((element) => {
    const both = [channels(getComputedStyle(element).color), background(element)].map(luminance)
    return (Math.max(...both) + 0.05) / (Math.min(...both) + 0.05)
  })
  return Math.min(...ratios)
}

test('a problem leads to its sentence, and a mark opens the passage, with no script', async () => {
  const page = await open(reports.en, { javaScriptEnabled: false })
  await page.getByRole('link', { name: 'no. 1' }).first().click()
  expect(await page.locator(':target').textContent()).toBe('✕ conflict')

  const passage = page.getByText('according to the spring survey').first()
  expect(await passage.isVisible()).toBe(false)
  await page.getByRole('button', { name: 'supported', exact: true }).first().press('Enter')
  expect(await passage.isVisible()).toBe(true)
  await page.keyboard.press('Escape')
  expect(await passage.isVisible()).toBe(false)
})

test.each([
  ['en', 'light', 'Citation check: report.md'],
  ['zh', 'dark', '引用核查报告：report.md'],
])('%s, %s: it is legible, and fits a phone', async (language, colorScheme, title) => {
  const page = await open(reports[language], { colorScheme, viewport: { width: 320, height: 600 } })
  expect(await page.title()).toBe(title)
  expect(await page.evaluate(lowestContrast)).toBeGreaterThanOrEqual(4.5)
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320)
})

test('without colour, each verdict has an underline of its own', async () => {
  const page = await open(reports.zh, { forcedColors: 'active' })
  const styleOf = (support) =>
    page
      .locator(`mark.${support}`)
      .first()
      .evaluate((mark) => getComputedStyle(mark).textDecorationStyle)
  expect(await Promise.all(['supported', 'unsupported', 'conflict'].map(styleOf))).toEqual(['solid', 'dashed', 'wavy'])
})

test('in print the passages are shown, dark on white', async () => {
  const page = await open(reports.en, { colorScheme: 'dark' })
  await page.emulateMedia({ media: 'print' })
  const passage = page.getByText('according to the spring survey').first()
  expect(await passage.isVisible()).toBe(true)
  expect(await passage.evaluate((element) => getComputedStyle(element).color)).toBe('rgb(29, 33, 37)')
})

test('markup in the document loads and runs nothing, even where the policy is not enforced', async () => {
  const web = await serve({})
  const markup = `<img src="${web.url}/a.png" onerror="document.title='ran'"> <script>document.title='ran'</script>`
  const page = await open(await writeReport(`Text ${markup} ![chart](${web.url}/b.png)`), { bypassCSP: true })
  expect(await page.locator('article').innerText()).toContain(`${markup} [image: chart]`)
  expect([await page.title(), web.requests]).toEqual(['Citation check: report.md', []])
})

test('the report can be narrowed to its problems, with no script', async () => {
  const page = await open(reports.en, { javaScriptEnabled: false })
  const shown = () => page.locator('article').innerText()
  expect(await shown()).toMatch(/9,000 nests.*Nitrate levels.*Heron numbers double/s)
  await page.getByLabel('Show only the problems').check()
  expect(await shown()).toMatch(/9,000 nests.*Eels have/s)
  expect([await page.locator('article li:visible').count(), await page.locator('.sources').isVisible()]).toEqual([
    1,
    false,
  ])
})

test('in print a problem names a number that the document shows, and no figure in a table is broken', async () => {
  const row = (cell) => `|${` ${cell} |`.repeat(9)}\n`
  const table = `${row('Nests counted')}${row('---')}${row('1,234,567.89')}`
  const page = await open(await writeReport(SAMPLE_REPORTS.en.replace('## Why', `${table}\n## Why`)), {
    viewport: { width: 700, height: 900 },
  })
  await page.emulateMedia({ media: 'print' })
  expect(await page.locator('.where').first().innerText()).toMatch(/conflict\s+no\. 1$/)
  expect(await page.locator('article').innerText()).toMatch(/conflict\s*no\. 1/)
  const linesIn = (cell) => {
    const range = document.createRange()
    range.selectNodeContents(cell)
    return new Set(Array.from(range.getClientRects(), ({ top }) => Math.round(top))).size
  }
  expect(await page.locator('td').first().evaluate(linesIn)).toBe(1)
})

test.each(['1', '2'])('a report that Chromium printed in %s columns has the citations of its HTML', async (columns) => {
  const sentence = (index) =>
    `Wardens counted ${400 + index} nests on plot ${index}, most of them in the willows on the east bank ` +
    (index % 2
      ? `(<a href="http://a.example/plots/${index}">River Trust, 2026</a>).`
      : `of the river.<sup>${index / 2 + 1}</sup>`)
  const paragraphs = Array.from(
    { length: 60 },
    (_, index) => `<p>${sentence(2 * index)} ${sentence(2 * index + 1)}</p>`,
  )
  const entries = paragraphs.map(
    (_, index) =>
      `<li>Count of the herons. http://b.example/annual-surveys/grey-heron-nests-by-plot/${index}.html</li>`,
  )
  // Chromium writes no link for the part of a paragraph that it moves to the next column.
  const html = `<!doctype html><style>body { columns: ${columns} } p { break-inside: avoid-column }</style><h1>Herons</h1>${paragraphs.join('')}<h2>References</h2><ol>${entries.join('')}</ol>`
  const page = await open('about:blank', {})
  await page.setContent(html)
  const bytes = await page.pdf({ displayHeaderFooter: true, margin: { top: 70, bottom: 70, left: 70, right: 70 } })
  const citedIn = async (input) => (await extract(input)).citations.map(({ claim, url }) => [claim, url])
  const expected = await citedIn({ format: 'text', text: html })
  expect([expected.length, await citedIn({ format: 'file', bytes })]).toEqual([120, expected])
})
