// What `verify --html` writes, in Chromium.
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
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
  await page.getByRole('link', { name: 'line 3' }).first().click()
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
