import { citedPagesOf } from '../../check/problems.ts'
import { REPORT_PAGE } from '../../messages/report-page.ts'
import type { Language } from '../../messages/wording.ts'
import type { Check, CitedPage, Problem } from '../../types/check.ts'
import type { Claim } from '../../types/claim.ts'
import { pageOf } from '../../types/document.ts'
import type { Grade } from '../../types/finding.ts'
import type { Mark } from './marks.ts'
import { type Content, element, joined } from './markup.ts'
import { claimDetails, linkDetails, pageLine, row, tag, TONES } from './parts.ts'

/** Of the sentences that cite one bad link, the list of problems quotes this many. */
const MAX_QUOTED_SENTENCES = 3

/** Writes the lists about one document, with links to the places in it. */
export class DocumentLists {
  readonly #check: Check
  readonly #language: Language
  /** The file's name, where the report covers several. */
  readonly #name: string | undefined
  readonly #marks: ReadonlyMap<string, Mark>

  constructor(check: Check, marks: readonly Mark[], name: string | undefined, language: Language) {
    this.#check = check
    this.#language = language
    this.#name = name
    this.#marks = new Map(marks.map((mark) => [`${mark.line}:${mark.subject}`, mark]))
  }

  items(problems: readonly Problem[]): Content[] {
    return problems.map((problem) => this.#problem(problem))
  }

  /** Every page once. A list of citations has no text to mark, so there each page shows its sentences. */
  async sources(): Promise<Content[]> {
    return (await citedPagesOf(this.#check.links)).map(({ finding, source, claims }) => {
      const language = this.#language
      const sentences = claims.map((claim) => [
        row(tag(claim.support, language), ' ', claim.text),
        claimDetails(claim, language),
      ])
      const about = [
        pageLine(source, language),
        source.uncited && [' ', tag('uncited', language)],
        this.#check.document.text === undefined && sentences,
      ]
      return element('li', {}, tag(finding, language), element('div', {}, about))
    })
  }

  #problem(problem: Problem): Content {
    const language = this.#language
    if (problem.kind === 'link') return this.#badLink(problem)
    const { claim, sources, line } = problem
    return this.#item(problem, this.#place(line, claim.text), [
      this.#sentence(claim),
      claimDetails(claim, language),
      sources.map((source) => row(pageLine(source, language))),
    ])
  }

  #badLink(page: CitedPage): Content {
    const { source, links, claims } = page
    const language = this.#language
    const places =
      claims.length > 0
        ? claims.map(({ line, text }) => this.#place(line ?? source.line, text))
        : links.map(({ line, citedUrl }) => this.#place(line, citedUrl))
    return this.#item(page, joined(places, ' '), [
      claims.slice(0, MAX_QUOTED_SENTENCES).map((claim) => this.#sentence(claim)),
      row(pageLine(source, language), source.uncited && [' ', tag('uncited', language)]),
      linkDetails(source, language),
    ])
  }

  #item({ finding, severity }: Grade, places: Content, details: Content): Content {
    const head = element(
      'div',
      { class: 'where' },
      tag(finding, this.#language),
      this.#name && element('span', { class: 'label' }, this.#name),
      places,
    )
    return element('li', { class: TONES[severity] }, head, element('div', {}, details))
  }

  #sentence({ text }: Claim): Content {
    return element('span', { class: 'row sentence' }, text)
  }

  /** A place has the number that its mark shows, since paper has no links and the report no lines. */
  #place(line: number | undefined, subject: string): Content {
    if (line === undefined) return undefined
    const words = REPORT_PAGE[this.#language]
    const { document } = this.#check
    const { id, number } = this.#marks.get(`${line}:${subject}`) ?? {}
    const page = pageOf(document, line)
    const inFile = page ? words.page(page) : document.format ? undefined : words.line(line)
    const lineClass = number && !page ? 'label screen' : 'label'
    return [
      id && number && element('a', { href: `#${id}` }, words.place(number)),
      ' ',
      inFile && element('span', { class: lineClass }, inFile),
    ]
  }
}
