// What each finding means, for a legend.
import type { Finding } from '../types/finding.ts'
import type { Language } from './wording.ts'

const MEANINGS: Readonly<Record<Language, Readonly<Record<Finding, string>>>> = {
  en: {
    'supported': 'A passage on the page says it.',
    'unclear': 'It was not settled: the sentence may well reword or translate its page. Read the passage.',
    'to-check': 'A figure of the sentence is on none of its pages. It may be worked out, or wrong.',
    'unsupported': 'The page does not say it, or says less than the sentence does.',
    'conflict': 'The passage has another figure, date or name, or denies it.',
    'unchecked': 'The page could not be read, or sentences were not compared.',
    'no-source': 'The sentence cites nothing, and was not confirmed.',
    'verified': 'The page has the title or the quotation that it is cited with.',
    'live': 'The page exists. That alone confirms no statement.',
    'unread': 'The file exists, but its text could not be read.',
    'blocked': 'The site showed a login or a bot check in place of the page.',
    'unreachable': 'The site did not answer. The page may still exist.',
    'not-from-search': 'No search returned this link, so it was not opened. It may be invented.',
    'mismatch': 'The page does not have the title or the quotation that it is cited with.',
    'dead': 'The page does not exist.',
    'refused': 'The link leads to no public web page, and was not opened.',
    'no-link': 'The citation has no link to open.',
    'no-entry': 'The list of sources has no entry with this number.',
    'uncited': 'No sentence points to this entry.',
    'accepted': 'A person has looked at this finding, and accepted it.',
  },
  zh: {
    'supported': '页面中有段落表达了这句话。',
    'unclear': '未能判定：句子可能是对原文的改写或翻译，请阅读原文。',
    'to-check': '句中有数字在所引页面上找不到，可能是推算所得，也可能有误。',
    'unsupported': '页面没有这样说，或句子夸大了原文。',
    'conflict': '对应段落的数字、日期或名称不同，或意思相反。',
    'unchecked': '页面无法读取，或未对句子进行比对。',
    'no-source': '句子没有注明来源，未经证实。',
    'verified': '页面的标题或引文与引用一致。',
    'live': '页面存在，但这不能证实任何说法。',
    'unread': '文件存在，但无法读取其中的文字。',
    'blocked': '网站要求登录或人机验证，看不到页面内容。',
    'unreachable': '网站没有响应，页面可能仍然存在。',
    'not-from-search': '搜索结果中没有这个链接，因此没有打开。它可能是编造的。',
    'mismatch': '页面的标题或引文与引用不符。',
    'dead': '页面不存在。',
    'refused': '链接指向的不是公开网页，没有打开。',
    'no-link': '这条引用没有可打开的链接。',
    'no-entry': '来源列表中没有这个编号。',
    'uncited': '没有句子引用这个条目。',
    'accepted': '这一项已经人工查看并接受。',
  },
}

export function meaningOf(finding: Finding, language: Language): string {
  return MEANINGS[language][finding]
}
