import { describe, expect, test } from 'vitest'
import { jsonOf } from '../src/check/json.ts'
import { Service } from '../src/service.ts'
import { codes, engineAt, KEY, searchOn, serve, settingsOf, statuses } from './rig/core.mjs'
import { FERRY, FERRY_SAYS, GONE, link, NEST_PAGES, NESTS, NESTS_SAYS } from './rig/nests.mjs'
import { chat, responses, results } from './rig/replies.mjs'
import { advance } from './rig/time.mjs'
import { article, hang, inOrder, redirect } from './rig/web.mjs'

const ENGINE = '/first/v1/responses'
const FALSE_TITLE = 'Ten soups to cook on a cold evening'
const SHORT_LINK = 'https://short.example/x1'

async function searchAnswering(reply, routes = {}, config = {}) {
  const web = await serve({ [ENGINE]: reply, ...NEST_PAGES, ...routes })
  return { web, report: await (await searchOn(web, config))() }
}

describe('each mention has its own verdict', () => {
  test.each([
    ['the same page', NESTS.url],
    ['a redirect to it', SHORT_LINK],
  ])('a false citation does not hide behind a true one of %s', async (_, url) => {
    const answer = `See ${link(NESTS)}.\n\nSee ${link({ title: FALSE_TITLE, url })}.`
    const { report } = await searchAnswering(responses(answer), { [SHORT_LINK]: redirect(NESTS.url) })
    expect(report.sources).toMatchObject([
      { url: NESTS.url, status: 'verified', reasonCode: 'title-matches', citedTitle: NESTS.title },
      { url: NESTS.url, status: 'mismatch', reasonCode: 'other-title', citedTitle: FALSE_TITLE },
    ])
    expect(report.answer.split('\n\n').map((line) => line.includes('mismatch'))).toEqual([false, true])
    expect(report.warnings).toContainEqual(
      expect.objectContaining({ code: 'links-mismatched', message: expect.stringContaining(FALSE_TITLE) }),
    )
  })

  test('a bare link is marked when the title that the engine gave for it is false', async () => {
    const reply = responses(`See ([birds.example](${NESTS.url}))`, [{ url: NESTS.url, title: FALSE_TITLE }])
    const { report } = await searchAnswering(reply)
    expect(report.sources).toMatchObject([{ status: 'mismatch', citedTitle: FALSE_TITLE, title: expect.any(String) }])
    expect(report.answer).toContain('mismatch')
  })

  test("a stale title among the search's results does not accuse a true citation", async () => {
    const reply = responses(`See ${link(NESTS)}.`)
    reply.json.output[0].action.sources = [{ url: NESTS.url, title: FALSE_TITLE }]
    const { report } = await searchAnswering(reply)
    expect([statuses(report.sources), codes(report)]).toEqual([['verified'], []])
  })

  test('the spellings of one page share a request', async () => {
    const { web, report } = await searchAnswering(
      responses(`See ${link(NESTS)} and ${link({ ...NESTS, url: `${NESTS.url}?utm_source=x#top` })}.`),
    )
    expect([statuses(report.sources), web.to('birds.example').length]).toEqual([['verified'], 1])
  })

  test('adjacent markers are each checked', async () => {
    const gone = 'https://birds.example/invented'
    const { report } = await searchAnswering(responses(`Nests rose [1][2].\n\n[1]: ${gone}\n[2]: ${NESTS.url}`))
    expect(report.dropped).toMatchObject([{ url: gone, reasonCode: 'http' }])
    expect(report.answer).not.toContain(gone)
  })

  test('a draft with no proof whose links are all mismatches is weak, and is asked for again', async () => {
    const reply = responses(`See ${NESTS.url} .`, [{ url: NESTS.url, title: FALSE_TITLE }], { searched: false })
    const { report } = await searchAnswering(reply)
    expect(report.attempts.map(({ failure }) => failure.code)).toEqual(['no-search', 'no-search'])
  })

  test('a link that holds the key is neither opened nor called dead', async () => {
    const { web, report } = await searchAnswering(responses(`See [this](https://birds.example/a?token=${KEY}).`))
    expect(report.sources).toMatchObject([{ status: 'unchecked', reasonCode: 'holds-key' }])
    expect([web.to('birds.example'), JSON.stringify(report).includes(KEY)]).toEqual([[], false])
  })
})

describe("an answer's sentences", () => {
  const wrong = 'Wardens counted 9,000 nests on Marsh Island this summer'

  test('a wrong figure is a conflict under a verified source, and the agent is told what the page says', async () => {
    const { report } = await searchAnswering(
      responses(`${wrong} (${link(NESTS)}). ${FERRY_SAYS.slice(0, -1)} (${link(FERRY)}).`),
    )
    expect(report.sources).toMatchObject([
      { status: 'verified', claims: [{ support: 'conflict', evidence: expect.stringContaining('412'), by: 'text' }] },
      { status: 'verified', claims: [{ text: FERRY_SAYS, support: 'supported' }] },
    ])
    expect(report.warnings).toMatchObject([
      { code: 'claims-unsupported', message: expect.stringMatching(/9,000 nests.*says.*412 nests/) },
    ])
  })

  test("a sentence that the engine's span and the text both give is one claim", async () => {
    const { report } = await searchAnswering(responses(`${NESTS_SAYS} ([birds.example](${NESTS.url}))`, [NESTS]))
    expect(report.sources).toMatchObject([{ claims: [{ text: NESTS_SAYS, support: 'supported' }] }])
  })

  test('a sentence is judged on its pages together, and a source shows only its own words', async () => {
    const { report } = await searchAnswering(responses(`${NESTS_SAYS} [1][2]\n\n[1]: ${FERRY.url}\n[2]: ${NESTS.url}`))
    const [ferry, nests] = report.sources.map(({ claims }) => claims[0])
    expect([ferry.support, ferry.evidence, nests.support]).toEqual(['supported', undefined, 'supported'])
    expect(nests.evidence).toContain('412 nests')
  })

  test('it is not unsupported while one of its pages is unread', async () => {
    const blocked = 'https://blocked.example/story'
    const sentence = 'Volcanic glass was traded across the Aegean by Neolithic sailors.'
    const { report } = await searchAnswering(responses(`${sentence} [1][2]\n\n[1]: ${FERRY.url}\n[2]: ${blocked}`), {
      [blocked]: { status: 403 },
    })
    expect(report.sources.flatMap(({ claims }) => claims).map(({ support }) => support)).not.toContain('unsupported')
    expect(codes(report)).toEqual([])
  })

  test('the last sentence of a cut answer is none, since its figure may be cut too', async () => {
    const reply = responses(`According to [the wardens](${NESTS.url}), the count of nests on Marsh Island was 41`)
    Object.assign(reply.json, { status: 'incomplete', incomplete_details: { reason: 'max_output_tokens' } })
    const { report } = await searchAnswering(reply)
    expect([report.sources[0].claims, codes(report)]).toEqual([undefined, ['truncated']])
  })

  test('with the judge off they are unchecked', async () => {
    const { report } = await searchAnswering(responses(`${wrong} (${link(NESTS)}).`), {}, { claims: { judge: 'off' } })
    expect([report.sources[0].claims, codes(report)]).toEqual([[{ text: `${wrong}.`, support: 'unchecked' }], []])
  })

  test("the model judge is asked once, at its own endpoint, and its failure leaves the text judge's verdict", async () => {
    const web = await serve({
      [ENGINE]: responses(`${wrong} (${link(NESTS)}).`),
      '/judge/v1/chat/completions': chat('I cannot say.'),
      ...NEST_PAGES,
    })
    const claims = { judge: 'model', baseURL: `${web.url}/judge/v1`, model: 'judge', apiKeyEnv: 'JUDGE_KEY' }
    const report = await (await searchOn(web, { claims }, { env: { JUDGE_KEY: 'sk-judge-0123456789' } }))()
    expect(web.to('/judge/').map(({ headers }) => headers.authorization)).toEqual(['Bearer sk-judge-0123456789'])
    expect(report.sources[0].claims).toMatchObject([{ support: 'conflict', by: 'text' }])
    expect(codes(report)).toEqual(['claims-unsupported', 'model-judge-failed'])
  })
})

describe('a report', () => {
  test('is not cached while a page was left unchecked', async () => {
    const slow = 'https://slow.example/page'
    const web = await serve({ [ENGINE]: responses('Yes.', [NESTS, { url: slow }]), [slow]: hang, ...NEST_PAGES })
    const search = await searchOn(web)
    const onProgress = ({ done }) => done === 1 && setImmediate(advance, 2000)
    expect((await search('query', { onProgress })).sources[1]).toMatchObject({
      status: 'unchecked',
      reasonCode: 'out-of-time',
    })
    web.routes[slow] = article('A slow page')
    expect((await search()).cached).toBe(false)
  })

  const reset = (_, response) => void response.socket.destroy()
  const cutOff = responses('Yes.', [NESTS])
  Object.assign(cutOff.json, { status: 'incomplete', incomplete_details: { reason: 'max_output_tokens' } })

  test.each([
    ['network-limited', responses('Yes.', [NESTS]), { [NESTS.url]: reset }],
    ['truncated', cutOff, NEST_PAGES],
  ])('is not cached with the warning %s', async (code, reply, routes) => {
    const search = await searchOn(await serve({ [ENGINE]: reply, ...routes }))
    expect([codes(await search()), (await search()).cached]).toEqual([[code], false])
  })

  test('of weak drafts alone is made from the one with most real pages', async () => {
    const home = 'https://birds.example/'
    const fromMemory = (url) => responses(`See ${url} .`, [], { searched: false })
    const { report } = await searchAnswering(inOrder(fromMemory(GONE), fromMemory(home)), { [home]: article('Birds') })
    expect(report.sources).toMatchObject([{ url: home }])
  })

  test('names a page that is older than asked, where the engine cannot filter by date', async () => {
    const web = await serve({ [ENGINE]: responses('Yes.', [NESTS, FERRY]), ...NEST_PAGES })
    const search = await searchOn(web)
    expect((await search({ query: 'q', freshness: 'week' })).warnings).toMatchObject([
      { code: 'older-than-asked', values: { pages: [{ url: NESTS.url, publishedAt: '2011-07-02' }] } },
    ])
    expect(codes(await search('q'))).toEqual([])
  })

  test('says nothing of dates where the engine filters by them', async () => {
    const web = await serve(({ url }) => NEST_PAGES[url.href] ?? results([NESTS]))
    const search = await searchOn(web, { engines: [engineAt(web, 'first', { spec: 'tavily' })] })
    expect(codes(await search({ query: 'q', freshness: 'week' }))).toEqual([])
  })

  test('comes with its pages, on which a later text is checked with no request', async () => {
    const web = await serve({ [ENGINE]: responses('Yes.', [NESTS]), ...NEST_PAGES })
    const settings = await settingsOf({ proxy: web.url, engines: [engineAt(web)], cacheTtlMs: 0 })
    const { held } = await new Service().search({ query: 'q' }, settings)
    const before = web.requests.length
    const check = await new Service().checkText(
      `${NESTS_SAYS} [1][2]\n\n[1]: ${NESTS.url}\n[2]: ${FERRY.url}`,
      settings,
      {
        held,
        mayOpen: () => ({ code: 'not-from-search' }),
      },
    )
    expect(jsonOf(check).sources).toMatchObject([
      { status: 'live', claims: [{ support: 'supported' }] },
      { status: 'unchecked', reasonCode: 'not-from-search' },
    ])
    expect(web.requests).toHaveLength(before)
  })
})
