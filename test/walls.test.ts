// Every page here is made up.
import { describe, expect, test } from 'vitest'
import { judgeBySibling } from '../src/analyse/link/catch-all.ts'
import { answered, LONG, PAGE_URL, ruling, ZH } from './rig/judge.mjs'
import { article } from './rig/web.mjs'

const page = (title, body) => `<html><head><title>${title}</title></head><body>${body}</body></html>`
const CITED = { title: 'City library extends its opening hours' }

test.each([
  [404, 'dead'],
  [410, 'dead'],
  [401, 'blocked'],
  [403, 'blocked'],
  [429, 'blocked'],
  [451, 'blocked'],
  [999, 'blocked'],
  [304, 'unreachable'],
  [408, 'unreachable'],
  [500, 'unreachable'],
  [503, 'unreachable'],
])('HTTP %i is %s, whatever the page says', (status, expected) => {
  expect(ruling(article(CITED.title), CITED, { status })).toBe(`${expected} http`)
})

describe('a not-found page sent with 200', () => {
  const teasers = `<h2>Popular stories</h2>${LONG.slice(0, 8)
    .map((text) => `<p>${text}</p>`)
    .join('')}`
  test.each([
    ['in the usual layout', article('Oops! That page can’t be found.')],
    ["under the site's title", page('Acme', "<h1>Sorry!</h1><p>We couldn't find the page you were looking for.</p>")],
    ['with help and teasers', page('404 | Acme', `<h1>Page not found</h1><p>Try a search instead.</p>${teasers}`)],
    ['with teasers alone', page('Page not found - Acme', `<h1>404</h1>${teasers}`)],
    [
      'with a joke for a headline',
      page(
        '404 - Acme',
        '<h1>Lost in space?</h1><p>This page doesn’t exist. It drifted off while we were at lunch.</p>',
      ),
    ],
    ['in Chinese', page('提示信息', '<p>很抱歉，您访问的页面不存在或已被删除。</p>')],
    ['in Chinese, with a countdown', page('404_示例网', '<h1>哎呀，页面走丢了</h1><p>5 秒后自动跳转到首页。</p>')],
    ['in German', page('Fehler', '<h2>Die gesuchte Seite wurde leider nicht gefunden</h2>')],
    ['from a forum', page('论坛', '<p>抱歉，指定的主题不存在或已被删除或正在被审核</p>')],
    [
      'with more to say',
      page('论坛', '<p>很抱歉，您访问的页面不存在或已被删除，如有疑问请与本站管理员联系，感谢您的理解与支持。</p>'),
    ],
    [
      'under a banner',
      page(
        'Acme Corp',
        '<h1>Acme Corp</h1><p>This page does not exist.</p><p>We have been making the finest anvils in the county for over forty years.</p>',
      ),
    ],
    ['with an apology for a headline', article('Sorry, this page does not exist', { paragraphs: LONG.slice(0, 3) })],
    ['for a deleted post', page('', '<div>该内容已被发布者删除</div>')],
  ])('%s', (_, html) => {
    expect(ruling(html, CITED)).toBe('dead not-found-page')
  })
})

test.each([
  ['a domain for sale', page('site.example is for sale', '<p>Make an offer.</p>'), 'dead parked-domain'],
  [
    'a domain for sale, with sales talk',
    page('site.example', `<h1>This domain is for sale!</h1><p>${LONG[0]}</p><p>${LONG[1]}</p>`),
    'dead parked-domain',
  ],
  ['a domain for sale, in Chinese', page('site.example', '<p>您访问的域名正在出售中</p>'), 'dead parked-domain'],
  [
    'GoDaddy parking',
    '<script>window.onload=function(){window.location.href="/lander"}</script>',
    'dead parked-domain',
  ],
  ['other parking', '<html data-adblockkey="x"><title>site.example</title></html>', 'dead parked-domain'],
  [
    'DataDome',
    page('site.example', '<p>Please enable JS</p><script src="https://ct.captcha-delivery.com/c.js"></script>'),
    'blocked bot-challenge',
  ],
  ['a slider', page('示例网', '<p>请完成安全验证后继续访问</p>'), 'blocked bot-challenge'],
  ['a login form', page('Sign in · Acme', '<form><input type=password></form>'), 'blocked login-wall'],
  ['a bare login form', page('Acme', '<p>Log in with your name</p><input type=password>'), 'blocked login-wall'],
  ['a private page', page('Log in | Acme', "<p>This page isn't available.</p>"), 'blocked login-wall'],
  [
    'a consent wall',
    page('Before you continue', '<p>We use cookies.</p><button>Accept all</button>'),
    'blocked consent-wall',
  ],
  ['a script shell', page('Acme', '<div id=root></div><script src=/app.js></script>'), 'blocked needs-scripts'],
  [
    'a shell with a hidden login form',
    page('A thread - Acme', '<form hidden><input type=password></form><script src=/app.js></script>'),
    'blocked needs-scripts',
  ],
])('%s', (_, html, expected) => {
  expect(ruling(html, CITED)).toBe(expected)
})

