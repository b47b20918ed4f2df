import { hasPhrase } from '../../quirks/phrase.ts'
import { NAMES } from '../../quirks/phrases/citing.ts'
import { HEADLINE_WORDS, ORGANISATIONS } from '../../quirks/phrases/link-texts.ts'
import { wordSet } from '../../text/words.ts'

/** After one of these a link's text is needed to finish the phrase, as in "according to [Reuters](…)". */
const LEADING_WORDS = wordSet(
  'a an the this that these its their our your his her to by in on at of for from with as via per see and or but is ' +
    'are was were be has have had than about into under over like including says said called named use using visit read',
)
const LEADING_CHARACTERS = /[据见的在于了是和与及或从由自为如向对用看问考读括照]$/

/** Whether a text ends in a word that cannot end a phrase. */
export function endsOpen(text: string): boolean {
  const trimmed = text.trimEnd()
  const lastWord = /[a-z]{1,12}$/i.exec(trimmed.slice(-13))?.[0] ?? ''
  return LEADING_WORDS.has(lastWord.toLowerCase()) || LEADING_CHARACTERS.test(trimmed.slice(-1))
}

/** A sentence of these words alone, such as "For more details, see", sends the reader on and states nothing. */
const POINTING_WORDS = wordSet(
  'see also read more learn further full for the a this that these here at in on and or to from it is are can be you ' +
    'details detail information info link links source sources reference references visit check out click refer ' +
    'please available found find page article url via per according official docs documentation website says reports based',
)
const POINTING_CHINESE =
  /详见|参见|另见|详情|详细|更多|信息|内容|参考|参阅|资料|来源|链接|网址|原文|访问|查看|点击|了解|这里|官网|以及|根据|报道|显示|介绍|[请见可和及据的]/g

export function statesNothing(sentence: string): boolean {
  for (const [word] of sentence.replace(POINTING_CHINESE, ' ').matchAll(/[\p{L}\p{N}]+/gu)) {
    if (!POINTING_WORDS.has(word.toLowerCase())) return false
  }
  return true
}

/** A long word in lower case, or more Chinese than any institution's name has. */
const BEYOND_A_NAME = /(?:^| )\p{Ll}{4}|\p{sc=Han}{17}|，/u

/** Whether words name an author or a publisher. A page need not print those, so they are never taken for its title. */
export function namesAuthor(words: string): boolean {
  if (hasPhrase(words, NAMES)) return true
  return hasPhrase(words, ORGANISATIONS) && !hasPhrase(words, HEADLINE_WORDS) && !BEYOND_A_NAME.test(words)
}
