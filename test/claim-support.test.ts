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
    ['supported', 'Visitor numbers rose by twelve percent to 1,200,000.'],
    ['supported', 'In 2016, rats were removed from the island.'],
    ['supported', 'Wardens counted four hundred and twelve nests.'],
    ['supported', 'Wardens counted about 400 nests.'],
    ['supported', 'Wardens counted more than 400 nests.'],
    ['unclear', 'Wardens counted 300 nests in 2019.'],
    ['unclear', 'The number of visitors grew by twelve percent to 1,200,000.'],
    ['unclear', 'A ticket costs $8 for children.'],
    ['supported', 'The new hide opened on May 3, 2021.'],
    ['supported', 'The trail is 8 km long.'],
    ['unclear', 'Mara Okafor led the survey.'],
    ['supported', "The reserve doesn't allow dogs."],
    ['supported', '3. Wardens counted 412 nests [2] ([Seabird report](https://birds.example/2026/a_(b))).'],
    ['conflict', 'Wardens counted 9,000 nests'],
    ['conflict', 'Wardens counted 2000 nests.'],
    ['conflict', 'Wardens counted more than 500 nests.'],
    ['unclear', 'Wardens counted 300 nests this spring.'],
    ['conflict', 'Visitor numbers rose 12% to 1.2 billion.'],
    ['unclear', 'Visitor numbers fell 12% to 1.2 million.'],
    ['conflict', 'A ticket costs $8 for adults.'],
    ['conflict', 'A ticket costs €15 for adults.'],
    ['conflict', 'Rats were removed in 2018.'],
    ['conflict', 'The new hide opened on 4 May 2021.'],
    ['conflict', 'The reserve allows dogs.'],
    ['conflict', 'Rats were not removed from the island in 2016.'],
    ['unclear', 'The survey was led by John Smith of the Coastal Trust.'],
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
    ['unclear', '游客达到210万人次。'],
    ['unclear', '游客数量下降了12%，达到120万人次。'],
    ['conflict', '成人票价为8元。'],
    ['conflict', '新观鸟屋于2022年5月3日开放。'],
    ['conflict', '保护区允许携带宠物。'],
    ['unclear', '该岛由法国政府管理。'],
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
    ['unclear', 'The plan includes five user seats and phone support.'],
    ['conflict', 'The South region had revenue of $412 million.'],
    ['conflict', 'North has 412 staff.'],
    ['conflict', 'North has 140 staff.'],
    ['conflict', 'Alpha sales were 1,200 in 2023.'],
    ['conflict', 'The plan includes 500 GB of storage.'],
  ])

  test('a row is shown with its header', () => {
    expect(checkClaim('Beta sales were 640 in 2022.', TABLES).evidence).toBe('Model | 2022 | 2023 … Beta | 640 | 910')
  })
})

test.each([
  ['unclear', 'Hull beat Leeds in the final.', 'Leeds beat Hull in the final.'],
  ['unclear', 'Acme bought the mill for $2 billion in 2020.', 'Borealis bought the mill for $2 billion in 2020.'],
  ['unclear', 'In 2019 wardens counted 300 nests.', 'In 2021 wardens counted 412 nests.'],
  ['unclear', 'The treaty was signed by the UN in Geneva.', 'The treaty was signed by the United Nations in Geneva.'],
  ['unclear', 'The mill not only grinds wheat but bakes bread.', 'The mill grinds wheat and bakes bread.'],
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
  ['unclear', 'The town has 12,500 residents.', 'The town has 12 500 residents.'],
  ['unclear', '4月份，影响指数下降0.19个百分点。', '4月份，食品价格下降0.7%，影响指数下降0.19个百分点。'],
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
  ['unclear', 'Python 3.1 adds pattern matching.', 'Python 3.10 adds pattern matching.'],
  ['conflict', 'The screen has 1440 by 1440 pixels.', 'The screen has 2560 by 1440 pixels.'],
])('%s: "%s" on "%s"', (support, sentence, text) => {
  expect(checkClaim(sentence, text).support).toBe(support)
})

