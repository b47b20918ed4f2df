// What the cards draw. Their place in dsh's page is tested in test/browser.
import { createElement } from 'react'
import { renderToStaticMarkup } from 'react-dom/server'
import { describe, expect, test } from 'vitest'
import { LanguageContext } from '../src/client/language.ts'
import { Answer } from '../src/client/verdicts/answer.tsx'
import { CheckCard, CheckInNewConversation } from '../src/client/verdicts/check-card.tsx'
import { ReadCard, ReadingView } from '../src/client/verdicts/read-card.tsx'
import { MarkPanel } from '../src/client/verdicts/reply-mark.tsx'
import { SearchCard } from '../src/client/verdicts/search-card.tsx'
import { SearchView } from '../src/client/verdicts/search-view.tsx'
import { viewOf } from '../src/dsh/conversation/mark-store.ts'
import { answerWithRecord } from '../src/dsh/stored/record.ts'
import { describeReason, reasonFields } from '../src/messages/reasons.ts'
import { CHECK_REASONS } from '../src/messages/reasons/check.ts'
import { FETCH_REASONS } from '../src/messages/reasons/fetch.ts'
import { NETWORK_REASONS } from '../src/messages/reasons/network.ts'
import { PAGE_REASONS } from '../src/messages/reasons/page.ts'
import { STATUSES } from '../src/types/status.ts'

const url = 'https://a.example/page'
const CODES = [CHECK_REASONS, FETCH_REASONS, NETWORK_REASONS, PAGE_REASONS].flatMap(({ en }) => Object.keys(en))
/** Every value that any reason has. */
const VALUES = {
  status: 503,
  ms: 8000,
  limit: 5,
  limitMiB: 20,
  type: 'image/png',
  refusal: { code: 'private-address' },
  fault: { code: 'dns-failed' },
}

function html(Part, props, language: 'en' | 'zh' = 'en') {
  return renderToStaticMarkup(createElement(LanguageContext.Provider, { value: language }, createElement(Part, props)))
}

const shown = (Part, props, language?) =>
  html(Part, props, language)
    .replace(/<[^>]*>/g, '')
    .replaceAll('&#x27;', "'")

function block(args, text, more) {
  return { kind: 'tool-result', call: { argsRaw: JSON.stringify(args) }, content: [{ text }], isError: false, ...more }
}

function reading(record, args = {}, text = '') {
  const meta = { v: 1, url, status: 'live', offset: 0, chars: 0, totalChars: 0, ...record }
  const result = { args: JSON.stringify({ url, ...args }), text, isError: false, meta }
  return (language?) =>
    shown(ReadCard, { block: block(args, text, { meta }) }, language) + shown(ReadingView, { result }, language)
}

describe.each(['en', 'zh'] as const)('in %s', (language) => {
  test.each(CODES)('every card words the reason %s', async (code) => {
    const reason = { code, ...VALUES } as never
    for (const status of STATUSES) {
      const source = { url, citedUrl: url, status, ...reasonFields(reason) }
      const call = { searches: [{ sources: [source], dropped: [], warnings: [] }] }
      const folded = shown(SearchCard, { block: block({}, '', { meta: { answer: answerWithRecord('', call) } }) })
      const mark = await viewOf({ links: [{ citation: { url }, source }], omitted: 0, corrected: false })
      const cards = [
        folded + shown(SearchView, { call }, language),
        shown(MarkPanel, { mark }, language),
        reading(source)(language),
      ]
      for (const card of cards) {
        expect(card).toContain(describeReason(reason, language))
        expect(card).not.toMatch(/undefined|NaN|\[object/)
      }
    }
  })

  test.each(CODES)('a reading that was stored without the values of %s keeps a true reason', (code) => {
    const reason = { code, ...VALUES } as never
    const card = reading({ status: 'dead', reason: describeReason(reason), reasonCode: code })(language)
    expect([describeReason(reason), describeReason(reason, language)].some((words) => card.includes(words))).toBe(true)
  })
})

describe('the card of a reading', () => {
  const part = { chars: 499, totalChars: 9000, nextOffset: 499 }

  test('shows the text, and claims no place on the page for passages that a query brought first', () => {
    const card = reading({ ...part, queryMatched: true }, { query: 'seats' }, 'Status: [live]\n\n> It has 120 seats.')()
    expect(card).toMatch(/499 of 9000 characters, with the passages on “seats” first.*It has 120 seats\.$/)
  })

  test('says when a query matched nothing', () => {
    expect(reading({ ...part, queryMatched: false }, { query: 'zebra' })()).toMatch(/No passage.*Characters 1 to 499/)
  })

  test('of a file with no text is no success', () => {
    expect(reading(reasonFields({ code: 'pdf-scanned' }))()).toMatch(/no text.*no text layer/)
  })

  test.each(['The reading was stopped before it ended.', '[object Object]'])('reads %j as stopped', (error) => {
    expect(shown(ReadCard, { block: block({ url }, `Error: ${error}`, { isError: true }) })).toMatch(/stopped$/)
  })
})

test('a search card names the query that failed', () => {
  const call = { searches: [], failure: { code: 'other', message: 'No.' }, failedQuery: 'second' }
  expect(shown(SearchView, { call })).toContain('The query “second” failed')
})

test('lists and tables in an answer are drawn as such, and markup stays text', () => {
  const text = 'Plans:\n\n- **Basic**\n- <img src=x>\n\n3. Third\n\n| Plan | Price |\n|---|--:|\n| A \\| B | $5 |'
  const drawn = html(Answer, { text }).replace(/ (style|class)="[^"]*"/g, '')
  expect(drawn).toBe(
    '<div><p>Plans:</p><ul><li><strong>Basic</strong></li><li>&lt;img src=x&gt;</li></ul>' +
      '<ol><li value="3">Third</li></ol><table><tbody><tr><th>Plan</th><th>Price</th></tr>' +
      '<tr><td>A | B</td><td>$5</td></tr></tbody></table></div>',
  )
})

describe('/search-check', () => {
  const node = {
    kind: 'command',
    name: 'search-check',
    outcome: { kind: 'error', text: 'PASS  a\n未通过  b\nA note.' },
  }

  test('has a colour for each outcome', () => {
    expect(html(CheckCard, { node }).match(/data-tone="\w+">[^<]+/g)).toEqual([
      'data-tone="good">PASS',
      'data-tone="bad">未通过',
    ])
  })

  test.each([
    ['an early', { session: { composerPhase: 'blank' }, useSession: (select) => select({ nodes: [node] }) }],
    ['a later', { session: { blank: true }, useChat: (select) => select({ legacy: { nodes: [node] } }) }],
  ])('stands above the message box of a new conversation on %s host', (_, props) => {
    expect(shown(CheckInNewConversation, props)).toContain('PASS')
    expect(shown(CheckInNewConversation, { ...props, session: { blank: false } })).toBe('')
  })
})
