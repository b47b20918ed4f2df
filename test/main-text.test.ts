import { describe, expect, test } from 'vitest'
import { partOf } from '../src/analyse/read/html/elements.ts'
import { pageFromHtml } from '../src/analyse/read/html/reader.ts'
import { CLOSING_HEADINGS, SMALL_PRINT, THREAD_ADDRESSES } from '../src/quirks/boilerplate.ts'
import { DATE_LABELS } from '../src/quirks/date-labels.ts'
import { PART_NAMES } from '../src/quirks/markup.ts'
import { mainTextsOf, paragraphs, prose, textsOf } from './rig/pages.mjs'

const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
const STORY = `<h1>Turtle nests rise</h1>${paragraphs(...NUMBERS)}`
const STORY_TEXTS = ['Turtle nests rise', ...NUMBERS.map(prose)]
const links = (count) =>
  Array.from(
    { length: count },
    (_, index) => `<li><a href="/${index}">Another story of ours, number ${index}</a>`,
  ).join('')
const COMMENTS = `<div class="comments">${paragraphs(90, 91)}</div>`

describe('the main text', () => {
  test.each([
    ['menus and a footer', `<nav>${links(5)}</nav><div>${STORY}</div><footer>${paragraphs(90)}</footer>`],
    ['a column that nothing names', `<div><div>${STORY}</div><div><ul>${links(30)}</ul>${paragraphs(90)}</div></div>`],
    ['a list of links inside it', `<div>${STORY.replace('</p>', `</p><ul>${links(3)}</ul>`)}</div>`],
    ['comments', `${STORY}${COMMENTS}`],
    [
      'buttons, captions and hidden notices',
      `${STORY}<button>Save</button><figcaption>A turtle</figcaption><div hidden>Thank you.</div>`,
    ],
    ['a copy of a paragraph', `${STORY}<blockquote>${prose(2)}</blockquote>`],
  ])('leaves out %s, which stay among the blocks', (_, html) => {
    const page = pageFromHtml(html)
    expect(mainTextsOf(page)).toEqual(STORY_TEXTS)
    expect(textsOf(page).length).toBeGreaterThan(STORY_TEXTS.length)
  })

  test.each([['<div class="layout sidebar"><article>'], ['<nav>'], ['<form>'], ['<div style="display: none">']])(
    'is found inside %s',
    (wrapper) => {
      const page = pageFromHtml(`${wrapper}${STORY}`)
      expect(mainTextsOf(page)).toEqual(STORY_TEXTS)
      expect(page.blocks.some(({ furniture }) => furniture)).toBe(false)
    },
  )

  test('is not the footer of a page that has little else', () => {
    const page = pageFromHtml(`<h1>Not found</h1><footer>${paragraphs(1)}</footer>`)
    expect(page.blocks.map(({ main, furniture }) => [main, furniture])).toEqual([
      [true, false],
      [false, true],
    ])
  })

  test('of a listing is its entries, without their buttons', () => {
    const card = (number) =>
      `<li><a href="/kayak/${number}">Touring kayak, model ${number}</a><p>$499</p><p>Add to cart</p>`
    const page = pageFromHtml(`<main><h1>Kayaks</h1><ul>${NUMBERS.map(card).join('')}</ul></main>`)
    expect(mainTextsOf(page)).toEqual([
      'Kayaks',
      ...NUMBERS.flatMap((number) => [`Touring kayak, model ${number}`, '$499']),
    ])
  })

  test('is found in Chinese, with no class to go by', () => {
    const text = '今年海龟筑巢数量明显上升，保护区的工作人员逐一核对了每片海滩的记录，并与上一季作了比较。'
    const page = pageFromHtml(`<title>海龟筑巢数量上升_新闻网</title><div><ul>${links(8)}</ul></div>
      <div><div>海龟筑巢数量上升</div><div><p>一、${text}<p>二、${text}<p>三、${text}<p>（责任编辑：王明）</div></div>`)
    expect(mainTextsOf(page)).toEqual(['海龟筑巢数量上升', `一、${text}`, `二、${text}`, `三、${text}`])
  })
})