test.each([
  ['Cloudflare by header', '', { status: 404, challenged: true }, 'blocked bot-challenge'],
  ['a challenge with 503', page('Just a moment...', ''), { status: 503 }, 'blocked bot-challenge'],
  ['Zhihu', '<meta id="zh-zse-ck" content="x">', { status: 403 }, 'blocked bot-challenge'],
  [
    'a 404 with bot protection',
    page('Not Found', '<script src=/_Incapsula_Resource></script>'),
    { status: 404 },
    'dead http',
  ],
])('%s', (_, html, answer, expected) => {
  expect(ruling(html, CITED, answer)).toBe(expected)
})

describe('a page with its own headline and prose is real', () => {
  const short = (title, ...paragraphs) => article(title, { paragraphs })
  const thread = `<h1>Which tyres for gravel?</h1><p>${LONG[0]}</p><h2>Log in</h2><input type=password>`
  test.each([
    ['an article on 404', article('How to fix 404 Not Found errors')],
    ['a long page named for the error', short('404 Not Found', ...LONG)],
    [
      'a short page named for the error',
      short(
        '404 Not Found',
        'The status code 404 tells a client that the server has no resource at the given path.',
        LONG[0],
      ),
    ],
    [
      'a question on an error',
      short(
        'File not found when running npm install',
        'The install stops on a fresh clone, and has done so since Tuesday.',
      ),
    ],
    [
      'a question that opens with the error',
      short(
        'Nginx after the upgrade',
        'The page cannot be found.',
        'That is all that I get on every route since the upgrade on Tuesday.',
      ),
    ],
    [
      'a rumour of a deletion',
      short('网传：该视频已被删除', '近日，网传该视频已被删除。平台回应称正在核实相关情况，稍后将作出说明。'),
    ],
    [
      'news of a sale',
      short(
        'Domain name chat.com is up for sale again',
        'The domain is for sale for the second time in two years, its broker said.',
      ),
    ],
    [
      'the same with no heading',
      page('网传：该视频已被删除_示例网', `<div>网传：该视频已被删除</div><p>近日，网传该视频已被删除。${ZH[1]}</p>`),
    ],
    ['news of something missing', article('Missing hiker not found after three days')],
    ['news of an outage', article('Video game servers are unavailable again')],
    ['Chinese news of a removal', short('市场监管局：问题商品已下架', ...ZH)],
    ['an article on logging in', article('Log in to your router in three steps')],
    ['an article on rate limits', article('Handling too many requests in a busy mail queue')],
    [
      'an article with a deleted comment',
      article('Reading room opens', { extra: '<h3>This post has been deleted.</h3>' }),
    ],
    [
      'an article with a login box and bot protection',
      article('Reading room opens', {
        extra: '<input type=password><script src="//js.captcha-delivery.com/t.js"></script>',
      }),
    ],
    ['a thread with a login box', page('Which tyres for gravel?', thread)],
  ])('%s', (_, html) => {
    expect(ruling(html)).toBe('live')
  })
})

describe('what a wall cannot confirm', () => {
  test('its own title', () => {
    expect(ruling(page('Page not found', ''), { title: 'Page not found' })).toBe('dead not-found-page')
    expect(ruling(page('Just a moment...', ''), { title: 'Just a moment...' })).toBe('blocked bot-challenge')
  })

  test('a quote or an excerpt', () => {
    const text = 'Acme brings you the best stories of the week, every Friday.'
    const login = page('Sign in · Acme', `<p>${text}</p><input type=password>`)
    expect(ruling(login, { quote: text })).toBe('blocked login-wall')
    expect(ruling(login, { excerpt: text })).toBe('blocked login-wall')
    expect(ruling(page('Page not found', `<p>${text}</p>`), { quote: text })).toBe('dead not-found-page')
  })

  test("a shell's real title does count, and the quote that it lacks does not", () => {
    const title = 'Photos of the reading room'
    const shell = page(title, '<script src=/a.js></script>')
    expect(ruling(shell, { title, quote: LONG[0] })).toBe('verified title-matches')
    expect(ruling(shell, { quote: LONG[0] })).toBe('blocked needs-scripts')
  })
})

