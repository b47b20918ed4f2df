import { basename } from 'node:path'
import { readerLanguageOf } from '../../messages/reader-language.ts'
import { REPORT_PAGE } from '../../messages/report-page.ts'
import type { Language } from '../../messages/wording.ts'
import { localDay } from '../../text/dates.ts'
import type { Check } from '../../types/check.ts'
import type { Warning } from '../../types/warning.ts'
import { renderDocument } from './document.ts'
import { GENERATOR_TAG } from './generator.ts'
import { DocumentLists } from './lists.ts'
import { marksOf } from './marks.ts'
import { type Content, element, joined, Markup, toHtml } from './markup.ts'
import { STYLES } from './styles.ts'
import { headline, legend, totals, warningItems } from './summary.ts'

/** Even if markup got through, the browser would load and run nothing. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'"
const HEAD = `<meta charset="utf-8">
${GENERATOR_TAG}
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta http-equiv="x-dns-prefetch-control" content="off">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>${STYLES}</style>`
/** The styles hide what has no problem while this is ticked, so it needs no script. */
const NARROW_SWITCH = new Markup('<input type="checkbox">')
const LANGUAGE_TAGS: Readonly<Record<Language, string>> = { en: 'en', zh: 'zh-CN' }

/** What one document adds to each section of the report. */
interface Parts {
  readonly warnings: Content[]
  readonly problems: Content[]
  readonly toCheck: Content[]
  readonly accepted: Content[]
  readonly body: Content
}

function languageOf(checks: readonly Check[]): Language {
  const texts = checks.map(
    ({ document: { text, citations } }) =>
      text ?? citations.map(({ claim, quote, title }) => claim ?? quote ?? title).join(' '),
  )
  return readerLanguageOf(texts)
}

function section(title: string, className: string, ...content: Content[]): Content {
  return element('section', { class: className }, element('h2', {}, title), content)
}

async function partsOf(check: Check, number: number, name: string | undefined, language: Language): Promise<Parts> {
  const words = REPORT_PAGE[language]
  const titled = (title: string): string => (name ? `${title}${words.colon}${name}` : title)
  const { text } = check.document
  const marks = text === undefined ? [] : marksOf(check, `d${number}`, language)
  const notes = marks.flatMap(({ note }) => note ?? [])
  const lists = new DocumentLists(check, marks, name, language)
  const sources = await lists.sources()
  const body = [
    text?.trim() &&
      section(
        titled(words.document),
        'document',
        notes.length > 0 && element('p', { class: 'label hint' }, words.hint),
        element('article', {}, renderDocument(text, marks, check.links, words.image)),
      ),
    notes.length > 0 && section(titled(words.passages), 'notes', notes),
    sources.length > 0 && section(titled(words.sources), 'sources', element('ul', {}, sources)),
  ]
  return {
    warnings: warningItems(check.warnings, name, language),
    problems: lists.items(check.problems),
    toCheck: lists.items(check.toCheck),
    accepted: lists.items(check.accepted),
    body,
  }
}

/** One page that loads nothing. `inputWarnings` are about the files that could not be read, or were passed over. */
export async function htmlReport(
  checks: readonly Check[],
  inputWarnings: readonly Warning[],
  now: Date,
): Promise<string> {
  const language = languageOf(checks)
  const words = REPORT_PAGE[language]
  const isSingle = checks.length === 1
  // A colleague has no use for the folders of the sender's machine.
  const subject = isSingle ? basename(checks[0]?.file ?? words.pastedText) : words.files(checks.length)
  const parts = await Promise.all(
    checks.map((check, index) =>
      partsOf(check, index + 1, isSingle ? undefined : (check.file ?? words.pastedText), language),
    ),
  )
  const warnings = [...warningItems(inputWarnings, undefined, language), ...parts.flatMap((each) => each.warnings)]
  const problems = parts.flatMap((each) => each.problems)
  const toCheck = parts.flatMap((each) => each.toCheck)
  const accepted = parts.flatMap((each) => each.accepted)

  const header = element(
    'header',
    {},
    element('p', { class: 'label' }, joined([words.title, words.checkedOn(localDay(now))], ' · ')),
    element('h1', {}, subject),
    headline(checks, inputWarnings.length > 0, language),
    await totals(checks, language),
    warnings.length > 0 && element('ul', { class: 'warnings' }, warnings),
    problems.length + toCheck.length > 0 &&
      element('label', { class: 'narrow' }, NARROW_SWITCH, ' ', words.onlyProblems),
  )
  const main = element(
    'main',
    {},
    problems.length > 0 && section(words.problems, 'problems', element('ol', {}, problems)),
    toCheck.length > 0 && section(words.toCheck, 'problems to-check', element('ol', {}, toCheck)),
    accepted.length > 0 && section(words.accepted, 'problems accepted', element('ol', {}, accepted)),
    parts.map(({ body }) => body),
    section(words.legend, 'about', legend(language)),
  )
  const head = element('head', {}, new Markup(HEAD), element('title', {}, words.title, words.colon, subject))
  const page = element('html', { lang: LANGUAGE_TAGS[language] }, head, element('body', {}, header, main))
  return `<!doctype html>\n${toHtml(page)}\n`
}
