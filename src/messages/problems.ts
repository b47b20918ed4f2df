import type { Fault, ConfigProblem } from '../types/config-problem.ts'
import { en } from './problems/en.ts'
import { zh } from './problems/zh.ts'
import { type Language, word } from './wording.ts'

/** A setting's name as YAML has it, such as `web-search-verified: engines[0].model`. */
export function nameOf({ row, path }: Pick<ConfigProblem, 'row' | 'path'>): string {
  const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`))
  const name = steps.join('').replace(/^\./, '')
  return [row, name].filter(Boolean).join(': ')
}

/** What is wrong, in words that follow the setting's name. */
export function describeFault(fault: Fault, language: Language): string {
  return word(language === 'zh' ? zh : en, fault)
}

/** One line for each problem. `place` names a setting as its source has it: with a file and line, or as a variable. */
export function describeProblems(
  problems: readonly ConfigProblem[],
  language: Language,
  place: (problem: ConfigProblem) => string = nameOf,
): string {
  return problems.map((problem) => `${place(problem)} ${describeFault(problem, language)}`).join('\n')
}
