// Divides a document into stretches, and gives each request the passages that fit into it.
import type { ExcerptsWanted } from '../../analyse/passages/excerpts.ts'
import { analysis } from '../../analyse/thread.ts'
import type { ExcerptId, ExcerptQuery } from '../../types/excerpt.ts'
import type { Case } from '../../types/judge.ts'
import type { Answer } from './answers.ts'
import { INSTRUCTIONS, messageOf, type Question } from './prompt.ts'

/** Under 40,000 characters with the JSON around it: about 10,000 tokens of English. */
const MAX_REQUEST_CHARS = 39_000
/** A few sentences need less. A later request is short, since a reply's person is waiting for it. */
const PASSAGE_CHARS = { first: { base: 14_000, each: 3000 }, later: { base: 2000, each: 3000 } }
/** An ordinary reply is one stretch. A longer text goes in smaller ones, which leaves more passages for each sentence. */
const WHOLE_TEXT = { sentences: 40, chars: 8000 }
const STRETCH = { sentences: 24, chars: 6000 }
/** A sentence that cites nothing is mostly the writer's own, and gets less room. */
const MAX_EXCERPTS = { cited: 12, uncited: 2 }
/** Of the sentences before one that is asked about, so many are shown for their context. */
const CONTEXT_SENTENCES = 2

/** Whether there is anything to compare a sentence with. The text judge has looked for the figures of each such one. */
export function canBeJudged({ pages, earlier }: Case): boolean {
  return pages.length > 0 && earlier !== undefined
}

function charsOf(cases: readonly Case[]): number {
  return cases.reduce((sum, { sentence, context = '' }) => sum + sentence.length + context.length, 0)
}

/** The sentences to ask about in each request. */
export function stretchesOf(cases: readonly Case[]): Case[][] {
  const isOneStretch = cases.length <= WHOLE_TEXT.sentences && charsOf(cases) <= WHOLE_TEXT.chars
  const limit = isOneStretch ? WHOLE_TEXT : STRETCH
  const stretches: Case[][] = []
  for (const each of cases) {
    const last = stretches.at(-1)
    if (last && last.length < limit.sentences && charsOf([...last, each]) <= limit.chars) last.push(each)
    else stretches.push([each])
  }
  return stretches
}

function queryFor({ sentence, cited, pages }: Case): ExcerptQuery {
  return { text: sentence, pages, maxExcerpts: MAX_EXCERPTS[cited === 'not' ? 'uncited' : 'cited'] }
}

/** Makes the questions about the sentences of one document. */
export class Questions {
  readonly #cases: readonly Case[]
  readonly #positions: ReadonlyMap<Case, number>

  constructor(cases: readonly Case[]) {
    this.#cases = cases
    this.#positions = new Map(cases.map((each, position) => [each, position]))
  }

  /** About a whole stretch. Room that is left is filled from its cited pages. */
  first(asked: readonly Case[], signal: AbortSignal): Promise<Question> {
    const cited = asked.filter((each) => each.cited !== 'not')
    const filledFrom = [...new Set((cited.length > 0 ? cited : asked).flatMap(({ pages }) => pages))]
    return this.#question(asked, { queries: asked.map(queryFor), kept: [], filledFrom }, 'first', signal)
  }

  /** About some sentences again, with the passages that the model named, and those with the words that it asked for. */
  again(answers: readonly Answer[], signal: AbortSignal): Promise<Question> {
    const asked = answers.map(({ about }) => about)
    const asksFor = answers.flatMap(({ about, find }) => (find ? [{ ...queryFor(about), text: find }] : []))
    const kept: ExcerptId[] = answers.flatMap(({ passages }) => passages)
    return this.#question(
      asked,
      { queries: [...asksFor, ...asked.map(queryFor)], kept, filledFrom: [] },
      'later',
      signal,
    )
  }

  async #question(
    asked: readonly Case[],
    wanted: Omit<ExcerptsWanted, 'maxChars'>,
    turn: keyof typeof PASSAGE_CHARS,
    signal: AbortSignal,
  ): Promise<Question> {
    const stretch = this.#withContext(asked)
    const roomLeftBy = (question: Question): number =>
      MAX_REQUEST_CHARS - INSTRUCTIONS.length - messageOf(question).length
    const filled = async (maxChars: number): Promise<Question> => {
      return { stretch, asked, pages: await analysis.run('excerpts', { ...wanted, maxChars }, signal) }
    }
    const { base, each } = PASSAGE_CHARS[turn]
    const maxChars = Math.min(base + each * asked.length, roomLeftBy({ stretch, asked, pages: [] }))
    const question = await filled(maxChars)
    // Naming many pages before each sentence takes room too.
    const room = roomLeftBy(question)
    return room >= 0 ? question : filled(maxChars + 2 * room)
  }

  /** Each sentence with those just before it, and with the heading or the table header that it is under. */
  #withContext(asked: readonly Case[]): Case[] {
    const shown = new Set<Case>()
    for (const each of asked) {
      const position = this.#positions.get(each) ?? 0
      const start = Math.max(0, position - CONTEXT_SENTENCES)
      const underHeading = this.#cases.slice(0, start + 1).findLast(({ context }) => context)
      if (underHeading) shown.add(underHeading)
      for (const near of this.#cases.slice(start, position + 1)) shown.add(near)
    }
    return [...shown].sort((a, b) => (this.#positions.get(a) ?? 0) - (this.#positions.get(b) ?? 0))
  }
}
