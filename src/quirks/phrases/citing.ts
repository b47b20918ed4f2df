import type { Phrase } from '../phrase.ts'

// Words by which a document says what a link is.

/** Headings of a list of sources, without their numbering or punctuation. */
export const SOURCE_HEADINGS: readonly Phrase[] = [
  {
    pattern:
      /^((key|main|primary|selected|additional|other|all|cited|web|data|full|research) )?(sources?|references?|citations?)( (list|cited|used|consulted|index|links))?$/i,
    example: 'Key Citations',
  },
  {
    pattern:
      /^(sources|references|citations|notes) (and|&|\/) (sources|references|citations|notes|links|resources|further reading)$/i,
    example: 'Sources and further reading',
  },
  { pattern: /^(works cited|bibliography|footnotes|endnotes|further reading)$/i, example: 'Works cited' },
  {
    pattern:
      /^(主要|核心|关键|部分)?(参考|參考|引用)(的)?(文献|文獻|资料|資料|来源|來源|链接|連結|著作)?(列表|清单|索引|汇总)?$/,
    example: '引用的著作',
  },
  {
    pattern: /^(主要|本[章节文])?(资料|資料|信息|数据|文献)?(来源|來源|信源|出处)(列表|清单|链接|索引|汇总)?$/,
    example: '资料来源',
  },
  {
    pattern: /^(参考|引用|数据|资料|信息)(文献|资料|来源)?[与及和](参考|引用|数据|资料|信息)?(文献|资料|来源|链接)?$/,
    example: '参考文献与来源',
  },
  { pattern: /^(脚注|尾注|延伸阅读|出典|참고 (자료|문헌))$/, example: '脚注' },
  {
    pattern:
      /^(quellen|referenzen|références|sources des citations|ouvrages cités|fuentes|obras citadas|referencias|referências( citadas)?|bibliografia|источники)$/i,
    example: 'Obras citadas',
  },
]

/** The day of access that an entry gives after its title. Each pattern takes the rest of the text with it. */
export const ACCESS_NOTES: readonly Phrase[] = [
  {
    pattern: /[,.(] ?(last )?(accessed|retrieved|viewed)( on)?:? (\w+\.? \d|\d).*/i,
    example: ', accessed May 2, 2026,',
  },
  { pattern: /[,，] ?(访问时间为?|访问日期|访问于|檢索日期|存取日期).*/, example: ', 访问时间为 五月 2, 2026，' },
  { pattern: /, [^,]{3,20}(, \d{4})? ?(にアクセス|에 액세스).*/, example: ', 5月 2, 2026にアクセス、' },
  {
    pattern: /, (zugriff am|consulté le|fecha de acceso|acessado em|accesso eseguito|дата последнего обращения).*/i,
    example: ', Zugriff am Mai 2, 2026,',
  },
]

/** Link text, or words beside a link, that say only that this is a link. */
export const LINK_WORDS: readonly Phrase[] = [
  { pattern: /^(source|link|url|ref|reference|cite|citation|pdf|doi|website|web)s? ?\d{0,3}$/i, example: 'Source 2' },
  { pattern: /^(available|retrieved|online)( online)?( (at|from))?$/i, example: 'Available at' },
  { pattern: /^(来源|來源|出处|链接|連結|网址|原文|原文链接|查看原文|参考|引用)\s?\d{0,3}$/, example: '原文链接' },
]

/** Authors and publishers as reports cite them, beyond the ORGANISATIONS of link-texts.ts. */
export const NAMES: readonly Phrase[] = [
  { pattern: /\bet al\b|等(人|论文|研究)?[,，]? ?(\d{4})?$/, example: 'Okafor et al. 2025 JINST' },
  { pattern: /^\D{2,60}[,，] ?((19|20)\d\d[a-z]?|n\.d\.)$/, example: 'River Trust, 2025' },
  {
    pattern:
      /^\p{Lu}[\p{L}.'-]*( \p{Lu}[\p{L}.'-]*){1,2}((, |,? (and|&) )\p{Lu}[\p{L}.'-]*( \p{Lu}[\p{L}.'-]*){1,2}){2,20}$/u,
    example: 'Ngozi Okafor, Li Xin, A. Roy',
  },
  { pattern: /^\p{sc=Han}{2,3}([,，、] ?\p{sc=Han}{2,3})+$/u, example: '王岚, 李明, 张小川' },
  { pattern: /^(\p{Lu}\S* ){1,4}(Daily|Review|Magazine|Blog|Docs|Research|Insights)$/u, example: 'River Valley Daily' },
  { pattern: /^[^，。：]{1,8}(证券|财经|博客)$/, example: '第一财经' },
]

/** Words that describe a page, where its title would name it. */
export const DESCRIPTIONS: readonly Phrase[] = [
  { pattern: /^\p{Ll}+ /u, example: 'explains the count' },
  { pattern: /\b(official|homepage|home page|website|documentation|repository|repo|docs)\b/, example: 'Heron docs' },
  {
    pattern: /\b(official (site|website|docs|documentation|blog)|github repository)\b/i,
    example: 'Heron Official Docs',
  },
  {
    pattern: /^(official|see|used|provides|covers|explains|describes|shows|source (of|for)|data (on|for|from))\b/i,
    example: 'Used for the counts',
  },
  {
    pattern: /\b(article|paper|post|page|coverage|entry) (on|about|of|by|from)\b/i,
    example: 'Daily article on herons',
  },
  {
    pattern: / (paper|article|post|page|pricing|case study|data ?sheet|announcement|press release|overview|thread)$/,
    example: 'River Trust case study',
  },
  { pattern: /官网|官方(文档|网站|博客|仓库|说明)|主页|首页|^(详见|参见|用于|介绍了|提供了)/, example: '保护区官网' },
  { pattern: /(说明|文档|页面|相关报道|的(报道|介绍|文章))$/, example: '关于苍鹭的报道' },
]

/** What stands right before an address that a reader is to use in a program, and that is no source. */
export const USES_ADDRESS: readonly Phrase[] = [
  {
    pattern: /\b((requests?|calls?|payloads?) (to|against)|(send|point)( [\w']+){1,3} (to|at))$/i,
    example: 'Send requests to',
  },
  {
    pattern:
      /\b(endpoint|base[ _-]?(url|uri|address)|api (url|address|root)|webhook( url)?|(callback|redirect) ur[il])( is| to| as|:)?$/i,
    example: 'Set the base URL to',
  },
  { pattern: /\b(GET|POST|PUT|PATCH|DELETE|curl)$/, example: 'Call POST' },
  { pattern: /(请求发送?[到至往]|发送请求到|调用)$/, example: '把请求发送到' },
  {
    pattern: /(接口|端点|API|代理|镜像|回调|base[ _]?url) ?(地址)? ?(是|为|[设改]为|设置为|填写?|：)$/i,
    example: '接口地址是',
  },
]
