// Reads the model's reply. Each line stands by itself, so a slip in one, or a reply that was cut, loses no other.
import { z } from 'zod'
import { parseJson } from '../../text/json.ts'
import { phrase } from '../../text/sanitize.ts'
import type { Excerpt } from '../../types/excerpt.ts'
import type { Case } from '../../types/judge.ts'
import { excerptsOf, type Question } from './prompt.ts'

const WHY_CHARS = 300
const MAX_FIX_CHARS = 1200
const FIND_CHARS = 300
/** A JSON object with no other inside it, wherever it stands: models add a code fence, an array or a remark. */
const FLAT_OBJECT = /\{(?:"(?:[^"\\\n]|\\.){0,2000}"|[^{}"]){1,600}\}/g

/** Models write 3, "3" and "S3". */
const number = z.preprocess((value) => Number(/\d+/.exec(String(value))?.[0]), z.number())
const numbers = z.preprocess((value) => [value ?? []].flat(), z.array(number)).catch([])
const text = z.string().optional().catch(undefined)
const Line = z.object({
  s: number,
  verdict: z
    .string()
    .trim()
    .toLowerCase()
    .pipe(z.enum(['supported', 'conflict', 'unsupported', 'unclear', 'none'])),
  passages: numbers,
  from: numbers,
  why: text,
  fix: text,
  find: z.preprocess((value) => [value ?? []].flat().join(', '), z.string()).catch(''),
})

/** What the model says of one sentence. It holds only passages that the model was shown, of that sentence's pages. */
export interface Answer {
  readonly about: Case
  readonly verdict: z.output<typeof Line>['verdict']
  readonly passages: readonly Excerpt[]
  /** It names the passages that the sentence's figures were worked out from. */
  readonly isWorkedOut: boolean
  readonly why?: string
  readonly fix?: string
  /** Words to look for in the parts of the pages that it was not shown. */
  readonly find?: string
  /** One of the pages has a part that no search of ours would show to it. */
  readonly hasUnreadPage: boolean
}

function answerOf(line: z.output<typeof Line>, about: Case, question: Question): Answer | undefined {
  const excerpts = excerptsOf(question)
  const ownOf = (named: readonly number[]): Excerpt[] =>
    named.flatMap((each) => excerpts[each - 1] ?? []).filter(({ page }) => about.pages.includes(page))
  const passages = ownOf([...line.passages, ...line.from])
  const { verdict } = line
  if (passages.length === 0 && (verdict === 'supported' || verdict === 'conflict')) return undefined

  const pages = question.pages.filter(({ page }) => about.pages.includes(page))
  const foundNothing = verdict === 'unsupported' || verdict === 'unclear'
  return {
    about,
    verdict,
    passages,
    isWorkedOut: ownOf(line.from).length > 0,
    why: phrase(line.why, WHY_CHARS),
    // Half a correction would be a wrong one.
    fix: (line.fix?.length ?? 0) <= MAX_FIX_CHARS ? phrase(line.fix, MAX_FIX_CHARS) : undefined,
    find: foundNothing && pages.some(({ isWhole }) => !isWhole) ? phrase(line.find, FIND_CHARS) : undefined,
    hasUnreadPage: pages.some(({ hasUnreadPart }) => hasUnreadPart),
  }
}

/** At most one answer for each sentence that was asked about. One that needs a passage and names none is left out. */
export function answersIn(reply: string, question: Question): Answer[] {
  const afterThinking = reply.slice(reply.lastIndexOf('</think>') + 1)
  const lines = Array.from(afterThinking.matchAll(FLAT_OBJECT), ([json]) => Line.safeParse(parseJson(json)).data)
  return question.asked.flatMap((about, at) => {
    // A model that corrects itself does so further down.
    const line = lines.findLast((each) => each?.s === at + 1)
    return (line && answerOf(line, about, question)) ?? []
  })
}
