// Every page here is made up.
import { describe, expect, test } from 'vitest'
import { compareTitles } from '../src/analyse/link/titles.ts'
import { LONG, ruling, ZH } from './rig/judge.mjs'
import { article } from './rig/web.mjs'

const VERIFIED = 'verified title-matches'
const PARTIAL = 'live partial-match'
const OTHER = 'mismatch other-title'

describe('a title in English', () => {
  const headline = 'How to install Python 3.12 on Windows without admin rights'
  const page = article(headline, {
    paragraphs: ['You can install Python for one user, and it is not much harder than it is on Ubuntu.', ...LONG],
    extra:
      '<aside><h2><a href="/2">Ten tricks for faster spreadsheets</a></h2></aside>' +
      '<h1><a href="/3">Why your laptop battery drains overnight</a></h1>',
  })
  test.each([
    [headline, VERIFIED],
    [`${headline.toUpperCase()} — Some Other Suffix`, VERIFIED],
    ['How to install Python 3.12 on Wind…', VERIFIED],
    ['How to install Python 3.12 on ... - Some Weekly', VERIFIED],
    ['Installing Python 3.12 on Windows with no admin rights', VERIFIED],
    [`Some Weekly: ${headline}`, VERIFIED],
    [`[PDF] ${headline}`, VERIFIED],
    ['Python 3.12 on Windows: install without admin rights', PARTIAL],
    ['How to install Python 3.11 on Windows without admin rights', OTHER],
    ['How to install Python 3.12 on Ubuntu without admin rights', OTHER],
    ['How to install Python 3.12 on Windows with admin rights', OTHER],
    ['Python packaging in 2026: a survey | Example News', OTHER],
    ['Ten tricks for faster spreadsheets | Example News', OTHER],
    ['Why your laptop battery drains overnight', OTHER],
  ])('%s: %s', (title, expected) => {
    expect(ruling(page, { title })).toBe(expected)
  })

  test.each([
    'site.example',
    '3',
    'Example News',
    'Site Weekly',
    'source',
    '原文',
    'Okafor et al., 2025',
    '无需管理员权限安装的方法',
    'Wie man das Programm auf dem Rechner einrichtet',
  ])('%s is nothing to compare', (title) => {
    expect(ruling(page, { title })).toBe('live')
  })
})

describe('a title in Chinese', () => {
  const page = `<title>城事观察丨市图书馆下周起延长开放时间至晚十点_新闻频道_示例网</title><p>${ZH.join('</p><p>')}</p>`
  test.each([
    ['城事观察丨市图书馆下周起延长开放时间至晚十点', VERIFIED],
    ['市图书馆下周起延长开放时间至晚十点 - 另一家网站', VERIFIED],
    ['市图书馆下周起延长开放…', VERIFIED],
    ['市图书馆下周延长开放至晚十点', PARTIAL],
    ['市图书馆开放时间下周起延长至晚十点', PARTIAL],
    ['市图书馆下周起不延长开放时间至晚十点', OTHER],
    ['市图书馆下周起延长开放时间至晚九点', OTHER],
    ['城事观察丨地铁三号线年底开通运营', OTHER],
    ['市博物馆春节期间闭馆维修_新闻频道_示例网', OTHER],
    ['City library extends its opening hours', 'live'],
  ])('%s: %s', (title, expected) => {
    expect(ruling(page, { title })).toBe(expected)
  })
})