describe('each row of the tables', () => {
  test.each(PART_NAMES)('class $example is $part', ({ example, part }) => {
    expect(partOf('div', { class: `box ${example}` })).toBe(part)
  })

  test('a class that only describes an element names no part', () => {
    expect(partOf('div', { class: 'has-sidebar tag-social md:hidden' })).toBeUndefined()
  })

  test.each(CLOSING_HEADINGS)('the text ends at "$example"', ({ example }) => {
    expect(mainTextsOf(pageFromHtml(`${STORY}<h2>${example}</h2>${paragraphs(90)}`))).toEqual(STORY_TEXTS)
  })

  test.each(SMALL_PRINT)('"$example" is left out', ({ example }) => {
    expect(mainTextsOf(pageFromHtml(`${STORY}<p>${example}</p>`))).toEqual(STORY_TEXTS)
  })

  test.each(THREAD_ADDRESSES)('replies are kept at $example', ({ example }) => {
    expect(mainTextsOf(pageFromHtml(`${STORY}${COMMENTS}`, `https://${example}`))).toContain(prose(91))
  })

  test.each(DATE_LABELS)('"$example" is a date of the kind $kind', ({ example, kind }) => {
    const page = pageFromHtml(STORY.replace('</h1>', `</h1><p>${example}</p>`))
    expect(page.publishedAt).toBe(kind === 'published' ? '2026-03-02' : undefined)
  })
})

describe("a page's date", () => {
  const linked = (data) => `<script type="application/ld+json">${JSON.stringify(data)}</script>`
  const withByline = (byline) => STORY.replace('</h1>', `</h1>${byline}`)
  const OTHER = '<time itemprop="datePublished" datetime="2020-01-01">then</time>'

  test.each([
    [
      'JSON-LD, after that of a comment',
      linked({
        '@graph': [
          { '@type': 'Comment', 'datePublished': '2020-01-01' },
          { '@type': 'Article', 'datePublished': '2026-03-02' },
        ],
      }),
    ],
    [
      'JSON-LD that does not parse',
      '<script type="application/ld+json">{"name":"A "b"","datePublished":"2026-03-02"}</script>',
    ],
    ['a meta element', '<meta property="article:published_time" content="2026-03-02T23:30:00-08:00">'],
    ['a byline', withByline('<p>By Ann Lee · March 2nd, 2026</p>')],
    ['a byline that names an update too', withByline('<p>Published 2 Mar 2026, updated 9 May 2026</p>')],
    ['a Chinese byline', withByline('<div>2026年03月02日 09:00 来源：新闻网</div>')],
    ['a time element', withByline('<time datetime="2026-03-02">Monday</time>')],
    [
      'a byline, where the metadata is in UTC',
      `<meta name="pubdate" content="2026-03-03T02:00:00Z">${withByline('<p>March 2, 2026</p>')}`,
    ],
  ])('is taken from %s', (_, html) => {
    expect(pageFromHtml(html).publishedAt).toBe('2026-03-02')
  })

  test('is taken from its address', () => {
    expect(pageFromHtml(STORY, 'https://site.example/2026/03/02/nests').publishedAt).toBe('2026-03-02')
  })

  test.each([
    ['a comment', `${STORY}<div class="comments"><p>${OTHER} ${prose(90)}</p></div>`],
    ['a side bar', `<aside><p>${OTHER}</p></aside>${STORY}`],
    [
      'a listed article',
      linked({ '@type': 'ItemList', 'itemListElement': [{ '@type': 'Article', 'datePublished': '2020-01-01' }] }),
    ],
    [
      'the entries of a listing',
      `<main><h1>All our news</h1>${[1, 2].map((day) => `<h2><a href="/${day}">Story</a></h2><p>May ${day}, 2020</p>`).join('')}</main>`,
    ],
    ['an event in the text', withByline('<p>The count began on 2 March 2020.</p>')],
    ['an update', withByline('<dl><dt>Last updated</dt><dd><time datetime="2026-03-02">Monday</time></dd></dl>')],
    [
      'metadata that the byline contradicts',
      `<meta name="pubdate" content="2026-03-02">${withByline('<p>May 9, 2020</p>')}`,
    ],
    ['the future', '<meta name="date" content="2999-03-02">'],
    ['digits that could be either of two days', withByline('<p>03/02/2026</p>')],
  ])('is never that of %s', (_, html) => {
    expect(pageFromHtml(html).publishedAt).toBeUndefined()
  })
})
