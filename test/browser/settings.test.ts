// The real dsh web UI in Chromium. The tests follow one user, so they run in order. SCREENSHOTS=folder keeps pictures.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { KEY, QUERY, SAMPLE_WEB } from '../../demo/sample.mjs'
import { launchChromium } from '../rig/browser.mjs'
import { settingsOf } from '../rig/core.mjs'
import { dshHome, packedTarball, serveUi } from '../rig/dsh.mjs'
import { responses, results } from '../rig/replies.mjs'
import { openSettings } from '../rig/settings-tab.mjs'
import { article, startWeb } from '../rig/web.mjs'

let web, dsh, ui, browser, page, button, field, card, shown, order, picture
const received = []

async function open(options?) {
  await page?.close()
  const tab = await openSettings(browser, ui.url, { received, ...options })
  ;({ page, button, field, card, shown, order, picture } = tab)
}

beforeAll(async () => {
  web = await startWeb({
    ...SAMPLE_WEB,
    '/searx/search': results([]),
  })
  dsh = await dshHome('web', await packedTarball())
  ui = await serveUi(dsh, web.url)
  browser = await launchChromium()
})

afterAll(async () => {
  await browser?.close()
  await ui?.stop()
  web?.close()
})

test('a new user sees who serves web_search, and a wrong option is explained and not saved', async () => {
  await open()
  await shown('This plugin serves web_search')
  expect(await order()).toEqual(['deepseek'])
  await field('Proxy').fill(web.url)
  await field('Cache lifetime (ms)').fill('soon')
  await page.keyboard.press('Enter')
  await shown('must be a whole number from 0')
  expect(await field('Cache lifetime (ms)').getAttribute('aria-invalid')).toBe('true')
  expect(readFileSync(join(dsh.home, 'settings.yaml'), 'utf8')).not.toContain('proxy')
  await field('Cache lifetime (ms)').fill('0')
  await page.keyboard.press('Enter')
  await shown('Saved.')
})

test('a gateway is added by keyboard, its spec detected and its key stored', async () => {
  await button('Add an engine').press('Enter')
  await page.keyboard.press('End')
  for (const typed of [web.url, 'sample-model', KEY]) {
    await page.keyboard.press('Tab')
    await page.keyboard.type(typed)
  }
  await page.keyboard.press('Enter')
  await shown('Protocol is required.')
  await button('Detect').press('Enter')
  await shown('Detected responses-web-search')
  expect(await field('Protocol').inputValue()).toBe('responses-web-search')
  await picture('add', page.getByRole('heading', { name: 'Engines' }))
  await field('Model').press('Enter')
  await shown("Key set, from dsh's credentials")
  expect(await order()).toEqual(['gateway'])
  expect(readFileSync(join(dsh.home, '.credentials.yaml'), 'utf8')).toContain(KEY)
  await expect.poll(() => page.locator(':focus').textContent()).toContain('Add an engine')
})

test('the engine is tested, and a query shows its stages and then its verdicts', async () => {
  await button('Test', card('gateway')).click()
  await shown(/Passed in .* 1 verified/)
  const gate = Promise.withResolvers()
  web.routes['/v1/responses'] = () => gate.promise
  await field('Query').fill(QUERY)
  // The second click must not land on Stop.
  await button('Search').dblclick()
  await shown('gateway · Sending')
  gate.resolve((web.routes['/v1/responses'] = SAMPLE_WEB['/v1/responses']))
  await shown('Answered by gateway')
  const badges = await page.locator('.wsv .wsv-badge').allTextContents()
  expect(badges).toEqual(expect.arrayContaining(['verified', 'blocked', 'mismatch', 'dead']))
  await shown('From next Monday the library is open')
  expect(await page.getByRole('list', { name: 'Dropped links' }).getByRole('link').count()).toBe(0)
})

test('text from pages stays text, and only http(s) links can be clicked', async () => {
  const url = 'https://hostile.example/story'
  web.routes[url] = article('&lt;img src=x onerror=alert(1)&gt; story')
  web.routes['/v1/responses'] = responses('<b>Bold</b> [run](javascript:alert(1)) [file](/etc/passwd)', [{ url }])
  await field('Query').press('Enter')
  await shown('<img src=x onerror=alert(1)> story')
  web.routes['/v1/responses'] = SAMPLE_WEB['/v1/responses']
  expect(await page.locator('.wsv :is(img, b)').count()).toBe(0)
  expect(await page.locator('.wsv a').evaluateAll((links) => links.map(({ href }) => href))).toEqual([url])
})

