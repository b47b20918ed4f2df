// The model reads, and this checks what it says.
import { analysis } from '../../analyse/thread.ts'
import type { Opinion } from '../../types/judge.ts'
import { MAX_STATEMENT_CHARS } from '../../types/limits.ts'
import type { Answer } from './answers.ts'

/** A score orders sentences, so one that the model settled moves to its verdict's end of the scale. */
const SCORES = { supported: 0.8, unsupported: 0.05, conflict: 0.02 }

/** The corrected sentence, if it is another one and brings no figure that the pages lack. */
async function checkedFix({ about, fix }: Answer, signal: AbortSignal): Promise<string | undefined> {
  if (!fix || fix === about.sentence) return undefined
  const { missingFigures } = await analysis.run('judgeSentence', { ...about, sentence: fix }, signal)
  return missingFigures ? undefined : fix
}

/** Whether an answer may replace the text judge's verdict. */
function counts({ about, verdict, isWorkedOut, hasUnreadPage }: Answer): boolean {
  const lacksFigure = about.earlier?.missingFigures !== undefined
  switch (verdict) {
    case 'supported':
      // No model can talk a figure onto a page. Figures are looked for only at the start of a very long sentence.
      return (!lacksFigure || isWorkedOut) && about.sentence.length < MAX_STATEMENT_CHARS
    case 'none':
      return about.cited === 'not' || (!lacksFigure && about.earlier?.support !== 'conflict')
    case 'unsupported':
      return !hasUnreadPage
    case 'conflict':
    case 'unclear':
      return true
  }
}

/** Gives nothing where the text judge's verdict stands. */
export async function opinionOf(answer: Answer, signal: AbortSignal): Promise<Opinion | undefined> {
  const { about, verdict, passages, why } = answer
  if (!counts(answer)) return undefined
  if (verdict === 'none') return { support: 'unclear', by: 'model', assertsNothing: true }

  const [excerpt] = passages
  const evidence = excerpt && (await analysis.run('evidenceIn', { sentence: about.sentence, excerpt }, signal))
  if (verdict === 'supported') return { support: verdict, score: SCORES[verdict], evidence, by: 'model' }
  const { score, missing, missingFigures, evidence: closest } = about.earlier ?? {}
  const lacking = { missing, missingFigures, by: 'model', why } as const
  if (verdict === 'unclear') return { support: verdict, score, evidence: evidence ?? closest, ...lacking }
  return { support: verdict, score: SCORES[verdict], evidence, ...lacking, fix: await checkedFix(answer, signal) }
}
