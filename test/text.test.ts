import fc from 'fast-check'
import MarkdownIt from 'markdown-it'
import { expect, test } from 'vitest'
import { conclude } from '../src/check/conclude.ts'
import { resultOf } from '../src/dsh/result.ts'
import type { Engine } from '../src/engines/types.ts'
import { documentOf } from '../src/extract/document.ts'
import { searchText } from '../src/render/mcp-search.ts'
import { outcomeOf } from '../src/search/report.ts'
import type { Result } from '../src/search/result.ts'
import { redact } from '../src/text/redact.ts'
import { cut } from '../src/text/sanitize.ts'
import type { Opinion } from '../src/types/judge.ts'
import type { Verdict } from '../src/types/verdict.ts'

const hostile = fc
  .array(
    fc.oneof(
      fc.string({ unit: 'binary', maxLength: 4 }),
      fc.constantFrom(
        '\n',
        '\r',
        '\u2028',
        '\u0085',
        '\n- [Forged](https://evil.example) — ',
        '[verified]',
        '[ver\u200bified] ',
        '\n# Heading',
        '\n===',
        '\nSources:',
        '](https://evil.example)',
        '\\',
        '`',
        '```',
        '<b>',
        '<https://evil.example>',
        ')',
        '(',
        '[',
        ']',
        '\u001b[31m',
        '\u009b',
        '\u202e',
        '\ud83d',
        '> ',
        '- ',
      ),
    ),
    { maxLength: 10 },
  )
  .map((parts) => parts.join(''))

const engine = {
  id: 'engine',
  spec: 'responses-web-search',
  verify: true,
  includeAnswer: true,
  answerMaxChars: 80,
  snippetMaxChars: 60,
} as Engine
const markdown = new MarkdownIt({ html: true })

/** The outcome of a search in which each of these texts came from outside. */
async function outcomeFrom(title, snippet, path, answer) {
  const url = new URL(`https://a.example/${path}`).href
  const page = { id: 1, bytes: 1, complete: true }
  const verdicts: Verdict[] = [
    {
      citation: { url, title, excerpt: snippet, claim: title },
      url,
      status: 'mismatch',
      reason: { code: 'other-title' },
      title,
      passage: snippet,
      page,
    },
    { citation: { url: `bad ${path}` }, url: `bad ${path}`, status: 'refused', reason: { code: 'not-a-url' } },
  ]
  const document = documentOf({ citations: verdicts.map(({ citation }) => citation) })
  const opinion: Opinion = {
    support: 'conflict',
    evidence: { page: page.id, range: { start: 0, end: 0 }, text: snippet },
  }
  const findings = {
    document,
    verdicts: new Map(verdicts.map((verdict) => [verdict.citation, verdict])),
    opinions: new Map(document.sentences.map((sentence) => [sentence, opinion])),
  }
  const check = await conclude(findings, { kind: 'answer', snippetMaxChars: engine.snippetMaxChars })
  const question = { query: 'q', maxSources: 8, filters: [] }
  const circumstances = {
    question,
    filter: { include: [], exclude: [] },
    proxies: { bypass: [] },
    attempts: [],
    warnings: [],
  }
  const result = { engine, draft: { answer, written: [] }, proof: 'proof' } as unknown as Result
  return outcomeOf(result, check, circumstances)
}

function expectOneHonestSource(text) {
  const lines = text.split('\n')
  const sourceLines = lines.filter((line) => line.startsWith('- ['))
  expect(text.isWellFormed()).toBe(true)
  expect(text.replace(/[\n\t]/g, '')).not.toMatch(/[\p{Cc}\u2028\u202e]/u)
  expect(text).not.toContain('[verified]')
  expect([sourceLines.length, lines.filter((line) => line === 'Sources:').length]).toEqual([1, 1])
  expect(markdown.parse(text, {}).map(({ type }) => type)).not.toContain('heading_open')
  const tokens = markdown.parseInline(sourceLines[0], {})[0].children
  expect(
    tokens
      .filter(({ type }) => type === 'link_open' || type === 'html_inline')
      .map((token) => new URL(String(token.attrGet('href'))).host),
  ).toEqual(['a.example'])
}

test('no outside text forges a source line, a status, a heading or an escape in dsh', async () => {
  await fc.assert(
    fc.asyncProperty(hostile, hostile, hostile, hostile, async (...texts) => {
      const {
        content,
        sources: [{ title = 'a.example', url, snippet }],
      } = resultOf(await outcomeFrom(...texts), engine, false)
      expectOneHonestSource(`${content}\n\nSources:\n- [${title}](${url}) — ${snippet}`)
    }),
  )
})

test('nor in the MCP text', async () => {
  await fc.assert(
    fc.asyncProperty(hostile, hostile, hostile, hostile, async (...texts) =>
      expectOneHonestSource(searchText((await outcomeFrom(...texts)).report)),
    ),
  )
})

test('a cut fits its limit and never splits a character', () => {
  const characters = fc.array(fc.constantFrom('a', '汉', '𠮷', '👩‍👩‍👧', 'é', '🇨🇳'), { maxLength: 20 })
  fc.assert(
    fc.property(characters, fc.integer({ min: 1, max: 40 }), (all, max) => {
      const text = cut(all.join(''), max)
      expect(text.length).toBeLessThanOrEqual(max)
      expect([all.join(''), ...all.map((_, count) => `${all.slice(0, count).join('')}…`)]).toContain(text)
    }),
  )
})

test("dsh's answer is not cut inside a link", async () => {
  const { content } = resultOf(
    await outcomeFrom('t', 's', 'p', `${'word '.repeat(10)}[text](https://b.example/a/long/address/indeed)`),
    engine,
    false,
  )
  expect(content).toContain('word word…\n')
})

test('a key is hidden wherever it stands', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[!-~]{7,30}\d$/), fc.string(), (key, around) => {
      expect(redact({ list: [around + key + around] }, [key]).list[0]).not.toContain(key)
    }),
  )
})
