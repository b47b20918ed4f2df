import { describeProblems } from '../messages/problems.ts'
import type { ConfigProblem } from '../types/config-problem.ts'
import { UsageError } from '../types/errors.ts'

/** No name of ours is longer, and comparing costs the product of the two lengths. */
const MAX_COMPARED_CHARS = 64
/** How much closer a name counts when it holds the typed word, as `timeoutMs` holds `timeout`. */
const CONTAINS_BONUS = 4
/** Letters mixed with digits at this length are more likely a key than a word. */
const MIN_KEY_CHARS = 12

export class ConfigError extends UsageError {
  readonly problems: readonly ConfigProblem[]

  /** `place` names a setting as its source has it: with a file and line, or as a variable. */
  constructor(problems: readonly ConfigProblem[], place?: (problem: ConfigProblem) => string) {
    super(describeProblems(problems, 'en', place))
    this.problems = problems
  }
}

/** The Levenshtein distance. */
function editDistance(a: string, b: string): number {
  let previous = Array.from({ length: b.length + 1 }, (_, index) => index)
  for (let i = 0; i < a.length; i += 1) {
    const current = [i + 1]
    for (let j = 0; j < b.length; j += 1) {
      const inserting = (current[j] ?? 0) + 1
      const deleting = (previous[j + 1] ?? 0) + 1
      const replacing = (previous[j] ?? 0) + (a[i] === b[j] ? 0 : 1)
      current.push(Math.min(inserting, deleting, replacing))
    }
    previous = current
  }
  return previous[b.length] ?? 0
}

/** The name that was most likely meant. */
export function nearest(typed: string, names: readonly string[]): string {
  const word = typed.slice(0, MAX_COMPARED_CHARS).toLowerCase()
  const cost = (name: string): number => {
    const distance = editDistance(word, name.toLowerCase())
    return name.toLowerCase().includes(word) ? distance / CONTAINS_BONUS : distance
  }
  return names.toSorted((a, b) => cost(a) - cost(b))[0] ?? ''
}

/** A value that a message may repeat. Keys get pasted into the wrong field, so it must plainly be no key. */
export function unlessKey(value: string): string | undefined {
  const isShortAndPlain = /^[\p{L}\p{N} ._:/-]{1,40}$/u.test(value)
  const hasVendorPrefix = /^(sk|xai|pplx|tvly)[-_]/i.test(value)
  const looksRandom = value.length >= MIN_KEY_CHARS && /\d/.test(value) && /[a-z]/i.test(value)
  return isShortAndPlain && !hasVendorPrefix && !looksRandom ? value : undefined
}

/** A value in quotation marks, for an English message. */
export function shown(value: string): string {
  return unlessKey(value) === undefined ? '(not shown)' : `"${value}"`
}
