// A user who edits both the page and the YAML, changes their mind, and has a second tab open. The tests run in order.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { launchChromium } from '../rig/browser.mjs'
import { dshHome, packedTarball, serveUi } from '../rig/dsh.mjs'
import { failure, responses } from '../rig/replies.mjs'
import { openSettings } from '../rig/settings-tab.mjs'
import { article, hang, startWeb } from '../rig/web.mjs'

const SOURCE = { url: 'https://news.example/2026/library-hours', title: 'City library extends its opening hours' }
const SEARCH = '/v1/responses'
const found = responses('It is open.', [SOURCE])
const received = []
let web, dsh, ui, browser, tab

const open = (options?) => openSettings(browser, ui.url, { received, ...options })
const stored = (name) => readFileSync(join(dsh.home, name), 'utf8')
const keySentTo = (host) => web.to(host).at(-1).headers.authorization.replace('Bearer ', '')

function writePatch(engines, more = '') {
  const lines = engines.map((fields) => `      - { spec: responses-web-search, ${fields} }\n`)
  dsh.patch(`- id: web-search-verified\n  config:\n    proxy: ${web.url}\n    engines:\n${lines.join('')}${more}`)
}
const alpha = (model) => `id: alpha, baseURL: 'https://alpha.example', model: ${model}, api_key: secret-alpha`
const beta = (model) => `id: beta, baseURL: 'https://beta.example', model: ${model}, apiKey: !!js process.env.BETA`

async function startGateway(address, key) {
  await tab.button('Add an engine').click()
  await tab.field('Service').selectOption({ label: 'Other gateway' })
  await tab.field('API address').fill(address)
  await tab.field('Model').fill('m')
  await tab.field('API key').fill(key)
  await tab.field('Protocol').selectOption('responses-web-search')
}

async function testCard(id) {
  // A form that is still saving has a Test button of its own, whose result goes when the form closes.
  await tab.card(id).getByRole('form').waitFor({ state: 'detached' })
  await tab.button('Test', tab.card(id)).click()
  await tab.card(id).getByText('Passed in').waitFor()
}

/** Gives the question that was asked. */
async function remove(id) {
  const name = /^(Remove|Switch off)$/
  await tab.card(id).getByRole('button', { name }).click()
  const dialog = tab.page.getByRole('alertdialog')
  const question = await dialog.textContent()
  await tab.picture(`remove-${id}`, tab.page.locator('.wsv h2'))
  await dialog.getByRole('button', { name }).click()
  await expect.poll(tab.order).not.toContain(id)
  return question
}

/** dsh's watcher discards a change that follows another within 50 ms, so the file is saved until dsh has seen it. */
async function savePatchUntil(shown, engines, more?) {
  const saveAndLook = () => {
    writePatch(engines, more)
    return tab.page.getByText(shown).count()
  }
  await expect.poll(saveAndLook, { interval: 2000, timeout: 40_000 }).toBe(1)
}

beforeAll(async () => {
  web = await startWeb({ [SEARCH]: found, [SOURCE.url]: article(SOURCE.title) })
  dsh = await dshHome('web', await packedTarball())
  dsh.env.BETA = 'secret-beta'
  writePatch([alpha('a1'), beta('b1')])
  ui = await serveUi(dsh, web.url)
  browser = await launchChromium()
  tab = await open()
})

afterAll(async () => {
  await browser?.close()
  await ui?.stop()
  web?.close()
})

test('Edit makes a copy that the YAML does not change, a rename there is reported, and Undo brings the YAML back', async () => {
  await tab.button('Edit', tab.card('alpha')).click()
  await tab.shown("Its key is copied to dsh's credentials.")
  await tab.field('Model').fill('mine')
  await tab.picture('will-copy', tab.page.locator('.wsv h2'))
  await tab.field('Model').press('Enter')
  await tab.shown("This is the page's copy.")
  await savePatchUntil('New in the YAML: alpha2', [alpha('a2').replace('alpha', 'alpha2'), beta('b2')])
  await tab.shown('mine · alpha.example')
  await tab.picture('lost', tab.page.locator('.wsv h2'))
  await savePatchUntil("This is the page's copy.", [alpha('a2'), beta('b2')])
  await tab.button('Undo', tab.card('alpha')).click()
  await tab.page.getByRole('alertdialog').waitFor()
  await tab.picture('undo', tab.page.locator('.wsv h2'))
  await tab.button('Undo', tab.page.getByRole('alertdialog')).click()
  await tab.shown('a2 · alpha.example')
  await testCard('beta')
  expect(keySentTo('beta.example')).toBe('secret-beta')
})

