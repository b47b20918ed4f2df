import type { Language } from '../../messages/wording.ts'
import { counted, seconds } from '../../text/sanitize.ts'
import type { Finding } from '../../types/finding.ts'
import { useLanguage } from '../language.ts'

const en = {
  search: 'Search',
  read: 'Read page',
  inspect: 'Inspect',
  uncheckedSources: (count: number): string => `${counted(count, 'source')}, not checked`,
  noSources: 'no sources',
  didNotSearch: 'may not have searched',
  failed: 'failed',
  stopped: 'stopped',
  sentenceCount: (count: number, support: Finding): string =>
    support === 'conflict' ? counted(count, 'conflict') : `${count} unsupported`,
  toCheck: (count: number): string => `${count} to check`,
  unconfirmed: (count: number): string => `${counted(count, 'sentence')} not confirmed`,

  sources: 'Sources',
  unlisted: 'Also cited in the answer',
  dropped: 'Dropped links',
  citedAs: 'Cited as',
  realTitle: 'Real title',
  pageSays: 'The page says: ',
  closest: 'Closest passage: ',
  missing: (terms: readonly string[]): string => `Not on the page: ${terms.join(', ')}`,
  byModel: 'Judged by a model',
  why: 'Why: ',
  fix: 'Suggested: ',
  otherSentences: 'Sentences with no link of their own',
  withoutSource: (count: number): string => `${counted(count, 'sentence')} without a source could not be confirmed.`,
  omittedSentences: (count: number): string => `Not listed: ${count} more of its sentences.`,
  linkRemoved: 'link removed',
  listCut: (count: number): string => `Only the first ${counted(count, 'source')} of this search are listed.`,
  mergedCut: (count: number): string => `dsh cut the merged list: the agent got ${count} of these sources.`,
  answeredBy: (engine: string, cached: boolean, ms: number | undefined): string =>
    `Answered by ${engine}${cached ? ' from the cache' : ms === undefined ? '' : ` in ${seconds(ms)}`}.`,

  searchStopped: 'The search was stopped before it ended.',
  failedQuery: (query: string): string => `The query “${query}” failed, so dsh discarded the others' results too.`,
  longQuery: (limit: number): string => `The query is longer than ${limit} characters.`,

  part: (from: number, to: number, total: number): string => `Characters ${from} to ${to} of ${total}`,
  partByQuery: (chars: number, total: number, query: string): string =>
    `${chars} of ${total} characters, with the passages on “${query}” first`,
  queryUnmatched: (query: string): string => `No passage matches “${query}”, so the page was read in its own order.`,
  noText: 'no text',
  readingStopped: 'The reading was stopped before it ended.',
  cardBroken: 'This part could not be drawn.',

  markTitle: 'Citations',
  legend: 'What the marks mean',
  checkingReply: (stage: string): string => `Checking the reply's citations: ${stage}. Stop ends the check.`,
  sentBack: 'The reply above was rejected',
  sentBackWhy: 'The agent was asked to answer again, for these problems:',
  openFailedFor: (reason: string): string => `Opening it failed (${reason}). You can try again.`,
  corrected: 'The agent was sent back once, and this is its second answer.',
  citationsDropped: 'citations dropped',
  droppedCitations: 'The agent took out citations that had failed. What it now says without them is not confirmed.',
  noSearchLinks: (count: number): string =>
    `${counted(count, 'link')} came from no search and ${count === 1 ? 'was' : 'were'} not opened. ` +
    'Opening an address sends all of it to that site.',
  openLinks: 'Open and check',
  opening: 'Checking…',
  openFailed: 'The links could not be checked. See that dsh is running and its web search settings are right.',
  omitted: (count: number): string => `The reply has ${count} more links, which are not listed.`,

  checking: 'Checking…',
  checkLost: 'dsh was restarted before the check ended. Run it again.',

  tryIt: 'Try a query',
  query: 'Query',
  queryHint: 'Search as the agent would',
  stop: 'Stop',
}