describe('a small change of meaning', () => {
  test.each([
    ['Court approves merger of two rail firms', 'Court does not approve merger of two rail firms'],
    ['Court does not approve merger of two rail firms', 'Court approves merger of two rail firms'],
    ['Mayor won’t close the city library this year', 'Mayor will close the city library this year'],
    ['No evidence that the vaccine causes heart damage', 'The vaccine causes heart damage'],
    ['Google sues Microsoft over cloud licences', 'Microsoft sues Google over cloud licences'],
    ['Harvard study finds coffee lengthens life', 'MIT study finds coffee lengthens life'],
    ['Vitamin D cuts risk of blindness in children', 'Vitamin A cuts risk of blindness in children'],
    ['US raises tariffs on imported steel', 'UK raises tariffs on imported steel'],
    ['Airline adds flights to Lisbon this summer', 'Airline adds flights from Lisbon this summer'],
    ['Sales rose by 1.5% in the third quarter', 'Sales rose by 15% in the third quarter'],
    ['Rail firm fined $240 million over delays', 'Rail firm fined €240 million over delays'],
    ['Rail firm fined $240 million over delays', 'Rail firm fined $240 billion over delays'],
    ['Capital wakes to -12 degrees on Monday', 'Capital wakes to 12 degrees on Monday'],
    ['Building a compiler from scratch - Part 1', 'Building a compiler from scratch - Part 2'],
    ['C++ memory model', 'C# memory model'],
    ['Release 12.3', 'Release 1.23'],
    ['华为起诉小米侵犯四项专利', '小米起诉华为侵犯四项专利'],
    ['北京今晨最低气温降至-12度', '北京今晨最低气温降至12度'],
    ['一季度利润增长3.5%至12.8亿元', '一季度利润增长35%至128亿元'],
  ])('"%s" is not "%s"', (actual, title) => {
    expect(ruling(article(actual), { title })).toBe(OTHER)
  })

  test.each([
    ['What is new in Python 3.13', 'What is new in Python 3.1'],
    ['Announcing TypeScript 5.4', 'Announcing TypeScript 5.4 Beta'],
    ['Rail firm is fined a record $240 million', 'Rail firm is fined a record $240'],
    ['Myth: cold weather gives you a cold', 'Cold weather gives you a cold'],
    ['Cold weather gives you a cold', 'False: Cold weather gives you a cold'],
    ['Firm fails to win approval for rail merger', 'Firm to win approval for rail merger'],
    ['North Korea tests new long-range missile', 'Korea tests new long-range missile'],
    ['Vitamin A cuts risk of blindness in children', 'Vitamin cuts risk of blindness in children'],
    ['Vaccines cause autism? No, says study', 'Vaccines cause autism'],
    ['央行宣布暂停发行新版纪念币', '央行宣布发行新版纪念币'],
    ['Choosing Python or Java for a first job', 'Choosing Java or Python for a first job'],
    ['Court may approve merger of two rail firms', 'Court approves merger of two rail firms'],
    ['Google sued by Microsoft over cloud licences', 'Google sued Microsoft over cloud licences'],
    ['Court approves merger of two rail firms', 'Court approves merger of two rail firms - nine are arrested'],
  ])('"%s" does not vouch for "%s"', (actual, title) => {
    expect(ruling(article(actual), { title })).toBe(PARTIAL)
  })
})

test.each([
  ['Why “slow” food isn’t a fad – a chef’s view', 'WHY "SLOW" FOOD ISN\'T A FAD - A CHEF\'S VIEW'],
  ['Café owners &amp; the ﬁnal offer', 'Cafe  owners and the final offer'],
  ['City plants 1,200 trees', 'City plants 1200 trees'],
  ['ＡＩ芯片出口增长３．５％（附图）', 'AI 芯片出口增长 3.5% (附图)'],
  ['Q&amp;A on snake_case names', 'Q&amp;A on snake\\_case names'],
])('a harmless difference: "%s" is "%s"', (actual, title) => {
  expect(ruling(article(actual), { title })).toBe(VERIFIED)
})

test('a changed last segment is not taken for the name of a site', () => {
  const html = `<title>Online maths tutors for every school year | State Certified Teachers</title><p>${LONG[0]}</p>`
  expect(ruling(html, { title: 'Online maths tutors for every school year | Board Certified Teachers' })).toBe(OTHER)
})

describe('where a page keeps its title', () => {
  const title = 'A week without my phone'
  const body = `<p>${LONG[0]}</p>`
  test.each([
    ['under a banner', `<title>Jo’s Notes</title><h1>Jo’s Notes</h1><h2>${title}</h2>${body}`],
    ['in og:title', `<svg><title>Search icon</title></svg><meta property="og:title" content="${title}">${body}`],
    ['in a link to the page itself', `<title>Jo’s Notes</title><h1><a href="/posts/481">${title}</a></h1>${body}`],
    ['after a linked banner', `<title>Blog</title><h1><a href="/">Jo’s Notes</a></h1><h1>${title}</h1>${body}`],
    ['beside a tag', `<title>Notes</title><h1>Essay - ${title}</h1>${body}`],
    ['between a section and the site', `<title>Essays | ${title} | Jo</title>${body}`],
    ['in a plain element at the top', `<title>Jo’s Notes</title><div>${title}</div>${body}`],
  ])('%s', (_, html) => {
    expect(ruling(html, { title })).toBe(VERIFIED)
  })

  test("a site's name is the title of its home page, and of no other", () => {
    const html = `<title>Acme Weekly | News for makers</title><meta property="og:site_name" content="Acme Weekly">${body}`
    expect(ruling(html, { title: 'Acme Weekly' }, { url: 'https://site.example/' })).toBe(VERIFIED)
    expect(ruling(html, { title: 'Acme Weekly' })).toBe('live')
  })
})