test('a result goes when the key changes, and the typed key is the one that is sent', async () => {
  await tab.button('Edit', tab.card('beta')).click()
  await tab.gone('Passed in')
  await tab.field('API key').fill('secret-typed')
  await tab.button('Test', tab.form('Edit beta')).click()
  await tab.shown('Passed in')
  await tab.field('API key').fill('secret-retyped')
  await tab.gone('Passed in')
  await tab.button('Save', tab.form('Edit beta')).click()
  await testCard('beta')
  expect(keySentTo('beta.example')).toBe('secret-retyped')
})

test('an engine needs a key, and an error goes once it is corrected, also in the folded part', async () => {
  await startGateway('https://one.example', ',')
  await tab.field('Model').press('Enter')
  await tab.shown('API key is required.')
  await tab.field('API key').fill('secret-one')
  await tab.gone('API key is required.')
  await tab.page.getByText('More options').click()
  await tab.field('Name').fill('Alpha')
  await tab.page.getByText('More options').click()
  await tab.field('Model').press('Enter')
  await tab.shown('Another engine has this name.')
  await tab.picture('form', tab.form('Add an engine'))
  await tab.field('Name').fill('gateway')
  await tab.gone('Another engine has this name.')
  await tab.field('Name').press('Enter')
  await tab.card('gateway').waitFor()
})

test('a renamed gateway and a second one each keep their own key', async () => {
  await tab.button('Edit', tab.card('gateway')).click()
  await tab.page.getByText('More options').click()
  await tab.field('Name').fill('first')
  await tab.field('Name').press('Enter')
  await tab.card('first').waitFor()
  await startGateway('https://two.example', 'secret-two')
  await tab.field('Model').press('Enter')
  for (const id of ['first', 'gateway']) await testCard(id)
  expect([keySentTo('one.example'), keySentTo('two.example')]).toEqual(['secret-one', 'secret-two'])
})

test("a test survives a double click and can be stopped, and Detect's result lands in no other form", async () => {
  web.routes[SEARCH] = hang
  await startGateway('https://slow.example', 'secret-slow')
  const form = tab.form('Add an engine')
  await tab.button('Test', form).dblclick()
  await expect.poll(() => web.to('slow.example')).toHaveLength(1)
  await tab.button('Stop', form).click()
  await web.to('slow.example')[0].closed

  await tab.button('Detect').click()
  await expect.poll(() => web.to(`slow.example${SEARCH}`)).toHaveLength(2)
  await tab.field('Service').selectOption({ label: 'Anthropic' })
  await web.to(`slow.example${SEARCH}`)[1].closed
  web.routes[SEARCH] = found
  expect(await tab.field('Protocol').inputValue()).toBe('anthropic-web-search')
  expect(await form.getByText(/Detect(ed|ing)|No protocol/).count()).toBe(0)
  await tab.button('Cancel', form).click()
})

test('a stale tab cannot undo another', async () => {
  const second = await open()
  await second.button('Edit', second.card('first')).click()
  await second.field('API key').fill('secret-second-tab')
  await tab.button('Edit', tab.card('first')).click()
  await tab.field('Model').fill('from-first-tab')
  await tab.field('Model').press('Enter')
  await tab.shown('from-first-tab · one.example')

  await second.field('API key').press('Enter')
  await second.shown('Not saved: this has just been changed')
  expect(await second.field('Model').inputValue()).toBe('from-first-tab')
  await second.field('API key').press('Enter')
  await second.form('Edit first').waitFor({ state: 'hidden' })
  await second.page.close()
  expect(stored('settings.yaml')).toContain('from-first-tab')
  expect(stored('.credentials.yaml')).toContain('secret-second-tab')
})

test('an open form outlasts another form and a restart of dsh', async () => {
  await startGateway('https://kept.example', 'secret-kept')
  await tab.button('Edit', tab.card('first')).click()
  const form = tab.form('Edit first')
  await tab.field('Model', form).fill('after-restart')
  expect(await tab.field('API address', tab.form('Add an engine')).inputValue()).toBe('https://kept.example')
  await tab.button('Cancel', tab.form('Add an engine')).click()

  // The tab goes on at its old address, and its calls are passed to the new dsh.
  const restarted = await serveUi(dsh, web.url)
  onTestFinished(async () => {
    await tab.page.unrouteAll({ behavior: 'wait' })
    await restarted.stop()
    await tab.page.close()
    tab = await open()
  })
  await tab.page.route('**/web-search-verified/*', async (route) => {
    const url = route.request().url().replace(ui.url, restarted.url)
    const headers = { 'content-type': 'application/json' }
    await route.fulfill({ response: await route.fetch({ url, headers }) })
  })
  await tab.field('Model', form).press('Enter')
  await tab.shown('after-restart · one.example')
})

