import { describe, expect, test } from 'vitest'
import { ENTRANCES, REDIRECTORS, WALL_ADDRESSES } from '../src/quirks/addresses.ts'
import { USES_ADDRESS } from '../src/quirks/phrases/citing.ts'
import { HEDGES } from '../src/quirks/phrases/hedges.ts'
import * as linkTexts from '../src/quirks/phrases/link-texts.ts'
import * as notFound from '../src/quirks/phrases/not-found.ts'
import * as walls from '../src/quirks/phrases/walls.ts'
import { CHALLENGE_MARKS, PARKING_MARKS } from '../src/quirks/sites.ts'
import * as wording from '../src/quirks/wording.ts'
import { verbatimWords } from '../src/text/verbatim.ts'
import { PAGE_URL, ruling } from './rig/judge.mjs'
import { article } from './rig/web.mjs'

const examples = (table) => table.map(({ example }) => example)
const inBody = (text, more = '') => `<title>Acme</title><p>${text}</p>${more}`
const inScript = (text) => `<title>Acme</title><script>${text}</script>`
const inTitle = (text, more = '') => `<title>${text}</title><p>Acme</p>${more}`

test.each(
  Object.entries({ ...linkTexts, ...notFound, ...walls, HEDGES, USES_ADDRESS, ENTRANCES, REDIRECTORS, WALL_ADDRESSES }),
)('each row of %s matches its example', (_, table) => {
  expect(examples(table.filter(({ pattern, example }) => !pattern.test(example)))).toEqual([])
})

describe('each example gives its verdict', () => {
  test.each([
    ['NOT_FOUND', notFound.NOT_FOUND, inBody, 'dead not-found-page'],
    ['PREDICATES_EN', notFound.PREDICATES_EN, inBody, 'dead not-found-page'],
    ['PREDICATES_ZH', notFound.PREDICATES_ZH, inBody, 'dead not-found-page'],
    ['PREDICATES_DE', notFound.PREDICATES_DE, inBody, 'dead not-found-page'],
    ['NOT_FOUND_NAMES', notFound.NOT_FOUND_NAMES, inTitle, 'dead not-found-page'],
    ['ABOUT_ERRORS', notFound.ABOUT_ERRORS, inTitle, 'live'],
    ['PARKED', walls.PARKED, inBody, 'dead parked-domain'],
    ['CHALLENGE', walls.CHALLENGE, inBody, 'blocked bot-challenge'],
    ['CHALLENGE_TITLES', walls.CHALLENGE_TITLES, inTitle, 'blocked bot-challenge'],
    ['LOGIN', walls.LOGIN, (text) => inTitle(text, '<input type=password>'), 'blocked login-wall'],
    ['LOGIN_TITLES', walls.LOGIN_TITLES, inTitle, 'blocked login-wall'],
    ['LOGIN_NEEDED', walls.LOGIN_NEEDED, inBody, 'blocked login-wall'],
    ['CHALLENGE_MARKS', CHALLENGE_MARKS, inScript, 'blocked bot-challenge'],
    ['PARKING_MARKS', PARKING_MARKS, inScript, 'dead parked-domain'],
    ['CONSENT', walls.CONSENT, inBody, 'blocked consent-wall'],
    ['CONSENT_TITLES', walls.CONSENT_TITLES, inTitle, 'blocked consent-wall'],
    ['NEEDS_SCRIPTS', walls.NEEDS_SCRIPTS, inBody, 'blocked needs-scripts'],
  ])('%s', (_, table, pageWith, expected) => {
    expect(examples(table).filter((example) => ruling(pageWith(example)) !== expected)).toEqual([])
  })

  const { GENERIC_NAMES, AUTHORS, ORGANISATIONS } = linkTexts
  test.each(Object.entries({ GENERIC_NAMES, AUTHORS, ORGANISATIONS }))('%s', (_, table) => {
    const page = article('Otters return to the upper valley 水獭重返上游河谷')
    expect(examples(table).filter((title) => ruling(page, { title }) !== 'live')).toEqual([])
  })

  test.each(WALL_ADDRESSES)('a redirect to $example', ({ example, wall }) => {
    expect(ruling(article('Welcome'), { url: PAGE_URL }, { url: example })).toMatch(
      new RegExp(`^(dead|blocked) .*${wall}`),
    )
  })
})

test.each(Object.entries(wording))('each entry of %s is spelt as a compared word', (_, entries) => {
  // A sign is a word only before a figure.
  expect([...entries].filter((entry) => verbatimWords(`${entry}1`)[0]?.text !== entry)).toEqual([])
})
