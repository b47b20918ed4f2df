import { expect, test } from 'vitest'
import { REFERENCE_STYLES } from '../src/extract/markdown/entry-title.ts'
import { MARKER_SYNTAXES, markerAt } from '../src/extract/markdown/markers.ts'
import { ACCESS_NOTES, DESCRIPTIONS, LINK_WORDS, NAMES, SOURCE_HEADINGS } from '../src/quirks/phrases/citing.ts'

const PHRASES = [...SOURCE_HEADINGS, ...ACCESS_NOTES, ...LINK_WORDS, ...NAMES, ...DESCRIPTIONS]

test.each(PHRASES)('the phrase for $example knows it, and takes no title for it', ({ pattern, example }) => {
  expect(example).toMatch(pattern)
  expect('Heron numbers double').not.toMatch(pattern)
  expect('苍鹭数量翻番').not.toMatch(pattern)
})

test.each(MARKER_SYNTAXES)('$example is one marker', ({ example, doubtful }) => {
  expect(markerAt(example, 0)).toMatchObject({ end: example.length, labels: [expect.any(String)], doubtful })
})

test.each(REFERENCE_STYLES)('the title is found in $example', ({ pattern, example }) => {
  expect(pattern.exec(example)?.[1]).toBe('Heron numbers double')
})
