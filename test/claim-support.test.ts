import { describe, expect, test } from 'vitest'
import { checkClaim } from '../src/analyse/sentence/judge.ts'

const ENGLISH = `Seabird report
The puffin colony on Skarra Island is recovering. Wardens counted 412 occupied nests this spring, up from 300 in 2019.
The survey was led by Mara Okafor of the Coastal Trust. Rats were removed from the island in 2016.
The reserve does not allow dogs. Visitor numbers rose 12% to 1.2 million.
A ticket costs $15 for adults and $8 for children. The new hide opened on 3 May 2021. The trail is 5 miles long.`

const CHINESE = `斯卡拉岛的海鹦种群正在恢复。今年春天，巡护员共统计到412个鸟巢，比2019年的300个有所增加。
调查由海岸基金会的王小明负责。保护区不允许携带宠物。游客数量增长了12%，达到120万人次。
成人票价为15元，儿童票价为8元。新观鸟屋于2021年5月3日开放。该岛由英国政府管理。`

const TABLES = `# Results

| Region | Revenue ($ million) | Staff | Growth (%) |
|---|---|---|---|
| North | 412 | 96 | 3.5 |
| South | 230 | 140 | 7.1 |

Sales by year
Model | 2022 | 2023
Alpha | 1,200 | 1,850
Beta | 640 | 910

The plan includes:
- 50 GB of storage
- 5 user seats
- Phone support`

function verdictsOn(text: string, rows: readonly (readonly [string, string])[]): void {
  test.each(rows)('%s: %s', (support, sentence) => {
    expect(checkClaim(sentence, text).support).toBe(support)
  })
}

describe('English', () => {
  verdictsOn(ENGLISH, [
    ['supported', 'Wardens counted 412 nests.'],
    ['supported', 'Wardens counted four hundred and twelve nests.'],
    ['supported', 'Wardens counted about 400 nests.'],
    ['supported', 'Wardens counted more than 400 nests.'],
    ['supported', 'Wardens counted 300 nests in 2019.'],
    ['supported', 'The number of visitors grew by twelve percent to 1,200,000.'],
    ['supported', 'A ticket costs $8 for children.'],
    ['supported', 'The new hide opened on May 3, 2021.'],
    ['supported', 'The trail is 8 km long.'],
    ['supported', 'Mara Okafor led the survey.'],
    ['supported', "The reserve doesn't allow dogs."],
    ['supported', '3. Wardens counted 412 nests [2] ([Seabird report](https://birds.example/2026/a_(b))).'],
    ['conflict', 'Wardens counted 9,000 nests'],
    ['conflict', 'Wardens counted 2000 nests.'],
    ['conflict', 'Wardens counted more than 500 nests.'],
    ['conflict', 'Wardens counted 300 nests this spring.'],
    ['conflict', 'Visitor numbers rose 12% to 1.2 billion.'],
    ['conflict', 'Visitor numbers fell 12% to 1.2 million.'],
    ['conflict', 'A ticket costs $8 for adults.'],
    ['conflict', 'A ticket costs €15 for adults.'],
    ['conflict', 'Rats were removed in 2018.'],
    ['conflict', 'The new hide opened on 4 May 2021.'],
    ['conflict', 'The reserve allows dogs.'],
    ['conflict', 'Rats were not removed from the island in 2016.'],
    ['conflict', 'The survey was led by John Smith of the Coastal Trust.'],
    ['unclear', 'Wardens counted 400 nests.'],
    ['unclear', 'Dogs are allowed in the reserve.'],
    ['unclear', 'The puffin colony on Skarra Island has been recovering since 1998.'],
    ['unclear', 'Wardens on Fulmar Rock counted 96 nests.'],
    ['unclear', 'The puffin colony is recovering, and fishing quotas deserve the credit.'],
    ['unsupported', 'The central bank raised interest rates in March.'],
  ])
})

