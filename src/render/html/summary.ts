import { citedPagesOf, verdictOnRun } from '../../check/problems.ts'
import { grandTotals, grandUsage, sumOf, tally } from '../../check/totals.ts'
import { describeJudge } from '../../messages/judge.ts'
import { meaningOf } from '../../messages/meanings.ts'
import { REPORT_PAGE } from '../../messages/report-page.ts'
import { describeWarning } from '../../messages/warnings.ts'
import type { Language } from '../../messages/wording.ts'
import type { Check } from '../../types/check.ts'
import { SUPPORTS } from '../../types/claim.ts'
import { type Count, gradeOf } from '../../types/finding.ts'
import type { Warning } from '../../types/warning.ts'
import { type Content, element, joined } from './markup.ts'
import { SIGNS, tag, TONES } from './parts.ts'

/** The result in one line. It looks like success only where everything was confirmed. */
export function headline(checks: readonly Check[], missedInputs: boolean, language: Language): Content {
  const words = REPORT_PAGE[language]
  const { toCheck, sentences, withoutSource, pastLimit, accepted } = grandTotals(checks)
  const notExamined = withoutSource + pastLimit + sumOf(sentences.filter(({ finding }) => finding === 'unchecked'))
  const notes = [
    toCheck > 0 && words.figuresToCheck(toCheck),
    notExamined > 0 && words.notExamined(notExamined),
    accepted > 0 && words.acceptedCount(accepted),
  ]
  const line = (tone: keyof typeof SIGNS, text: string): Content => [
    element('p', { class: `headline ${tone}` }, element('span', { 'aria-hidden': 'true' }, SIGNS[tone]), text),
    notes.some(Boolean) && element('p', { class: 'gaps' }, joined(notes, ' · ')),
  ]
  switch (verdictOnRun(checks, missedInputs)) {
    case 'problems':
      return line('bad', words.problemsFound(checks.flatMap(({ problems }) => problems).length))
    case 'nothing-checked':
      return line('doubt', words.nothingChecked)
    case 'partly-confirmed':
      return line('doubt', accepted > 0 ? words.noNewProblems : words.noProblemsInPart)
    case 'confirmed':
      return line('good', words.noProblems)
  }
}

function tallyCard(title: string, counts: readonly Count[], language: Language): Content {
  if (counts.length === 0) return undefined
  const bar = counts.map(({ severity, count }) => element('i', { class: TONES[severity], style: `flex:${count}` }))
  const items = counts.map(({ finding, count }) =>
    element('li', {}, tag(finding, language), ' ', element('b', {}, count)),
  )
  return element(
    'div',
    { class: 'tally' },
    element('p', {}, title, ' ', element('b', {}, sumOf(counts))),
    element('div', { 'class': 'bar', 'aria-hidden': 'true' }, bar),
    element('ul', {}, items),
  )
}

/** A page counts once for each verdict, however often it is linked, as it does among the problems. */
export async function totals(checks: readonly Check[], language: Language): Promise<Content> {
  const words = REPORT_PAGE[language]
  const { sentences, withoutSource, pastLimit } = grandTotals(checks)
  const pages = await Promise.all(checks.map(({ links }) => citedPagesOf(links)))
  const notExamined = [
    { ...gradeOf('unchecked'), count: pastLimit },
    { ...gradeOf('no-source'), count: withoutSource },
  ].filter(({ count }) => count > 0)
  const cards = [
    tallyCard(words.sentences, tally([...sentences, ...notExamined]), language),
    tallyCard(words.links, tally(pages.flat()), language),
  ]
  const usage = grandUsage(checks)
  return [
    element('div', { class: 'totals' }, cards),
    usage && element('p', { class: 'label judge' }, describeJudge(usage, language)),
  ]
}

export function warningItems(warnings: readonly Warning[], file: string | undefined, language: Language): Content[] {
  // The sentences that this warning counts are in the list of problems.
  return warnings
    .filter(({ code }) => code !== 'claims-unsupported')
    .map((warning) =>
      element('li', {}, file && `${file}${REPORT_PAGE[language].colon}`, describeWarning(warning, language)),
    )
}

export function legend(language: Language): Content {
  const { caveat } = REPORT_PAGE[language]
  const entries = SUPPORTS.map((support) => [
    element('dt', {}, tag(support, language)),
    element('dd', {}, meaningOf(support, language)),
  ])
  return [element('dl', { class: 'legend' }, entries), element('p', { class: 'label' }, caveat)]
}
