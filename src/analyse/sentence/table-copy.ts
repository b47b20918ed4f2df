// A sentence can copy one cell of a table, too: "South has 140 staff" names its row, its column and its figure.
import { type Token, tokenize } from '../../text/tokens.ts'
import { NO_SENTENCE, type Place } from '../passages/page-index.ts'
import { type Copy, isOtherFigure, isSameToken, significant, subjectOf } from './near-copy.ts'
import type { Part } from './statement.ts'

/** The unit in a heading, which has been given to the figures under it. */
const MEASURE = /[(（][^()（）]*[)）]/g

function stemsOf(tokens: readonly Token[]): string[] {
  return significant(tokens).map(({ stem }) => stem)
}

export function cellCopy(part: Part, place: Place): Copy | undefined {
  const { index, id } = place
  if (index.headerOf(id) === undefined) return undefined
  const [name, ...cells] = index.cellsOf(id)
  const headerId = index.sentence(id)?.lead ?? NO_SENTENCE
  const caption = stemsOf([...tokenize(name?.heading ?? ''), ...index.tokensOf(headerId - 1)])
  const subject = new Set([...subjectOf({ index, id: headerId }), ...caption])
  const ours = significant(part.tokens)

  for (const { heading, tokens } of cells) {
    const column = stemsOf(tokenize(heading.replace(MEASURE, '')))
    const named = [...stemsOf(name?.tokens ?? []), ...column]
    const namesCell = column.length > 0 && named.every((stem) => ours.some((token) => token.stem === stem))
    const rest = ours.filter(({ kind, stem }) => !named.includes(stem) && !(kind === 'word' && subject.has(stem)))
    const [claimed, stated] = [rest[0], tokens[0]]
    if (!namesCell || !claimed?.figure || !stated || rest.length > 1 || tokens.length > 1) continue
    if (isSameToken(claimed, stated, place)) return { kind: 'same', place, changed: [], isExact: true }
    if (isOtherFigure(claimed, stated)) {
      return { kind: 'other-figure', place, changed: [{ claimed, stated }], isExact: true }
    }
  }
  return undefined
}
