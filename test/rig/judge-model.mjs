// A model judge that follows rules, in place of a large language model.

/** The passages and the sentences of a request to the model judge, each as `{ number, text }`. */
export function partsOf({ messages }) {
  const linesLike = (pattern) =>
    Array.from(messages.at(-1).content.matchAll(pattern), ([, number, text]) => ({ number: Number(number), text }))
  return { passages: linesLike(/^\[(\d+)\] (.*)$/gm), sentences: linesLike(/^S(\d+) \([^)]*\): (.*)$/gm) }
}

export const isForJudge = ({ messages }) => messages[0].content.startsWith('You check whether web pages')

/**
 * Gives a function from a request to the text of its reply. Each rule is words of a sentence, and the answer on it.
 * There `passages` and `from` hold words of a passage in place of its number. Any other sentence is `unclear`.
 */
export function judging(rules = {}) {
  return (request) => {
    const { passages, sentences } = partsOf(request)
    const numbersOf = (wanted) =>
      wanted?.flatMap((words) => passages.find(({ text }) => text.includes(words))?.number ?? [])
    const lines = sentences.map(({ number, text }) => {
      const [, answer = { verdict: 'unclear' }] = Object.entries(rules).find(([words]) => text.includes(words)) ?? []
      return JSON.stringify({
        s: number,
        ...answer,
        passages: numbersOf(answer.passages),
        from: numbersOf(answer.from),
      })
    })
    return lines.join('\n')
  }
}
