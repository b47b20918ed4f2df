/** The closed word lists of the text judge. */
import { wordSet } from '../../text/words.ts'

const list = (text: string): string[] => text.trim().split(/\s+/)

/** Words that carry grammar, or that join a sentence to the one before it. A page need not have them. */
export const FILLERS = wordSet(`
  a an the of to in on at by for from with as into onto upon about around over than per via within through during
  and or but while whereas so yet if then because since though although when where which who whom whose that what
  how why whether is are was were be been being am has have had having do does did will would shall should can could
  may might must it its this these those there here he him his she her hers they them their theirs we us our you your
  i me my s t ll ve re d m itself himself herself themselves also too very just such some any each both either other
  another however additionally furthermore moreover therefore thus hence overall finally lastly meanwhile instead
  indeed yes according example instance including include includes included like etc up out well mr mrs ms dr
  的 了 是 在 和 与 及 或 等 也 都 就 而 并 且 其 这 那 该 之 着 把 被 将 则 还 但 吗 呢 吧 啊 它 他 她 们 我 你 您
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

export const NEGATIONS = wordSet(`
  not no never none neither nor nobody nothing nowhere cannot without unable non refused refuses failed fails
  denied denies lacks lacked lacking excluding
  不 没 没有 未 无 非 并非 无法 勿 否认 禁止 拒绝
`)

/** Chinese words that hold a negating or a filler character, and are neither. */
export const HAN_COMPOUNDS: readonly string[] = list(`
  不断 不同 不少 不久 不错 不得不 不禁 不只 不止 不论 不锈钢 不动产 差不多 是不是 能不能 会不会 要不要 有没有
  无线 无数 无疑 无比 无人机 无限 无锡 未来 非常 非洲 南非 除非 沉没 淹没 没收
`)

/** Forms that a stemmer cannot join, and words that mean the same in most sentences. The first of a row stands for it. */
export const EQUIVALENTS: readonly string[] = list(`
  increase,rise,rose,risen,grow,grew,grown,growth,climb decrease,fall,fell,fallen,decline,drop
  begin,began,begun,start,commence buy,bought,purchase,acquire big,large bigger,larger biggest,largest
  film,movie die,died,dies,death,dead born,birth child,children,kid man,men woman,women
  win,won,winner lose,lost,loss write,wrote,written,writer make,made take,took,taken give,gave,given go,went,gone
  come,came become,became get,got say,said tell,told know,knew,known think,thought see,saw,seen show,shown
  hold,held lead,led build,built sell,sold pay,paid spend,spent send,sent keep,kept leave,left meet,met run,ran
  bring,brought teach,taught catch,caught fight,fought choose,chose,chosen speak,spoke,spoken break,broke,broken
  draw,drew,drawn drive,drove,driven eat,ate,eaten fly,flew,flown sing,sang,sung shoot,shot feel,felt
  marry,marriage television,tv colour,color centre,center
`)

/** Each row sets the words before the slash against those after it. */
export const OPPOSITES: readonly string[] = list(`
  increase,raise,gain,boost/decrease,reduce,lower,cut,shrink higher/lower highest/lowest high/low more/less,fewer
  most/least maximum/minimum larger/smaller largest/smallest large/small longer/shorter longest/shortest
  faster/slower fastest/slowest older/younger,newer oldest/youngest,newest earlier/later early/late before/after
  better/worse best/worst good/bad strong/weak stronger/weaker win/lose profit/loss success,succeed/failure
  accept,approve/reject allow,permit/ban,forbid,prohibit support/oppose enable/disable open/close begin/end
  buy/sell import/export public/private positive/negative true/false legal/illegal safe/unsafe,dangerous
  possible/impossible likely/unlikely cheap/expensive easy/difficult,hard always/rarely major/minor
  north,northern/south,southern east,eastern/west,western male,man/female,woman born/die friend/enemy
  增,升,涨/减,降,跌 高/低 多/少 大/小 快/慢 强/弱 长/短 早/晚 前/后 胜,赢/败,输 盈/亏 买/卖 好/坏,差 易/难 男/女
  南/北 东/西 正/负
`)

/** Chinese has no capitals to show a name, so the commonest places are listed. 中国 is left out: pages call it 我国. */
export const HAN_PLACES: readonly string[] = list(`
  美国 英国 法国 德国 日本 韩国 朝鲜 俄罗斯 印度 巴西 加拿大 澳大利亚 意大利 西班牙 葡萄牙 荷兰 瑞士 瑞典 挪威 芬兰 丹麦 波兰
  乌克兰 土耳其 伊朗 以色列 埃及 墨西哥 阿根廷 越南 泰国 新加坡 马来西亚 菲律宾 新西兰 巴基斯坦 沙特 欧盟 纽约 伦敦 巴黎 东京
  北京 上海 天津 重庆 河北 河南 山东 山西 陕西 湖北 湖南 广东 广西 江苏 浙江 安徽 福建 江西 四川 贵州 云南 辽宁 吉林 黑龙江
  甘肃 青海 海南 宁夏 新疆 西藏 内蒙古 香港 澳门 台湾 深圳 广州 杭州 南京 武汉 成都 西安 苏州 长沙 郑州 青岛 厦门 合肥 沈阳
`)

/** The commonest Chinese family names that begin few ordinary words. */
export const HAN_SURNAMES =
  '王李张刘陈杨黄赵吴徐孙马朱胡郭何林罗郑梁谢宋唐许韩冯邓曹彭肖董袁潘蒋蔡杜叶苏魏吕丁沈姚卢姜崔钟谭陆汪范廖贾韦邹孟熊秦邱尹薛雷侯'

/** Names that writers swap freely, and that initials alone do not join. */
export const ALIASES: readonly (readonly string[])[] = [
  ['US', 'USA', 'United States', 'America', 'American'],
  ['UK', 'United Kingdom', 'Britain', 'Great Britain', 'British'],
  ['China', 'Chinese', 'PRC'],
  ['Netherlands', 'Holland', 'Dutch'],
]
