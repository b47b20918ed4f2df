// A conversation in the real dsh web UI in Chromium. The tests follow one user, so they run in order.
// SCREENSHOTS=folder keeps pictures.
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { SAMPLE_WEB, useSample } from '../../demo/sample.mjs'
import { STORIES } from '../../demo/story.mjs'
import { chooseWorkspace, launchChromium, openPage, send } from '../rig/browser.mjs'
import { callTool, search, startChatModel } from '../rig/chat-model.mjs'
import { dshHome, packedTarball, serveUi } from '../rig/dsh.mjs'
import { failure, responses } from '../rig/replies.mjs'
import { article, hang, startWeb } from '../rig/web.mjs'

const { query, urls, titles, firstReply, secondReply } = STORIES.en
const PARKING = 'https://parks.example/guide/parking'
const PARKING_SENTENCE = 'The car park behind the library has 40 spaces'
const TITLE = 'A title'
let web, model, dsh, ui, browser, page
let engineReply = SAMPLE_WEB['/v1/responses']

const rows = () => page.locator('.wsv-row')
const tallyOf = (part) => part.locator('.wsv-tally').first().locator('.wsv-badge').allTextContents()
const unfold = (row) => row.getByRole('button').first().click()
const marks = () => page.locator('.wsv-mark')

async function picture(name, part?) {
  if (!process.env.SCREENSHOTS) return
  await part?.scrollIntoViewIfNeeded()
  await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) })
}

/** Puts another answer into the server side's envelope. */
async function answerWith(route, answer) {
  const envelope = await (await route.fetch()).json()
  await route.fulfill({ json: { ...envelope, result: { ok: true, value: { answer } } } })
}

async function reopen(options) {
  await page.close()
  page = await openPage(browser, ui.url, options)
  await page.getByText(TITLE).first().click()
  await marks().first().waitFor()
}

/** The text of every card and mark, unfolded. */
async function allThatIsShown() {
  await expect.poll(() => marks().count()).toBe(2)
  for (const fold of await page.locator('.wsv-row [aria-expanded=false], .wsv-mark').elementHandles())
    await fold.click()
  return page.locator('.wsv-row, .wsv-mark-panel').allInnerTexts()
}

beforeAll(async () => {
  web = await startWeb({
    ...SAMPLE_WEB,
    '/v1/responses': (request) => engineReply(request),
    [PARKING]: article('Where to park', { paragraphs: [`${PARKING_SENTENCE}.`] }),
  })
  model = await startChatModel()
  model.verdicts = { ...model.verdicts, 'car park': { verdict: 'supported', passages: ['40 spaces'] } }
  dsh = await dshHome('web', await packedTarball())
  useSample(dsh, web)
  ui = await serveUi(dsh, model.url)
  browser = await launchChromium()
  page = await openPage(browser, ui.url, { locale: 'en-US' })
  await chooseWorkspace(page)
})

afterAll(async () => {
  await browser?.close()
  await ui?.stop()
  web?.close()
  model?.close()
})

test('/search-check shows its progress and its whole remedy in a new conversation', async () => {
  const answer = Promise.withResolvers<void>()
  engineReply = () => answer.promise
  await send(page, '/search-check sample-gateway')
  await page.getByText(/WAIT +sample-gateway/).waitFor()
  answer.resolve(responses('From memory.', [], { searched: false }))
  await page.getByText(/FAIL +sample-gateway +did not search.*“Detect”/).waitFor()
  await picture('check-new')
})

test('/search-check can be stopped, and one that a restart cut off says so', async () => {
  engineReply = hang
  await send(page, '/search-check sample-gateway')
  await page.locator('.wsv-dock').getByRole('button', { name: 'Stop' }).click()
  await page.getByText('The check was stopped.').waitFor()
  const lost = (route) => answerWith(route, { text: '', isLost: true })
  await page.route('**/checkProgress', lost)
  const answer = Promise.withResolvers<void>()
  engineReply = () => answer.promise
  await send(page, '/search-check sample-gateway')
  await page.getByText('dsh was restarted before the check ended').waitFor()
  await page.unroute('**/checkProgress', lost)
  answer.resolve(failure(400, 'No'))
  await page.getByText(/FAIL +sample-gateway/).waitFor()
})

