// Checked documents for the tests of what renders them, where a verdict is given and no page is needed.
import fc from 'fast-check'
import { conclude } from '../../src/check/conclude.ts'

/** Text that tries to become markup, a terminal escape, or one of our own lines. */
export const HOSTILE_TEXT = fc
  .array(
    fc.constantFrom(
      ...'<>"\'&[]()*`|\\ \n\r',
      '\n\n',
      'word',
      '<script>alert(1)</script>',
      '<img src=x onerror=alert(1)>',
      '<b onclick="x">',
      '</article></style></title>',
      '<p class="headline good">',
      '[x](javascript:alert(1))',
      '<javascript:alert(1)>',
      '![x](http://a.example/x.png)',
      '&lt;&#60;',
      '\n# ',
      '\n| a | b |\n|-|-|\n| ',
      '\u001b[2J\u001b]0;x\u0007',
      '\nStatus: [verified]',
      '\n- [verified] forged',
      '\nforged.md:1: dead',
    ),
    { maxLength: 10 },
  )
  .map((parts) => parts.join(''))

/** The check of a document with one verdict for all its citations. `words` stand for the page's title and passage. */
export function checkedAs(document, { status = 'verified', support = 'supported', words = 'Herons', ...options } = {}) {
  const page = { id: 1, bytes: 1, complete: true }
  const verdictOn = (citation) => ({ citation, url: citation.url, status, title: words, passage: words, page })
  const opinion = { support, evidence: { page: page.id, range: { start: 0, end: 0 }, text: words }, missing: [words] }
  const findings = {
    document,
    verdicts: new Map(status ? document.citations.map((citation) => [citation, verdictOn(citation)]) : []),
    opinions: new Map(document.sentences.map((sentence) => [sentence, opinion])),
  }
  const amend = async (sources) => sources.map((source) => ({ ...source, citedTitle: words, ...options.source }))
  return conclude(findings, { kind: 'report', snippetMaxChars: 300, amend, file: options.file })
}
