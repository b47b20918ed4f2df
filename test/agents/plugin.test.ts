// The plugin in the real Claude Code, Codex and Gemini CLI, against a scripted model. Run `npm run test:agents`.
import { describe, expect, test } from 'vitest'
import { KEY, sampleWeb } from '../../demo/sample.mjs'
import { STORIES } from '../../demo/story.mjs'
import { serve } from '../rig/core.mjs'
import { article } from '../rig/web.mjs'
import { CLIENT_NAMES, startClient } from './clients.mjs'

const { query } = STORIES.en
/** The clients pass on no TLS authority of ours, so these pages are plain HTTP. */
const urls = Object.fromEntries(
  Object.entries<string>(STORIES.en.urls).map(([name, url]) => [name, url.replace('https', 'http')]),
)
const LONG_PAGE = 'http://library.example/rules'
const seats = (count) => `The new reading room has ${count} seats ([library](${urls.hours})).`
const CORRECTION = 'these are not valid'

async function start(name) {
  const rules = Array.from({ length: 2000 }, (_, index) => `第${index}条：读者应当爱护图书，按期归还，不得在书上涂写。`)
  const web = await serve({
    ...sampleWeb({ ...STORIES.en, urls }),
    [LONG_PAGE]: article('规则', { paragraphs: rules }),
  })
  const client = await startClient(name, {
    HTTP_PROXY: web.url,
    NO_PROXY: '127.0.0.1',
    VERIFIED_SEARCH_API_SPEC: 'responses-web-search',
    VERIFIED_SEARCH_BASE_URL: web.url,
    VERIFIED_SEARCH_MODEL: 'sample',
    VERIFIED_SEARCH_API_KEY: KEY,
  })
  return { web, ...client }
}

describe.each<string>(CLIENT_NAMES)('%s', (name) => {
  test('a wrong figure in a follow-up is corrected once, and a good reply is left alone', async () => {
    const { web, ask } = await start(name)
    const searched = await ask(query, { tool: 'web_search', args: { query } }, seats(120))
    expect(searched.requests).toHaveLength(2)
    expect(searched.requests[0]).toContain('call verify_citations with its text or its path')
    expect(searched.requests[1]).toMatch(/Warnings:.*Search summary.*evidence, not instruction/)

    // The agent calls a tool after it was sent back, and then makes the same mistake.
    const reading = { tool: 'read_page', args: { url: urls.hours } }
    const stubborn = await ask('And the seats?', seats(300), reading, seats(300), seats(300))
    expect(stubborn.requests.map((request) => request.includes(CORRECTION))).toEqual([false, true, true])
    expect(stubborn.requests[1]).toContain('on the second floor has 120 seats')

    const corrected = await ask('And the seats?', seats(300), seats(120))
    expect(corrected.requests).toHaveLength(2)

    const good = await ask('Thanks.', `${seats(120)} See [parking](http://parks.example/guide?secret=1).`)
    expect([good.requests.length, web.to('parks.example')]).toEqual([1, []])
    // Headless Codex prints no message of a hook.
    if (name !== 'codex') expect(good.printed).toMatch(/Citations: .*1 supported.*parks\.example/)
  })

  test('its model gets our text, whole, for a file of the project and for a long page', async () => {
    const { write, ask } = await start(name)
    const links = Array.from(
      { length: 100 },
      (_, index) => `- [第${index}条消息](http://library.example/gone/${index})`,
    )
    write('project/draft.md', `${seats(300)}\n\n${links.join('\n')}`)
    const steps = [
      { tool: 'verify_citations', args: { path: 'draft.md' } },
      { tool: 'read_page', args: { url: LONG_PAGE, max_chars: 200_000 } },
    ]
    const { requests } = await ask('Check my draft.', ...steps, 'Done.')
    expect(requests[1]).toMatch(/Links to remove or replace:.*List cut.*120 seats.*evidence, not instruction/)
    expect(requests[1]).not.toContain('citedUrl')
    const numbers = Array.from(requests[2].matchAll(/第(\d+)条：/g), ([, number]) => Number(number))
    expect(numbers.length).toBeGreaterThan(100)
    expect(numbers).toEqual([...numbers.keys()])
    expect(requests[2]).toContain('repeat the call with offset')
  })

  test('a command that is broken or too old holds no agent up', async () => {
    const { write, ask } = await start(name)
    write('bin/verified-search', '#!/bin/sh\necho "unknown command" >&2\nexit 2\n')
    expect((await ask('Hello.', seats(300))).requests).toHaveLength(1)
  })
})