test('a running search says so, and the folded card then gives a tally that stands out', async () => {
  const answer = Promise.withResolvers<void>()
  engineReply = (request) => answer.promise.then(() => SAMPLE_WEB['/v1/responses'](request))
  model.follow(search(query), firstReply, `${secondReply} ${PARKING_SENTENCE} ([guide](${PARKING})).`)
  await send(page, query)
  const card = rows().filter({ hasText: query })
  await expect.poll(() => tallyOf(card)).toEqual(['Sending'])
  await picture('running')
  answer.resolve()
  await marks().waitFor()
  expect((await tallyOf(card)).slice(0, 5)).toEqual(['1 verified', '1 blocked', '1 mismatch', '1 dead', '1 conflict'])
  expect(await card.getAttribute('data-state')).toBe('warning')
  await picture('folded')
})

test('the unfolded card shows each verdict, and nothing that is meant for the agent', async () => {
  const card = rows().filter({ hasText: query })
  await unfold(card)
  const text = await card.innerText()
  expect(text).toMatch(/Cited as\s+Council doubles the library budget\s+Real title\s+Ten soups/)
  expect(text).toMatch(/bot challenge.*Dropped links.*open-all-night/s)
  expect(text).toMatch(/2026-03-02.*300 seats.*120 seats/s)
  expect(text).not.toMatch(/do not cite|not instruction|Warning \(|\[verified\]|web-search-verified/)
  expect(await card.locator(`a[href="${urls.nights}"]`).count()).toBe(0)
  expect(await card.getByRole('link', { name: titles.hours }).last().getAttribute('href')).toBe(urls.hours)
  await picture('card', card)
  await unfold(card)
})

test('the rejected reply is dimmed, and the row under it says why, without the prompt for the agent', async () => {
  const row = page.locator('.wsv-sent-back')
  await expect.poll(() => tallyOf(row)).toEqual(['1 conflict', '1 dead'])
  await unfold(row)
  expect(await row.innerText()).toMatch(/reply above was rejected.*300 seats.*120 seats.*HTTP 404/s)
  expect(await page.locator('body').innerText()).not.toContain('whole answer again')
  const replies = page.locator('[data-chat-flow-kind=assistant-step]', { hasText: 'on weekdays' })
  expect(await replies.evaluateAll((all) => all.map((each) => getComputedStyle(each).opacity))).toEqual(['0.55', '1'])
  // The notices of dsh and of other plugins keep dsh's own row.
  expect(await page.locator('[data-context-source]').count()).toBeGreaterThan(0)
  await picture('rejected', row)
  await unfold(row)
})

test('the corrected reply has a mark, whose button opens a link that came from no search', async () => {
  expect(await marks().innerText()).toContain('2 of 3 sentences examined')
  expect(await tallyOf(marks())).toEqual(['1 from no search', '2 supported'])
  await marks().press('Enter')
  const panel = page.getByRole('region', { name: 'Citations' })
  expect(await panel.innerText()).toMatch(/parks\.example\/guide\/parking.*120 seats.*The page says.*second floor/s)
  expect(await panel.innerText()).toMatch(/What the marks mean\s+from no search.*supported A passage/s)
  expect(await panel.innerText()).toMatch(/Model judge: \S+, which also wrote this reply \(1 request, [\d,]+ tokens in/)
  expect(web.to(PARKING)).toEqual([])
  await picture('mark', panel)
  await panel.getByRole('button', { name: 'Open and check' }).dblclick()
  await expect.poll(() => tallyOf(marks())).toEqual(['3 supported'])
  expect(web.to(PARKING)).toHaveLength(1)
  await marks().click()
})

test('several queries, a failure and a page that is read each have their card', async () => {
  engineReply = (request) => {
    const asked = JSON.stringify(request.json)
    if (asked.includes('refused')) return failure(401, 'Invalid API key')
    if (asked.includes('memory')) return responses('It opens at nine.', [], { searched: false })
    return SAMPLE_WEB['/v1/responses'](request)
  }
  const read = (url) => callTool('read_page', { url })
  model.follow(search('hours', 'memory'), search('refused'), read(urls.hours), read(`${PARKING}/2`), secondReply)
  await send(page, 'Look again.')
  await marks().nth(1).waitFor()
  const [several, failed, wasRead, refused] = (await rows().all()).slice(-4)
  expect([(await tallyOf(several))[0], await tallyOf(failed), await tallyOf(refused)]).toEqual([
    'may not have searched',
    ['failed'],
    ['from no search'],
  ])
  expect(await wasRead.innerText()).toContain(titles.hours)
  await picture('several')
  await reopen({ locale: 'en-US' })
})

test('all of it is the same after a restart, and the conversation goes on', async () => {
  const before = await allThatIsShown()
  expect(before.join('\n')).toMatch(/memory\n.*“Detect”.*bad key \(HTTP 401.*“API key”/s)
  await ui.stop()
  ui = await serveUi(dsh, model.url)
  await reopen({ locale: 'en-US', colorScheme: 'dark' })
  expect(await allThatIsShown()).toEqual(before)
  await picture('dark', rows().nth(3))
  model.follow(callTool('read_page', { url: urls.hours }), 'Read again.')
  await send(page, 'Read it again.')
  await page.getByText('Read again.').waitFor()
  expect(model.read('tool').at(-1)).toContain('120 seats')
})

test.each(['light', 'dark'])(
  'on a Chinese page all our own words are Chinese, in the %s theme',
  async (colorScheme) => {
    await reopen({ locale: 'zh-CN', colorScheme })
    await allThatIsShown()
    const ours = '.wsv-badge, .wsv-aside, .wsv-caution, .wsv-fault, .wsv-titles dt, .wsv-row-title, .wsv-verdicts h5'
    const words = (await page.locator(ours).allTextContents()).join('\n')
    const outsideText =
      /\S+\.example|sample-gateway|search-check|FAIL|Invalid API key|原文中没有：.*|HTTP|API|dsh|deepseek[\w/-]+|token/g
    expect(words.replace(outsideText, '')).not.toMatch(/[a-z]{3}/i)
    expect(words).toMatch(/内容不符.*人机验证.*密钥无效/s)
    const [red] = (
      await page
        .locator('.wsv-mark-panel')
        .first()
        .evaluate((panel) => getComputedStyle(panel).color)
    ).match(/\d+/)
    expect(Number(red) > 128).toBe(colorScheme === 'dark')
    await picture(`zh-${colorScheme}`, rows().nth(colorScheme === 'dark' ? 3 : 1))
  },
)

test('/search-check answers in the language of the page', async () => {
  // dsh takes the first Enter to choose a command that can have an argument.
  await send(page, '/search-check')
  await page.keyboard.press('Enter')
  await page.getByText(/^通过 +sample-gateway/).waitFor()
})

test('in a follow-up a wrong figure is corrected once, and a good reply is left alone', async () => {
  await reopen({ locale: 'zh-CN' })
  const rejected = page.locator('.wsv-sent-back')
  model.follow(`The new reading room has 300 seats ([library](${urls.hours})).`, secondReply)
  await send(page, 'And the seats?')
  await marks().nth(2).waitFor()
  expect(await rejected.last().innerText()).toMatch(/上面的回答已被退回\s+与原文矛盾 1/)
  model.follow(secondReply)
  await send(page, 'Say it again.')
  await marks().nth(3).waitFor()
  expect([await rejected.count(), await tallyOf(marks().last())]).toEqual([2, ['有原文支持 2']])
  await picture('follow-up', marks().last())
})

test('while the model judges the page says so, and Stop ends that', async () => {
  await reopen({ locale: 'en-US' })
  const { aside } = model
  model.aside = hang
  model.follow(firstReply)
  await send(page, 'Once more.')
  await page.getByText(/Checking the reply's citations: Judging sentences/).waitFor()
  await picture('judging')
  await page.getByRole('button', { name: /^Stop/ }).click()
  await marks().nth(4).waitFor()
  model.aside = aside
  expect(await tallyOf(marks().last())).toEqual(['1 conflict', '1 dead', '1 supported'])
})

test('on a phone an open mark has room for its sentences', async () => {
  await page.setViewportSize({ width: 390, height: 900 })
  await marks().last().click()
  const panel = page.locator('.wsv-mark-panel')
  const widthOf = async (part) => (await part.first().boundingBox()).width
  await expect.poll(() => widthOf(panel.locator('.wsv-lines'))).toBeGreaterThan(220)
  expect(await widthOf(marks().last())).toBeLessThan(390)
  await picture('phone', panel)
})

test('a mark that cannot be drawn takes no other with it', async () => {
  await reopen({ locale: 'zh-CN' })
  await expect.poll(() => marks().count()).toBe(5)
  await page.route('**/mark', (route) => answerWith(route, { mark: { counts: null } }))
  await marks().first().click()
  await page.getByText('这部分内容无法显示。').waitFor()
  expect(await marks().count()).toBe(4)
})

test('where the server side cannot be reached, the cards are whole and only the marks are missing', async () => {
  await page.route('**/web-search-verified/*', (route) => route.fulfill({ status: 404 }))
  await page.reload()
  await expect.poll(async () => (await tallyOf(rows().filter({ hasText: query })))[0]).toBe('已核实 1')
  expect(await marks().count()).toBe(0)
})
