import type { Phrase } from '../phrase.ts'

/** What people call a link when they do not name the page. */
export const GENERIC_NAMES: readonly Phrase[] = [
  { pattern: /\b(sources?|references?|ref|citation|via|original)\b/i, example: 'source' },
  { pattern: /\b(links?|here|click|this|the|see|read|view|learn|more|details?|full|text)\b/i, example: 'Read more' },
  { pattern: /\b(official|web ?site|site|web|(home ?)?page|home)\b/i, example: 'Official website' },
  { pattern: /\b(docs?|documentation|article|post|blog|pdf)\b/i, example: 'blog post' },
  { pattern: /\b(untitled|n\/a)\b/i, example: 'Untitled' },
  { pattern: /原文|[来來]源|出处|参考|资料/, example: '参考资料' },
  { pattern: /链接|連結|这里|此处|点击|详情|详见|查看|阅读|了解|更多|全文/, example: '点击查看' },
  { pattern: /官网|官方|网站|首页|页面|文档|文章|报道|公告/, example: '官方文档' },
]

/** Words for a kind of page. A label with one of them says what the page is, and need not be its title. */
export const PAGE_KINDS: readonly Phrase[] = [
  {
    pattern: /\b(pages?|(web ?)?site|docs?|documentation|manual|handbook|reference|readme|repo(sitory)?|faqs?)\b/i,
    example: '2024 pricing page',
  },
  {
    pattern: /\b(articles?|post|blog|story|piece|coverage|write-?up|interview|thread|answer|entry|profile|video)\b/i,
    example: "the Post's coverage",
  },
  {
    pattern: /\b(guides?|guidance|tutorial|explainer|overview|summary|round-?up|breakdown|comparison|(check)?list)\b/i,
    example: '2026 camera roundup',
  },
  {
    pattern: /\b(reviews?|tests?|benchmarks?|analysis|stud(y|ies)|survey|report|paper|forecast|outlook|rankings?)\b/i,
    example: "Car Review's road test",
  },
  {
    pattern: /\b(spec(ification)?s?|(data|fact)? ?sheet|statistics|stats|data|figures|notes|changelog|announcement)\b/i,
    example: 'Aria spec sheet',
  },
  { pattern: /页面?|官网|文档|手册|指南|教程|攻略|百科|词条|问答|回答|专栏|文章|报道|专访/, example: '商品页' },
  { pattern: /评测|测评|对比|清单|明细|汇总|介绍|说明|解读|分析|报告|数据|统计|公告|通知|措施/, example: '背包评测' },
]

/** Marks of an author in a reference. */
export const AUTHORS: readonly Phrase[] = [
  { pattern: /^\D{2,60}\bet al\b\.?$/i, example: 'Okafor et al.' },
  { pattern: /^(\p{Lu}[\p{L}'-]+,? (\p{Lu}\. ?)+(, )?(& |and )?)+$/u, example: 'Okafor, N., & Lind, P. J.' },
  { pattern: /^\p{sc=Han}{2,4}([、，,和与]\p{sc=Han}{2,3})*等人?$/u, example: '王明、李华等' },
]

/** What a reference adds to a name: the kind of document, its year, a page. */
export const REFERENCE_DETAILS: readonly Phrase[] = [
  {
    pattern: /\b((annual|technical) )?(report|study|survey|analysis|data|(white |working )?paper)\b/i,
    example: 'annual report',
  },
  { pattern: /\b(fact ?sheet|(press|news) release|statement|announcement|filing)\b/i, example: 'fact sheet' },
  { pattern: /(年度|研究|调查)?报告|白皮书|通报|新闻稿|年报(?!告)/, example: '年度报告' },
  { pattern: /\b(19|20)\d\d(年|\b)/, example: '2025' },
  { pattern: /\bpp?\. ?\d+([-–]\d+)?/, example: 'pp. 14-16' },
]

function englishBody(heads: string): RegExp {
  return new RegExp(`\\b(${heads})( (of|for|on|des?|für) .+)?$`)
}

/** How the name of a publisher or an institution is built: it ends in its kind, or goes on with "of" or "for". */
export const ORGANISATIONS: readonly Phrase[] = [
  {
    pattern: englishBody('Department|Ministry|Office|Bureau|Agency|Administration|Authority|Commission|Government'),
    example: 'US Department of Health and Human Services',
  },
  {
    pattern: englishBody('University|College|School|Institutes?|Institution|Academy|Laboratory|Cent(er|re)s?|Library'),
    example: 'Centers for Disease Control and Prevention',
  },
  {
    pattern: englishBody('Association|Society|Council|Committee|Panel|Board|Federation|Union|Organi[sz]ation|Forum'),
    example: 'Intergovernmental Panel on Climate Change',
  },
  {
    pattern: englishBody('Trust|Foundation|Fund|Bank|Service|Programme|Museum|Hospital|Clinic|Court|Survey'),
    example: 'Royal Parks and Gardens Trust',
  },
  {
    pattern: englishBody('Journal|Proceedings|Transactions|Annals|Times|Post|Herald|Tribune|Gazette|News|Press'),
    example: 'South China Morning Post',
  },
  { pattern: /\b(Inc|Ltd|LLC|Corp|Corporation|Company|Group|GmbH)\.?$/, example: 'Northern Rail Freight Group' },
  { pattern: /(局|部|厅|署|委|委员会|办公室|政府|法院|检察院|国务院|银行)(官网|网站)?$/, example: '国家林业和草原局' },
  {
    pattern: /(大学|学院|研究院|科学院|研究所|实验室|中心|医院|图书馆|博物馆)(官网|网站)?$/,
    example: '中国科学院动物研究所',
  },
  { pattern: /(协会|学会|基金会|联合会|组织|公司|集团|交易所)(官网|网站)?$/, example: '世界卫生组织' },
  { pattern: /(网|社|[日时晚周早商学]报|新闻|周刊|杂志|电视台|客户端|公众号|百科)$/, example: '中国新闻网' },
]

/** Words that a headline has and a name does not. */
export const HEADLINE_WORDS: readonly Phrase[] = [
  { pattern: /\b(how|why|what|when|who|which)\b/i, example: 'Why We Left the Union' },
  { pattern: /\b(is|are|was|were|has|have|will|to|your?|best|top)\b/i, example: 'Mayor to Close the Library' },
  { pattern: /\b(an?|in|with|tips|ways|guide)\b(?!\.)/i, example: 'Soups For A Cold Evening' },
  { pattern: /[了吗将被把：:？?！!]|如何|为什么|发布|宣布|回应|成立|关于/, example: '教育部发布新规' },
]
