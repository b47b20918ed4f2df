// One made-up conversation in English and in Chinese: its pages, the engine's answer, and the agent's two replies.
const URLS = {
  hours: 'https://library.example/news/longer-hours',
  budget: 'https://gazette.example/2026/library-budget',
  sundays: 'https://forum.example/t/sunday-opening/481',
  nights: 'https://library.example/news/open-all-night',
}

const english = {
  query: 'When is the city library open?',
  titles: {
    hours: 'City library extends its opening hours',
    budget: 'Council doubles the library budget',
    sundays: 'Is the library open on Sundays?',
    nights: 'Library to stay open all night',
  },
  hoursPage: {
    site: 'City Library',
    paragraphs: [
      'Readers have long asked for more time to study after work.',
      'From next Monday the library is open from 8:00 to 22:00 on weekdays, two hours longer than before.',
      'The new reading room on the second floor has 120 seats.',
    ],
  },
  otherPage: {
    title: 'Ten soups for a cold evening',
    site: 'The Gazette',
    paragraphs: ['A good stock is half of the work, and it can be made the day before.'],
  },
  answer: (link) => `The library is open from 8:00 to 22:00 on weekdays (${link('hours')}).
The new reading room has 300 seats (${link('hours')}).
It has more money this year (${link('budget')}). It opens on Sundays (${link('sundays')}).
It will soon never close (${link('nights')}).`,
  firstReply: `The library is open from 8:00 to 22:00 on weekdays ([library](${URLS.hours})). \
The new reading room has 300 seats ([library](${URLS.hours})). \
It will soon never close ([news](${URLS.nights})).`,
  /** An error that only a model can see, since no figure is changed. */
  rewordedError: `That means it now closes two hours earlier than it used to ([library](${URLS.hours})).`,
  /** What the scripted model says as the judge. See `judging` in test/rig/judge-model.mjs. */
  verdicts: {
    'closes two hours earlier': {
      verdict: 'conflict',
      passages: ['two hours longer'],
      why: 'The library stays open two hours longer, not shorter.',
      fix: 'That means it now stays open two hours longer than it used to.',
    },
    '300 seats': { verdict: 'conflict', passages: ['120 seats'], why: 'The room has 120 seats.' },
    '120 seats': { verdict: 'supported', passages: ['120 seats'] },
    'on weekdays': { verdict: 'supported', passages: ['on weekdays'] },
  },
  secondReply: `The library is open from 8:00 to 22:00 on weekdays ([library](${URLS.hours})). \
The new reading room has 120 seats ([library](${URLS.hours})).`,
}

const chinese = {
  query: '市图书馆几点开门？',
  titles: {
    hours: '市图书馆延长开放时间',
    budget: '市议会将图书馆预算翻倍',
    sundays: '图书馆周日开门吗？',
    nights: '图书馆将通宵开放',
  },
  hoursPage: {
    site: '市图书馆',
    paragraphs: [
      '长期以来，不少读者希望下班后能有更多时间来馆学习。',
      '从下周一起，图书馆工作日的开放时间为8:00至22:00，比以往延长两小时。',
      '位于二楼的新阅览室设有120个座位。',
    ],
  },
  otherPage: {
    title: '适合寒夜的十道汤',
    site: '城市晚报',
    paragraphs: ['一锅好高汤就是成功的一半，而且可以提前一天熬好。'],
  },
  answer: (link) => `图书馆工作日的开放时间为8:00至22:00（${link('hours')}）。
新阅览室设有300个座位（${link('hours')}）。
今年的经费更充足（${link('budget')}）。周日照常开放（${link('sundays')}）。
不久还将全天不闭馆（${link('nights')}）。`,
  firstReply: `图书馆工作日的开放时间为8:00至22:00（[图书馆](${URLS.hours})）。\
新阅览室设有300个座位（[图书馆](${URLS.hours})）。\
不久还将全天不闭馆（[新闻](${URLS.nights})）。`,
  rewordedError: `也就是说，现在比过去早两小时关门（[图书馆](${URLS.hours})）。`,
  verdicts: {
    '早两小时关门': {
      verdict: 'conflict',
      passages: ['延长两小时'],
      why: '开放时间是延长了两小时，而不是缩短。',
      fix: '也就是说，现在比过去多开放两小时。',
    },
    '300个座位': { verdict: 'conflict', passages: ['120个座位'], why: '阅览室有120个座位。' },
    '120个座位': { verdict: 'supported', passages: ['120个座位'] },
    '工作日': { verdict: 'supported', passages: ['工作日'] },
  },
  secondReply: `图书馆工作日的开放时间为8:00至22:00（[图书馆](${URLS.hours})）。\
新阅览室设有120个座位（[图书馆](${URLS.hours})）。`,
}

export const STORIES = { en: { ...english, urls: URLS }, zh: { ...chinese, urls: URLS } }
