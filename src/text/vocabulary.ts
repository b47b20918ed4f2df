// The closed word lists that tokens are sorted by. All are in lower case.
import { wordSet } from './words.ts'

/** Words that carry grammar, or that join a sentence to the one before it. A page need not have them. */
export const FILLERS = wordSet(`
  a an the of to in on at by for from with as into onto upon about around over than per via within through during
  and or but while whereas so yet if then because since though although when where which who whom whose that what
  how why whether is are was were be been being am has have had having do does did will would shall should can could
  may might must it its this these those there here he him his she her hers they them their theirs we us our you your
  i me my s t ll ve re d m itself himself herself themselves also too very just such some any each both either other
  another however additionally furthermore moreover therefore thus hence overall finally lastly meanwhile instead
  indeed yes according example instance including include includes included like etc up out well mr mrs ms dr
  的 了 是 为 在 和 与 及 或 等 也 都 就 而 并 且 其 这 那 该 之 着 把 被 将 则 还 但 吗 呢 吧 啊 它 他 她 们 我 你 您
  此外 另外 同时 因此 所以 首先 其次 最后 然后 然而 例如 比如 总之 以及 其中 根据 可以 一个 一种 一些 通过 进行 包括 因为 由于
  总的来说 综上所述 具体来说 一般来说 需要注意的是 值得注意的是 另一方面 一方面 如果 对于 为了 从而 不过 不仅 不但 无论 不管
`)

/** Words that begin a new clause. */
export const CONJUNCTIONS = wordSet('and or but while whereas than versus vs 和 与 而 但 以及')

/** Words so common that finding one on a page says little. */
export const COMMON_WORDS = wordSet(`
  use make take get give go come put keep let say tell know think see look find show call help need want try work
  provide offer allow become consider involve mean note state report suggest describe refer base lead cause result
  depend follow ensure remain continue serve feature receive hold play occur require create add start begin
  thing way time people person part type kind number lot range variety factor reason option case fact point term
  place area form level amount total addition order name source information
  new good important different various several many much more most all same certain specific common general main
  major key popular possible able available likely great large high current currently recent recently often usually
  typically generally commonly sometimes now still even later already actually especially particularly rather
  between among after before against across along due
`)

/** "n't" is joined on without its apostrophe. */
export const NEGATIONS = wordSet(
  'no not never none nor neither nobody nothing nowhere without cannot non',
  'dont doesnt didnt isnt arent wasnt werent wont cant couldnt shouldnt wouldnt hasnt havent hadnt',
  'nicht kein keine keinen nie ohne pas jamais sans nunca sin nao sem niet geen не нет без',
  '不 未 没 沒 没有 无 無 无法 非 并非 勿 否',
)

/** Chinese words that hold a negating or a filler character, and are neither. */
export const HAN_COMPOUNDS = wordSet(`
  不断 不同 不少 不久 不错 不得不 不禁 不只 不止 不论 不锈钢 不动产 差不多 是不是 能不能 会不会 要不要 有没有 是否
  无线 无数 无疑 无比 无人机 无限 无锡 未来 非常 非洲 南非 除非 沉没 淹没 没收
`)