test('a second query takes the place of one that is still running', async () => {
  web.routes[SEARCH] = hang
  await tab.field('Query').fill('slow query')
  await tab.field('Query').press('Enter')
  await tab.shown('Sending')
  web.routes[SEARCH] = responses('The second answer.', [SOURCE])
  await tab.field('Query').fill('second query')
  await tab.field('Query').press('Enter')
  await tab.shown('The second answer.')
  web.routes[SEARCH] = found
})

test('unsaved options outlast a visit to another page, and a slow page then gets its time', async () => {
  await tab.field('Time for one page (ms)').fill('30000')
  await tab.field('Private hosts that may be opened').fill('wiki.corp、nas.lan；10.0.0.0/8')
  await tab.button('Models').click()
  await tab.button('Web search').click()
  await tab.shown('Not saved yet.')
  await tab.picture('options', tab.page.getByRole('heading', { name: 'Options' }))
  await tab.button('Save', tab.form('Options')).click()
  await tab.shown('Saved.')
  expect(await tab.field('Private hosts that may be opened').inputValue()).toBe('wiki.corp, nas.lan, 10.0.0.0/8')

  const slow = { url: 'https://slow-news.example/2026/budget', title: 'Council doubles the library budget' }
  web.routes[slow.url] = { body: article(slow.title), delayMs: 4000 }
  web.routes[SEARCH] = responses('It is open.', [SOURCE, slow])
  await testCard('alpha')
  await tab.shown('Sources: 2 verified.')
})

test('on the Chinese page, a failure, a wrong value and an engine gone from the order are Chinese and can be fixed', async () => {
  await tab.button('Move beta up').click()
  await expect.poll(tab.order).toEqual(['beta', 'alpha', 'first', 'gateway'])
  writePatch([beta('b2')], '    maxSources: many\n')
  const zh = await open({ locale: 'zh-CN' })
  await zh.shown('应为 1 到 50 之间的整数')
  await zh.shown('引擎顺序中有“alpha”')
  await zh.picture('problems-zh', zh.page.locator('.wsv h2'))
  await zh.button('改用默认值').click()
  await zh.gone('应为 1 到 50 之间的整数')
  await zh.button('去掉这一项').click()
  await zh.gone('引擎顺序中有')

  for (const [id, reply, remedy] of [
    ['first', failure(401, '密钥错误'), '请在“API 密钥”中填写新的密钥'],
    ['gateway', responses('I remember.', [], { searched: false }), '请点“检测”'],
  ]) {
    web.routes[SEARCH] = reply
    await zh.button('测试', zh.card(id)).click()
    await zh.shown(remedy)
    expect(await zh.card(id).getByRole('status').textContent()).not.toMatch(/[a-z]{3}/)
  }
  await zh.picture('failures-zh', zh.card('beta'))
  await zh.picture('options-zh', zh.page.getByRole('heading', { name: '选项' }))
  await zh.page.close()
})

test('removing everything brings back the default, and the list does not claim the queries of another provider', async () => {
  await tab.button('Add an engine').click()
  await tab.field('API key').fill('secret-bocha')
  await tab.field('API key').press('Enter')
  for (const id of ['bocha', 'beta', 'first']) expect(await remove(id)).not.toContain('Your queries')
  expect(await remove('gateway')).toContain('Your queries will then go to deepseek')
  expect(await tab.order()).toEqual(['deepseek'])
  await tab.shown('these receive your queries')
  const otherProvider = '    maxSources: many\n- id: web\n  config: { searchProvider: deepseek-official }\n'
  await savePatchUntil('The agent does not use these', [beta('b2')], otherProvider)
  await tab.gone('these receive your queries')
})

test('a patch file that dsh cannot read, and a web row with no provider, are reported', async () => {
  await savePatchUntil('This plugin serves web_search', [beta('b2')])
  await savePatchUntil('your last edit does not apply', [beta('b2')], '   log: false\n')
  await tab.picture('broken-file', tab.page.locator('.wsv h2'))
  await savePatchUntil(
    'No provider of web_search is known',
    [beta('b2')],
    '- id: web\n  config: { fetchProvider: http }\n',
  )
  await tab.picture('no-provider', tab.page.locator('.wsv h2'))
})

test('no key reached a browser or settings.yaml', () => {
  expect(received.some((text) => text.includes('alpha.example'))).toBe(true)
  expect([...received, stored('settings.yaml')].filter((text) => text.includes('secret-'))).toEqual([])
  expect(stored('.credentials.yaml')).not.toMatch(/secret-beta/)
})
