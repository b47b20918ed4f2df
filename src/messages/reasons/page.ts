import type { PageReason } from '../../types/reasons/page.ts'
import type { Language, Wording } from '../wording.ts'

export const PAGE_REASONS: Readonly<Record<Language, Wording<PageReason>>> = {
  en: {
    'title-matches': 'title matches',
    'quote-found': 'quote found',
    'partial-match': 'only a partial match',
    'other-title': 'the page has another title',
    'quote-missing': 'the quote is not on the page',
    'login-wall': 'login page',
    'consent-wall': 'consent page',
    'needs-scripts': 'empty without scripts',
    'not-found-page': 'not-found page',
    'parked-domain': 'parked domain',
    'redirected-home': 'redirected to the home page',
    'catch-all-page': 'the site serves this page for any address',
    'bot-challenge': ({ status }) => (status ? `bot challenge (HTTP ${status})` : 'bot challenge'),
    'http': ({ status }) => `HTTP ${status}`,
    'file': ({ type }) => `a file (${type})`,
  },
  zh: {
    'title-matches': '标题一致',
    'quote-found': '找到引文',
    'partial-match': '仅部分吻合',
    'other-title': '页面标题与引用不符',
    'quote-missing': '页面中没有这段引文',
    'login-wall': '需要登录',
    'consent-wall': '需要先同意条款',
    'needs-scripts': '不运行脚本则没有内容',
    'not-found-page': '页面不存在',
    'parked-domain': '域名已停放',
    'redirected-home': '被跳转到首页',
    'catch-all-page': '该网站对任何地址都返回此页',
    'bot-challenge': ({ status }) => (status ? `人机验证（HTTP ${status}）` : '人机验证'),
    'http': ({ status }) => `HTTP ${status}`,
    'file': ({ type }) => `文件（${type}）`,
  },
}
