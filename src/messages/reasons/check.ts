import type { CheckReason } from '../../types/reasons/check.ts'
import type { Language, Wording } from '../wording.ts'

export const CHECK_REASONS: Readonly<Record<Language, Wording<CheckReason>>> = {
  en: {
    'verification-off': 'verification is off',
    'out-of-time': 'time ran out',
    'stopped': 'the check was stopped',
    'analysis-failed': 'an error in this program stopped the check',
    'not-from-search': 'came from no search',
    'filtered-domain': 'outside the domain filter',
    'page-limit': ({ limit }) => `over the limit of ${limit} pages`,
    'doi-unregistered': 'the DOI is not registered',
    'registry-title-matches': "title matches the DOI registry's",
    'registry-other-title': 'the DOI is registered under another title',
  },
  zh: {
    'verification-off': '核验已关闭',
    'out-of-time': '时间用尽',
    'stopped': '核查已中止',
    'analysis-failed': '本程序出错，未能完成核查',
    'not-from-search': '并非来自搜索结果',
    'filtered-domain': '不在域名筛选范围内',
    'page-limit': ({ limit }) => `超出 ${limit} 个页面的上限`,
    'doi-unregistered': '该 DOI 未注册',
    'registry-title-matches': '标题与 DOI 注册信息一致',
    'registry-other-title': '该 DOI 注册的是另一个标题',
  },
}