describe('link text', () => {
  const page = article('Otters return to the upper valley', { paragraphs: [...LONG, ...ZH] })
  const chinese = article('水獭重返上游河谷', { paragraphs: ZH })

  test('that describes the page in its own words is nothing to compare', () => {
    const html = article('Otters return', { paragraphs: ['Volunteers count spraints along the bank every spring.'] })
    expect(ruling(html, { linkText: 'Volunteers count spraints' })).toBe('live')
    expect(ruling(html, { linkText: 'Bakers knead dough' })).toBe(OTHER)
  })

  test('confirms like a title, and is a mismatch where it reads as another one', () => {
    expect(ruling(page, { linkText: 'Otters return to the upper valley' })).toBe(VERIFIED)
    expect(ruling(page, { linkText: 'Ten Soups For A Cold Evening' })).toBe(OTHER)
    expect(ruling(page, { linkText: 'Otters do not return to the upper valley' })).toBe(OTHER)
    expect(ruling(chinese, { linkText: '地铁三号线年底开通运营' })).toBe(OTHER)
    const linkText = 'Council doubles the library budget'
    expect(ruling(page, { linkText, claim: `It has more money this year (${linkText}).` })).toBe(OTHER)
  })

  test.each([
    'River Trust, 2025',
    'Okafor et al., 2025',
    'Okafor & Lind (2024)',
    'Okafor, N., & Lind, P. J. (2024)',
    'Jane Okafor, Peter Lind and Maria Santos',
    'Harvard Business Review',
    'Conejo Valley Adult Education',
    'Smith and Jones 2020, p. 14',
    'WHO fact sheet',
    'Pew Research Center report',
    'National Oceanic and Atmospheric Administration',
    'US Department of Health and Human Services, March 2025',
    'Official Python Documentation',
    'this handy walkthrough from last year',
    '点击查看原文',
  ])('%s is nothing to compare', (linkText) => {
    expect(ruling(page, { linkText })).toBe('live')
  })

  test.each([
    '国家林业和草原局',
    '中华人民共和国生态环境部',
    '新华社，2025',
    '王明、李华等（2024）',
    '界面快讯',
    '中国野生动物保护协会2025年报告',
  ])('%s is nothing to compare', (linkText) => {
    expect(ruling(chinese, { linkText })).toBe('live')
  })

  test.each([
    [page, 'Nest counts rose sharply last spring', 'Nest counts rose sharply last spring after the weir was removed.'],
    [page, 'Nest counts doubled in five years', 'Nest counts doubled in five years, a survey found.'],
    [chinese, '种群数量明显回升的趋势', '调查发现了种群数量明显回升的趋势。'],
  ])('words of the sentence are nothing to compare: %#', (html, linkText, claim) => {
    expect(ruling(html, { linkText, claim })).toBe('live')
    expect(ruling(html, { linkText })).toBe(OTHER)
  })
})

describe('two bare titles', () => {
  const actual = 'Sleep loss impairs memory in older adults'
  test.each([
    ['Sleep Loss Impairs Memory in Older Adults.', 'match'],
    ['Sleep loss impairs memory in older adults: a cohort study of two towns', 'unsure'],
    ['Sleep loss does not impair memory in older adults', 'differs'],
    ['Coral growth under rising sea temperatures', 'differs'],
    ['Okafor et al. (2021)', 'nothing'],
    ['睡眠不足损害老年人的记忆', 'nothing'],
  ])('%s: %s', (cited, finding) => {
    expect(compareTitles(cited, actual)).toBe(finding)
  })

  test('link text may describe', () => {
    expect(compareTitles('a recent cohort study', actual, { linkText: true })).toBe('nothing')
  })
})