type Text = typeof en

const zh: Text = {
  search: '搜索',
  read: '阅读网页',
  inspect: '查看详情',
  uncheckedSources: (count) => `${count} 个来源，未核查`,
  noSources: '没有来源',
  didNotSearch: '可能没有联网搜索',
  failed: '失败',
  stopped: '已中止',
  sentenceCount: (count, support) => `${count} 句${support === 'conflict' ? '与原文矛盾' : '原文未提及'}`,
  toCheck: (count) => `${count} 句数字待核对`,
  unconfirmed: (count) => `${count} 句未经证实`,

  sources: '来源',
  unlisted: '回答中还引用了',
  dropped: '已剔除的链接',
  citedAs: '引用标题',
  realTitle: '实际标题',
  pageSays: '原文：',
  closest: '最接近的原文：',
  missing: (terms) => `原文中没有：${terms.join('、')}`,
  byModel: '由模型判定',
  why: '原因：',
  fix: '建议改为：',
  otherSentences: '自身不带链接的句子',
  withoutSource: (count) => `另有 ${count} 句未注明来源，未能证实。`,
  omittedSentences: (count) => `另有 ${count} 句未列出。`,
  linkRemoved: '链接已移除',
  listCut: (count) => `这次搜索的来源只列出了前 ${count} 个。`,
  mergedCut: (count) => `dsh 截短了合并后的列表，智能体只收到其中 ${count} 个来源。`,
  answeredBy: (engine, cached, ms) =>
    `由 ${engine} 回答${cached ? '，来自缓存' : ms === undefined ? '' : `，用时 ${(ms / 1000).toFixed(1)} 秒`}。`,

  searchStopped: '搜索尚未完成就被中止了。',
  failedQuery: (query) => `“${query}”搜索失败，dsh 因此也丢弃了其他搜索的结果。`,
  longQuery: (limit) => `搜索内容超过了 ${limit} 个字符。`,

  part: (from, to, total) => `第 ${from} 至 ${to} 个字符，共 ${total} 个`,
  partByQuery: (chars, total, query) => `读取了 ${chars} 个字符，共 ${total} 个，与“${query}”相关的段落排在前面`,
  queryUnmatched: (query) => `没有与“${query}”相关的段落，已按原文顺序读取。`,
  noText: '没有文字',
  readingStopped: '网页尚未读完就被中止了。',
  cardBroken: '这部分内容无法显示。',

  markTitle: '引用核查',
  legend: '标记说明',
  checkingReply: (stage) => `正在核查回答的引用：${stage}。点击停止可结束核查。`,
  sentBack: '上面的回答已被退回',
  sentBackWhy: '因为以下问题，已要求智能体重新回答：',
  openFailedFor: (reason) => `未能打开（${reason}），可以重试。`,
  corrected: '智能体曾被要求更正一次，这是它的第二次回答。',
  citationsDropped: '删去了引用',
  droppedCitations: '智能体删去了未通过核查的引用，失去引用的内容未经证实。',
  noSearchLinks: (count) => `有 ${count} 个链接并非来自搜索，因此没有打开。打开链接会把完整地址发送给该网站。`,
  openLinks: '打开并核查',
  opening: '核查中…',
  openFailed: '未能核查这些链接。请确认 dsh 仍在运行，且联网搜索的设置无误。',
  omitted: (count) => `回答中另有 ${count} 个链接未列出。`,

  checking: '检查中…',
  checkLost: '检查尚未完成，dsh 就重启了。请重新运行。',

  tryIt: '试搜一下',
  query: '搜索内容',
  queryHint: '看看智能体会得到什么结果',
  stop: '停止',
}

const TEXTS: Readonly<Record<Language, Text>> = { en, zh }

export function wordsIn(language: Language): Text {
  return TEXTS[language]
}

/** The words of the cards, the mark on a reply and Try a query. */
export function useWords(): Text {
  return TEXTS[useLanguage()]
}