test.each([
  [
    'Average battery pack prices were $115/kWh in 2024.',
    'Prices fell to a record low of $115 per kilowatt-hour in 2024. Average battery pack prices were lowest in China, at $94/kWh.',
  ],
  [
    'Global EV sales grew by more than 25%.',
    'Electric car sales topped 17 million worldwide, rising by more than 25%. US EV sales grew by 10%.',
  ],
  [
    'Global EV sales grew by more than 25%.',
    'EV sales rose over 25% worldwide. In the US, global EV sales grew by 10%.',
  ],
  [
    'China sold 11 million electric cars, about 65% of the global total.',
    'China sold over 11 million electric cars. The global total was 17 million electric cars.',
  ],
  ['Basic plan | $30 a month | None', 'The Basic plan costs $30 a month.'],
  ['Basic plan costs | $30 a month | No', 'The Basic plan costs $30 a month.'],
  ['基础套餐 | 每月30元 | 无', '基础套餐每月30元。'],
  ['4 月 CPI 同比涨 0.3%', '4月份，CPI同比上涨0.3%，环比上涨0.1%。\n\n4月CPI同比涨0.1%\n\n3月CPI同比涨0.7%'],
  ['The night temperature fell to 14°F.', 'The night temperature fell to -10°C.'],
  ['More than 700,000 people use it.', 'More than 700.000 people use it.'],
  ['The city has 1,250,000 residents.', 'The city has 12,50,000 residents.'],
  ['The city has 1,250,000 residents.', 'The city has 1.250.000 residents.'],
  ['Food prices rose 3.5% last year.', 'Food prices rose 3,5% last year.'],
  ['The plan is free.', 'The plan is not free for firms.'],
  ['According to critics, the bridge is not safe.', 'The bridge is safe.'],
])('a true sentence raises no alarm: "%s"', (sentence, text) => {
  const { support, missingFigures = [] } = checkClaim(sentence, text)
  expect(support).toMatch(/^(supported|unclear)$/)
  // A share that the writer worked out is on no page.
  expect(missingFigures.filter((figure) => figure !== '65%')).toEqual([])
})

test.each([
  ['He was acquitted of fraud by a jury in Leeds in 2019.', 'He was convicted of fraud by a jury in Leeds in 2019.'],
  ['The share price surged after the report came out.', 'The share price plunged after the report came out.'],
  ['The drug was effective in the second trial.', 'The drug was ineffective in the second trial.'],
  ['The patients were given hydroxyzine for a week.', 'The patients were given hydroxychloroquine for a week.'],
  ['The engine is written in C++ for speed.', 'The engine is written in C# for speed.'],
  ['The firm moved its office to Northamptonshire.', 'The firm moved its office to Northampton.'],
  ['The firm began an internal audit of its books.', 'The firm began an international audit of its books.'],
  ['The new engine outperforms vLLM on long prompts.', 'The new engine outperforms Nano-vLLM on long prompts.'],
  ['York has the oldest subway in the region.', 'New York has the oldest subway in the region.'],
  [
    'Okafor said that "the colony will double within a decade."',
    '# Okafor on terns\n\nOkafor said little. "The colony will double within a decade," said Lind.',
  ],
  ['"Norway will be the last country to ban petrol cars."', '"Norway will be the first country to ban petrol cars."'],
  [
    'It uses FlashInfer for prefill and FlashAttention-3 for decode.',
    'It uses FlashAttention-3 for prefill and FlashInfer for decode.',
  ],
  ['鲜菜价格同比下降3.7%。', '鲜菜价格同比上涨1.3%。鲜菜价格环比下降3.7%。'],
  [
    "TaxAct's free plan covers the student loan interest deduction.",
    "You cannot claim the student loan interest deduction with TaxAct's free plan.",
  ],
  ['The night temperature fell to 10°C.', 'The night temperature fell to 14°F.'],
  ['The sample weighs 700,000 grams.', 'The sample weighs 700.000 grams.'],
  ['Acme was acquired by Borealis.', 'Acme acquired Borealis.'],
  ['Unemployment rose by 5%.', 'Unemployment rose to 5%.'],
  ['The drug cuts the risk of stroke.', 'The drug may cut the risk of stroke.'],
  ['Patients lost 22% of their weight.', 'Patients lost up to 22% of their weight.'],
  ['A ticket costs $15 for children.', 'A ticket costs $15 for adults and $8 for children.'],
  ['Sales grew 10% last year.', 'US sales grew 10% last year.'],
  ['In 2026, the trust bought the marsh.', 'In 2024, the trust bought the marsh.'],
])('a sentence with another meaning is not supported: "%s"', (sentence, text) => {
  expect(checkClaim(text.split('\n').at(-1)!, text).support).toBe('supported')
  expect(checkClaim(sentence, text).support).not.toBe('supported')
})

test('a figure that no page has is named, however the sentence is worded', () => {
  const page = 'Revenue for the quarter came to $39.3B, the company said on Wednesday.'
  expect(checkClaim('It took in $93.3 billion over three months.', page)).toMatchObject({
    support: 'unclear',
    missingFigures: ['$93.3 billion', 'three months'],
  })
  expect(checkClaim('It took in $39.3 billion, for two reasons.', page).missingFigures).toBeUndefined()
})

test('words that credit a source hide no changed figure', () => {
  const claim = checkClaim('According to the Post, growers picked 73,000 tonnes.', 'Growers picked 41,200 tonnes.')
  expect(claim.support).toBe('conflict')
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
    missingFigures: ['9,000'],
    by: 'text',
  })
  expect(checkClaim('A ticket costs $8 for adults.', ENGLISH).missing).toBeUndefined()
})
