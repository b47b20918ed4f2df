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
import { article, startWeb } from '../rig/web.mjs'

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

test('the corrected reply has a mark, whose button opens a link that came from no search', async () => {
  await page.getByText('2 citations did not hold').waitFor()
  expect(await tallyOf(marks())).toEqual(['2 supported', '1 from no search'])
  await marks().press('Enter')
  const panel = page.getByRole('region', { name: 'Citations' })
  expect(await panel.innerText()).toMatch(/120 seats.*The page says.*second floor.*parks\.example\/guide\/parking/s)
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
      /\S+\.example|sample-gateway|search-check|Invalid API key|原文中没有：.*|HTTP|API|dsh|deepseek[\w/-]+|token/g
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

test('where the server side cannot be reached, the cards are whole and only the marks are missing', async () => {
  await page.route('**/web-search-verified/*', (route) => route.fulfill({ status: 404 }))
  await page.reload()
  await expect.poll(async () => (await tallyOf(rows().filter({ hasText: query })))[0]).toBe('已核实 1')
  expect(await marks().count()).toBe(0)
})