describe('Chinese', () => {
  verdictsOn(CHINESE, [
    ['supported', '巡护员统计到412个鸟巢。'],
    ['supported', '巡护员统计到四百一十二个鸟巢。'],
    ['supported', '巡护员共统计到400多个鸟巢。'],
    ['supported', '游客数量增长了百分之十二，达到1,200,000人次。'],
    ['supported', '儿童票价为８元。'],
    ['supported', '新觀鳥屋於二〇二一年五月三日開放。'],
    ['conflict', '巡护员统计到9000个鸟巢。'],
    ['conflict', '游客达到210万人次。'],
    ['conflict', '游客数量下降了12%，达到120万人次。'],
    ['conflict', '成人票价为8元。'],
    ['conflict', '新观鸟屋于2022年5月3日开放。'],
    ['conflict', '保护区允许携带宠物。'],
    ['conflict', '该岛由法国政府管理。'],
    ['unclear', '调查由海岸基金会的李大伟负责。'],
    ['unsupported', '央行三月上调了基准利率。'],
  ])
})

describe('tables and lists', () => {
  verdictsOn(TABLES, [
    ['supported', 'The South region had revenue of $230 million.'],
    ['supported', 'North has 96 staff.'],
    ['supported', 'Growth in the South was 7.1%.'],
    ['supported', 'Alpha sales were 1,850 in 2023.'],
    ['supported', 'The plan includes five user seats and phone support.'],
    ['conflict', 'The South region had revenue of $412 million.'],
    ['conflict', 'North has 412 staff.'],
    ['conflict', 'North has 140 staff.'],
    ['conflict', 'Alpha sales were 1,200 in 2023.'],
    ['conflict', 'The plan includes 500 GB of storage.'],
  ])

  test('a row is shown with its header', () => {
    expect(checkClaim('Beta sales were 640 in 2022.', TABLES).evidence).toBe('Model | 2022 | 2023 … Beta | 640 | 910')
  })

  test('a value belongs to the label on the line above it', () => {
    const sheet = 'Summit tent\nWeight:\n2.4 kg\nPeak height:\n110 cm'
    expect(checkClaim('The peak height is 110 cm.', sheet).support).toBe('supported')
    expect(checkClaim('The peak height is 150 cm.', sheet).support).toBe('conflict')
  })
})

test.each([
  ['unclear', 'Hull beat Leeds in the final.', 'Leeds beat Hull in the final.'],
  ['unclear', 'Acme bought the mill for $2 billion in 2020.', 'Borealis bought the mill for $2 billion in 2020.'],
  ['unclear', 'In 2019 wardens counted 300 nests.', 'In 2021 wardens counted 412 nests.'],
  ['supported', 'The treaty was signed by the UN in Geneva.', 'The treaty was signed by the United Nations in Geneva.'],
  ['supported', 'The mill not only grinds wheat but bakes bread.', 'The mill grinds wheat and bakes bread.'],
  ['supported', 'Wardens counted 412 nests on the island.', '\ufeffWardens counted 412\r\nnests on the island.\r\n'],
  ['unclear', 'Acme bought the mill for 14 billion yuan.', 'Acme bought the mill for $2 billion.'],
  ['unclear', 'About 30% of nests failed this year.', 'About 120 nests failed this year, out of 412.'],
  ['unclear', 'Revenue rose by $3 million.', 'Revenue rose from $5 million to $8 million.'],
  ['unclear', 'The firm has 300 employees.', 'The firm has 200 employees in Leeds and 100 employees in Hull.'],
  ['unclear', 'Gulls eat puffins.', 'It is a myth that gulls eat puffins.'],
  ['unclear', 'Gulls eat puffins.', 'Do gulls eat puffins? No.'],
  ['supported', 'The plan is free.', 'The plan is not free for firms. The plan is free for students.'],
  ['supported', 'The corner store opens daily at 3.', 'The corner store opens daily at 15:00.'],
  ['supported', 'The fee is 0.5% of sales.', 'The fee is .5% of sales.'],
  ['supported', 'The town has 12,500 residents.', 'The town has 12 500 residents.'],
  ['supported', '4月份，影响指数下降0.19个百分点。', '4月份，食品价格下降0.7%，影响指数下降0.19个百分点。'],
  ['unclear', 'Marsh Island Light is a 2003 horror film.', 'Marsh Island Light is a 2003 comedy film.'],
  ['conflict', '夏粮产量为52843万吨。', '其中，夏粮产量14989万吨，秋粮产量52843万吨。'],
  ['supported', '秋粮产量为52843万吨。', '其中，夏粮产量14989万吨，秋粮产量52843万吨。'],
  [
    'conflict',
    'Summer grain output was 528 tonnes.',
    'Summer grain output was 150 tonnes, and autumn grain output was 528 tonnes.',
  ],
  [
    'unclear',
    'Option 2. If a sentence is too long, just use two.',
    'Option 1.\nIf a sentence is too long, just use two.',
  ],
  ['conflict', 'Python 3.1 adds pattern matching.', 'Python 3.10 adds pattern matching.'],
  ['conflict', 'The screen has 1440 by 1440 pixels.', 'The screen has 2560 by 1440 pixels.'],
])('%s: "%s" on "%s"', (support, sentence, text) => {
  expect(checkClaim(sentence, text).support).toBe(support)
})