test.each([
  [PAGE_URL, 'https://site.example/', 'dead redirected-home'],
  [PAGE_URL, 'https://site.example/zh-cn/', 'dead redirected-home'],
  ['https://old.example/reports/2026/outlook', 'https://site.example/', 'dead redirected-home'],
  ['https://site.example/docs/latest/made-up', 'https://site.example/', 'dead redirected-home'],
  [PAGE_URL, 'https://site.example/404.html', 'dead not-found-page'],
  [PAGE_URL, 'https://passport.site.example/?next=1', 'blocked login-wall'],
  [PAGE_URL, 'https://site.example/challenge?from=481', 'blocked bot-challenge'],
  ['https://site.example/documentation/latest', 'https://docs.site.example/', 'live'],
  ['https://docs.site.example/documentation/latest', 'https://docs.site.example/', 'live'],
  ['https://site.example/community-forum-home', 'https://community-forum-home.site.example/', 'live'],
  [PAGE_URL, 'https://site.example/news/ice-bucket-challenge-returns', 'live'],
  [PAGE_URL, 'https://site.example/issues/404', 'live'],
  ['https://site.example/', 'https://site.example/en/', 'live'],
  ['https://sho.example/aB3x', 'https://site.example/', 'live'],
  ['https://doi.org/10.1234/a-long-identifier', 'https://site.example/', 'live'],
  [PAGE_URL, 'https://site.example/?p=481', 'live'],
])('a redirect from %s to %s is %s', (cited, final, expected) => {
  expect(ruling(article('Welcome'), { url: cited }, { url: final })).toBe(expected)
})

test('an article is real at an address like a wall’s, and a teaser on the home page confirms nothing', () => {
  const html = article('The login command', { paragraphs: LONG })
  expect(ruling(html, { url: PAGE_URL }, { url: 'https://site.example/cli/login' })).toBe('live')
  expect(ruling(html, { url: PAGE_URL, quote: LONG[0] }, { url: 'https://site.example/' })).toBe('dead redirected-home')
})

test('a long page with a password field, reached by a redirect to a login address, is a login wall', () => {
  const html = article('Acme for teams', { paragraphs: LONG, extra: '<form><input type=password></form>' })
  expect(ruling(html, { url: PAGE_URL }, { url: 'https://site.example/login' })).toBe('blocked login-wall')
})

test('a challenge that only a header shows is one also when its body is no page', () => {
  expect(ruling(undefined, {}, { challenged: true, type: 'image/png' })).toBe('blocked bot-challenge')
})

test('a link sent home is dead even where the home page has the cited title', () => {
  const citation = { url: PAGE_URL, title: 'Otters return to the upper valley' }
  expect(ruling(article(citation.title), citation, { url: 'https://site.example/' })).toBe('dead redirected-home')
})

test('a quote is not missing from a page that scripts may fill', () => {
  const thin = page('Acme', `<p>${LONG[0]}</p><p>${LONG[1]}</p><script src=/app.js></script>`)
  expect(ruling(thin)).toBe('live')
  expect(ruling(thin, { quote: 'A good stock is half of the work.' })).toBe('blocked needs-scripts')
})

describe('a made-up sibling', () => {
  const real = article('Acme', { paragraphs: LONG })
  const sibling = (html, more?) => answered(html, { url: 'https://site.example/posts/made-up', ...more })

  test('that is the same page drops it', () => {
    expect(judgeBySibling(answered(real), sibling(real))).toEqual({
      status: 'dead',
      reason: { code: 'catch-all-page' },
    })
  })

  test('that is the same long page under a not-found title drops it, also when sent with 404', () => {
    const notice = article('Page not found', { paragraphs: LONG })
    expect(judgeBySibling(answered(notice), sibling(notice, { status: 404 }))?.reason).toEqual({
      code: 'not-found-page',
    })
  })

  test.each([
    ['has the same title and other text', sibling(article('Acme', { paragraphs: ZH }))],
    ['has the same text and another title', sibling(article('Other', { paragraphs: LONG }))],
    ['comes with 404', sibling(real, { status: 404 })],
    ['is redirected to the page', sibling(real, { url: PAGE_URL })],
  ])('that %s says nothing', (_, answer) => {
    expect(judgeBySibling(answered(real), answer)).toBeUndefined()
  })
})
