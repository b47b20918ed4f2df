// What the words of a link, and words in quotation marks, may be held against their page for.
import { expect, test } from 'vitest'
import { readDocument } from '../src/extract/read.ts'
import { LONG, PAGE_URL as U, ruling } from './rig/judge.mjs'
import { article } from './rig/web.mjs'

const S = 'The Aria has a range of 480 km.'
const QUOTED = 'We think this is the best car that we have ever built'
const pageOf = (title: string, ...paragraphs: string[]) => article(title, { paragraphs: [...paragraphs, ...LONG] })
const CAR = pageOf(
  'Nordic Motor unveils the Aria, its first electric car',
  `${S} We drove it on the road for a week.`,
  `Registration of new cars rose in May. "${QUOTED}," said Mara Lind.`,
)
const SOUP = pageOf('Ten soups for a cold evening', 'A good stock is half of the work.')
const CHILDCARE = pageOf(
  '呼和浩特出台新政：生二孩三孩可领补贴',
  '呼和浩特市发布促进三岁以下婴幼儿照护服务发展的若干措施。',
)

const statusOf = (markdown: string, page: string) => ruling(page, readDocument(markdown).citations[0]).split(' ')[0]

test.each([
  [`${S} ([Aria spec sheet](${U}))`, CAR],
  [`${S} ([Car Review's road test](${U}))`, CAR],
  [`${S} ([2024 pricing page](${U}))`, CAR],
  [`${S} ([Nordic Motor Aria Owner Documentation](${U}))`, CAR],
  [`${S} ([Range of the new electric Aria](${U}))`, CAR],
  [`${S} [River Daily+2Field Notes+2Weir Watch+2](${U})`, CAR],
  [`${S} [1]\n\nSources:\n1. **Nordic Motor** – new car registration statistics: ${U}`, CAR],
  [`每年补贴600元（[中国网：婴幼儿照护措施](${U})）。`, CHILDCARE],
  [`每年补贴600元（[婴幼儿二孩三孩可领补贴](${U})）。`, CHILDCARE],
  [
    `${S} [1]\n\nReferences\n[1] Lind, M., 2025, Quantum LDPC codes for modular machines. ${U}`,
    pageOf('Quantum low-density parity-check codes for modular machines'),
  ],
])('a label that fits its page accuses nobody: %s', (markdown, page) => {
  expect(statusOf(markdown, page)).toBe('live')
})

test.each([
  ['is about something else', `${S} ([Council doubles the library budget](${U}))`, CAR],
  ['describes another page', `${S} ([Nordic Motor Aria battery spec sheet](${U}))`, SOUP],
  ['is in Title Case', `${S} ([Why We Drove the Aria on the Road for a Week](${U}))`, CAR],
  ['is in quotation marks', `${S} (["The new Aria on the road"](${U}))`, CAR],
  [
    "is the page's title with a word changed",
    `${S} ([Nordic Motor recalls the Aria, its first electric car](${U}))`,
    CAR,
  ],
  ['is an entry about something else', `${S} [1]\n\nSources:\n1. Council doubles the library budget. ${U}`, CAR],
])('a label that %s is a mismatch', (_, markdown, page) => {
  expect(statusOf(markdown, page)).toBe('mismatch')
})

test.each([
  ['verified', `Lind said, "${QUOTED}" ([Nordic](${U})).`],
  ['verified', `"We think [the Aria] is the best car that we have ever built," Lind said ([Nordic](${U})).`],
  ['mismatch', `Lind said, "We think this is the worst car that we have ever built" ([Nordic](${U})).`],
  ['mismatch', `"Nobody will ever buy a petrol car again," said Lind ([Nordic](${U})).`],
  ['live', `It is a "drive it for a week and forget it" kind of car ([Nordic](${U})).`],
  ['live', `林德说：“我们认为这是我们造过的最好的一辆车”（[来源](${U})）。`],
  ['live', `Lind said, "Nobody will ever buy a petrol car again" ([Nordic](${U}), [Post](https://post.example/a)).`],
])("words in quotation marks count against a page only as someone's: %s, %s", (status, markdown) => {
  expect(statusOf(markdown, CAR)).toBe(status)
})

test.each([
  'Send requests to https://api.shop.org/v1 with your token.',
  'Set the base URL to https://llm.shop.org/compatible and restart.',
  'The service lives at https://api.shop.org/v2/orders and needs a key.',
  '把请求发送到 https://shop.org/v1/orders 即可。',
])('an address to use is a word of its sentence, and no citation: %s', (sentence) => {
  const { citations } = readDocument(`${sentence} ([Docs](${U}))`)
  expect(citations.map(({ url, claim }) => [url, claim])).toEqual([[U, sentence]])
})

test.each(['The endpoint is documented at', 'The blog post is at', 'The study points to'])(
  'an address after "%s" is a citation',
  (words) => {
    expect(readDocument(`${words} ${U} in full.`).citations).toMatchObject([{ url: U }])
  },
)
