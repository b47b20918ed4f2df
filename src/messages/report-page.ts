import { counted } from '../text/sanitize.ts'
import type { Support } from '../types/claim.ts'
import type { Language } from './wording.ts'

const ENGLISH = {
  title: 'Citation check',
  checkedOn: (day: string): string => `Checked on ${day}`,
  files: (count: number): string => counted(count, 'file'),
  pastedText: 'Pasted text',
  problemsFound: (count: number): string => `${counted(count, 'problem')} to look at`,
  noProblems: 'No problems found',
  noProblemsInPart: 'No problems found, but not everything could be confirmed',
  nothingChecked: 'Nothing could be checked',
  sentences: 'Cited sentences',
  links: 'Links',
  problems: 'Problems',
  document: 'Document',
  sources: 'Sources',
  passages: 'Passages',
  legend: 'How to read this',
  hint: 'Select the mark after a sentence to see what its page says.',
  line: (line: number): string => `line ${line}`,
  pageSays: 'The page says',
  closest: 'The closest passage',
  missing: 'Not on the page',
  citedAs: 'Cited as',
  titled: 'The page is titled',
  archivedCopy: 'Archived copy',
  neverArchived: 'The Wayback Machine has no copy, so the page may never have existed.',
  byModel: 'Judged by a model',
  image: 'image',
  colon: ': ',
  meanings: {
    supported: 'A passage on the page says it, with every figure, date and name.',
    unclear: 'The page is on the subject, but its words do not settle the matter. Read the passage.',
    unsupported: 'The whole page was read, and nothing in it is close.',
    conflict: 'The passage has another figure, date or name, or denies it.',
    unchecked: 'The page could not be read, or sentences were not compared.',
  } satisfies Record<Support, string>,
  caveat:
    'This check is automatic, and can be wrong either way. It compares each sentence with the page that it cites, ' +
    'and does not say whether that page is right.',
}

export type ReportPageText = typeof ENGLISH

const CHINESE: ReportPageText = {
  title: '引用核查报告',
  checkedOn: (day) => `核查于 ${day}`,
  files: (count) => `${count} 个文件`,
  pastedText: '粘贴的文本',
  problemsFound: (count) => `有 ${count} 处问题需要查看`,
  noProblems: '未发现问题',
  noProblemsInPart: '未发现问题，但有部分内容未能证实',
  nothingChecked: '未能核查任何内容',
  sentences: '带引用的句子',
  links: '链接',
  problems: '问题',
  document: '正文',
  sources: '来源',
  passages: '原文摘录',
  legend: '标记说明',
  hint: '点击句末的标记，可查看所引页面的原文。',
  line: (line) => `第 ${line} 行`,
  pageSays: '页面原文',
  closest: '最接近的原文',
  missing: '页面中找不到',
  citedAs: '引用时的标题',
  titled: '页面实际标题',
  archivedCopy: '历史存档',
  neverArchived: 'Wayback Machine 没有存档，该页面可能从未存在。',
  byModel: '由模型判定',
  image: '图片',
  colon: '：',
  meanings: {
    supported: '页面中有段落表达了这句话，数字、日期和名称均一致。',
    unclear: '页面与主题相关，但仅凭字面无法判定，请阅读原文。',
    unsupported: '已读取整个页面，没有找到相近的内容。',
    conflict: '对应段落的数字、日期或名称不同，或意思相反。',
    unchecked: '页面无法读取，或未对句子进行比对。',
  },
  caveat: '本核查由程序自动完成，可能误报或漏报。它只比对句子与所引页面是否一致，不判断页面本身是否正确。',
}

/** The words of the report that `verify --html` writes. */
export const REPORT_PAGE: Readonly<Record<Language, ReportPageText>> = { en: ENGLISH, zh: CHINESE }