test('figures that are listed "respectively" are not called a conflict for their order', () => {
  const text = 'The gardens in Leeds and in Hull drew 300 visitors and 500 visitors respectively.'
  expect(checkClaim('The garden in Hull drew 500 visitors.', text).support).not.toBe('conflict')
})

test.each(['Yes.', 'See here.', 'Source:', 'For more details, read the annual report.', '详见官方文档', '', '…'])(
  '"%s" claims nothing, and is unclear',
  (sentence) => {
    expect(checkClaim(sentence, sentence.includes('详') ? CHINESE : ENGLISH).support).toBe('unclear')
  },
)

describe('across languages', () => {
  test.each([
    ['游客数量增长百分之十二，达到120万。', ENGLISH, 'Visitor numbers rose 12% to 1.2 million.'],
    ['新观鸟屋于2021年5月3日开放。', ENGLISH, 'The new hide opened on 3 May 2021.'],
    ['调查由 Mara Okafor 负责。', ENGLISH, 'The survey was led by Mara Okafor of the Coastal Trust.'],
    ['Visitors reached 1.2 million.', CHINESE, '游客数量增长了12%，达到120万人次。'],
    ['海鹦种群正在恢复。', ENGLISH, undefined],
    ['The central bank raised interest rates.', CHINESE, undefined],
    ['Die Zahl der Besucher ist auf der Insel deutlich gestiegen.', ENGLISH, undefined],
  ])('"%s" is unclear, with the passage that has its figures and names', (sentence, text, evidence) => {
    const claim = checkClaim(sentence, text)
    expect([claim.support, claim.evidence, claim.missing]).toEqual(['unclear', evidence, undefined])
  })

  test('figures and Latin names that the page lacks are listed, and translated names are not', () => {
    expect(checkClaim('John Smith 在英国统计到9000个鸟巢。', ENGLISH).missing).toEqual(['9000', 'John Smith'])
  })
})

test('a claim names what the page lacks, and shows what it says instead', () => {
  expect(checkClaim('Wardens counted 9,000 nests', ENGLISH)).toEqual({
    text: 'Wardens counted 9,000 nests',
    support: 'conflict',
    score: expect.any(Number),
    evidence: 'Wardens counted 412 occupied nests this spring, up from 300 in 2019.',
    missing: ['9,000'],
    by: 'text',
  })
  expect(checkClaim('A ticket costs $8 for adults.', ENGLISH).missing).toBeUndefined()
})
