import type { Reason } from '../types/reason.ts'
import type { Source } from '../types/report.ts'
import { CHECK_REASONS } from './reasons/check.ts'
import { FETCH_REASONS } from './reasons/fetch.ts'
import { NETWORK_REASONS } from './reasons/network.ts'
import { PAGE_REASONS } from './reasons/page.ts'
import { type Language, word, type Wording } from './wording.ts'

const REASONS: Readonly<Record<Language, Wording<Reason>>> = {
  en: { ...NETWORK_REASONS.en, ...FETCH_REASONS.en, ...PAGE_REASONS.en, ...CHECK_REASONS.en },
  zh: { ...NETWORK_REASONS.zh, ...FETCH_REASONS.zh, ...PAGE_REASONS.zh, ...CHECK_REASONS.zh },
}

type ReasonFields = Pick<Source, 'reason' | 'reasonCode' | 'reasonValues'>

export function describeReason(reason: Reason, language: Language = 'en'): string {
  return word(REASONS[language], reason)
}

/** A reason as JSON has it: the English phrase, the code, and the values from which any language can word it. */
export function reasonFields(reason: Reason | undefined): ReasonFields {
  if (!reason) return {}
  const { code, ...values } = reason
  const hasValues = Object.values(values).some((value) => value !== undefined)
  return { reason: describeReason(reason), reasonCode: code, ...(hasValues && { reasonValues: values }) }
}

/** The cards of `read_page` were once stored without the values of their reasons. */
function lacksValues({ reason, reasonCode, reasonValues }: ReasonFields): boolean {
  if (reasonValues || typeof REASONS.en[reasonCode as Reason['code']] === 'string') return false
  return reasonCode === 'redirect-refused' || describeReason({ code: reasonCode } as Reason) !== reason
}

/** A source's reason in a person's language. One that was stored with no code, or an unknown one, stays English. */
export function describeSourceReason(source: ReasonFields, language: Language): string | undefined {
  const code = source.reasonCode
  if (!code || !Object.hasOwn(REASONS[language], code) || lacksValues(source)) return source.reason
  return describeReason({ ...source.reasonValues, code } as Reason, language)
}