test('a stored key goes to a new address only after a question', async () => {
  await button('Edit', card('gateway')).click()
  expect(await field('API key').inputValue()).toBe('')
  await field('API address').fill('https://elsewhere.example')
  await button('Detect').click()
  await shown('has not been used with https://elsewhere.example')
  await picture('confirm', card('gateway'))
  await page.keyboard.press('Enter')
  await button('Cancel').click()
  expect(web.to('elsewhere')).toEqual([])
})

test('engines are reordered and removed, and all of it survives a restart', async () => {
  for (const [preset, address] of [['SearXNG', `${web.url}/searx`], ['Exa']]) {
    await button('Add an engine').click()
    await field('Service').selectOption({ label: preset })
    if (address) await field('API address').fill(address)
    await field('API address').press('Enter')
    await card(preset.toLowerCase()).waitFor()
  }
  await button('Move exa up').click()
  await expect.poll(order).toEqual(['gateway', 'exa', 'searxng'])
  await button('Remove', card('searxng')).click()
  await button('Remove', page.getByRole('alertdialog')).click()
  await expect.poll(order).toEqual(['gateway', 'exa'])

  await page.close()
  await ui.stop()
  ui = await serveUi(dsh, web.url)
  await open()
  expect([await order(), await field('Proxy').inputValue()]).toEqual([['gateway', 'exa'], web.url])
})

test.each([
  ['en-US', 'light'],
  ['en-US', 'dark'],
  ['zh-CN', 'light'],
  ['zh-CN', 'dark'],
])("it follows the host's language and theme: %s, %s", async (locale, colorScheme) => {
  const chinese = locale === 'zh-CN'
  await open({ locale, colorScheme })
  await field(chinese ? '搜索内容' : 'Query').fill(QUERY)
  await page.keyboard.press('Enter')
  await shown(chinese ? '已剔除的链接' : 'Dropped links')
  const [red] = (await page.locator('.wsv h2').evaluate((element) => getComputedStyle(element).color)).match(/\d+/)
  expect(Number(red) > 128).toBe(colorScheme === 'dark')
  await picture(`top-${locale}-${colorScheme}`, page.locator('.wsv h2'))
  await picture(`result-${locale}-${colorScheme}`, page.locator('.wsv h3').nth(1))
})

test('where the server side cannot be reached, the page gives YAML that loads', async () => {
  await open({ prepare: (fresh) => fresh.route('**/web-search-verified/*', (route) => route.fulfill({ status: 404 })) })
  await shown('cannot reach the plugin')
  await button('Add an engine').click()
  await field('Service').selectOption({ label: 'Perplexity' })
  await field('Model').press('Enter')
  const [row] = parse(await field('YAML').textContent())
  await picture('paste', field('YAML'))
  expect((await settingsOf(row.config)).engines).toMatchObject([
    { id: 'perplexity', spec: 'responses-web-search', keyName: 'PERPLEXITY_API_KEY' },
  ])
})

test("a page that fails to draw leaves the host's UI standing", async () => {
  const nonsense = (route) =>
    route.fulfill({
      json: {
        type: 'server-response',
        rpcId: route.request().postDataJSON().rpcId,
        result: { ok: true, value: { answer: { used: 7 } } },
      },
    })
  await open()
  await page.route('**/web-search-verified/state', nonsense)
  await button('General').click()
  await button('Web search').click()
  await shown('cannot be shown on this version')
  await button('Models').click()
  expect(await page.getByRole('heading', { name: 'Models' }).isVisible()).toBe(true)
})

test('the server side answers only callers that dsh trusts, and no answer held the key', async () => {
  const status = async (headers) =>
    (
      await fetch(`${ui.url}/web-search-verified/state`, {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...headers },
        body: JSON.stringify({ type: 'client-request', rpcId: '1', method: 'state', payload: {} }),
      })
    ).status
  expect([await status({}), await status({ origin: 'https://evil.example' })]).toEqual([200, 403])
  expect([received.some((text) => text.includes('sample-model')), received.some((text) => text.includes(KEY))]).toEqual(
    [true, false],
  )
})
