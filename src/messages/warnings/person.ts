import type { JudgeFailure } from '../../types/chat.ts'
import type { ResultWarning } from '../../types/warning.ts'
import { describeJudgeFailure } from '../judge.ts'
import type { Language } from '../wording.ts'

/** Any value may be missing, since the text of a stored result keeps only the code. */
type Values = Readonly<Record<string, unknown>>
type PersonWording = Readonly<Record<ResultWarning['code'], (values: Values) => string>>

function inBrackets(value: unknown): string {
  return value === undefined ? '' : ` (${String(value)})`
}

function inChineseBrackets(value: unknown, unit: string = ''): string {
  return value === undefined ? '' : `（${String(value)}${unit}）`
}

const ENGLISH: PersonWording = {
  'no-search-proof': () => 'Nothing proves that the model searched: the answer may come from its memory.',
  'no-citations': ({ of }) =>
    of === 'document' ? 'There are no links, so nothing was checked.' : 'The search gave no page to cite.',
  'homepages-only': () => "Every source is a site's home page, which supports no particular sentence.",
  'deadline': () => 'Time ran out: this is what had arrived and been checked by then.',
  'stopped': () => 'The check was stopped: this is what had been checked by then.',
  'truncated': () => "The engine's answer was cut off before its end.",
  'nothing-checked': () => 'No cited page could be read, so no citation is confirmed.',
  'model-judge-failed': ({ count, failure }) =>
    `The model judge gave no verdict on some sentences${inBrackets(count)}, so only words were compared there` +
    (failure ? `: ${describeJudgeFailure(failure as JudgeFailure, 'en')}.` : '.'),
  'too-many-sentences': ({ count }) =>
    `The text is too long, and its last sentences were not examined${inBrackets(count)}.`,
  'links-dropped': ({ count }) => `Dead or refused links were dropped${inBrackets(count)}.`,
  'links-mismatched': ({ count }) => `Some links lead to another page than the answer says${inBrackets(count)}.`,
  'claims-unsupported': ({ count }) =>
    `Some sentences are not supported by the pages that they cite${inBrackets(count)}.`,
  'citations-without-links': ({ count }) =>
    `Citations without a link could not be checked${inBrackets(count)}. Export the report again with its links.`,
  'markers-without-entries': ({ count }) =>
    `Markers with no entry in a list of sources could not be checked${inBrackets(count)}. ` +
    'Export the report again with that list.',
  'network-limited': ({ count, proxied }) =>
    `Many pages could not be reached from this machine, and are unconfirmed${inBrackets(count)}. ` +
    (proxied ? 'Check that the proxy is running.' : 'This network may need a proxy.'),
  'keyless': ({ host }) =>
    `No key is set up, so the query went to a public engine anonymously${inBrackets(host)}. ` +
    'Add an engine to choose who receives your queries.',
  'older-than-asked': ({ count }) =>
    `This engine cannot filter by date, and some pages are older than was asked for${inBrackets(count)}.`,
  'query-shortened': () => 'The query was too long for this engine, and was shortened.',
  'upstream-failed': () => 'There may be results after all, since engines behind this one failed.',
  'domains-filtered': ({ count }) =>
    `Links outside the domain filter were removed from the answer${inBrackets(count)}.`,
  'filter-left-nothing': () => 'The domain filter left no source.',
}

const CHINESE: PersonWording = {
  'no-search-proof': () => '没有证据表明模型真的搜索过，回答可能只是凭记忆写的。',
  'no-citations': ({ of }) => (of === 'document' ? '文中没有链接，因此未核查任何内容。' : '这次搜索没有可引用的页面。'),
  'homepages-only': () => '所有来源都只是网站首页，无法支持具体的说法。',
  'deadline': () => '时间已用尽，以下是届时已收到并核查的内容。',
  'stopped': () => '核查已中止，以下是此前已核查的内容。',
  'truncated': () => '引擎的回答被截断，并不完整。',
  'nothing-checked': () => '所引页面均无法读取，因此没有任何引用得到证实。',
  'model-judge-failed': ({ count, failure }) =>
    `有句子未得到模型的判断${inChineseBrackets(count, ' 句')}，仅按文字比对的结果标注` +
    (failure ? `。原因：${describeJudgeFailure(failure as JudgeFailure, 'zh')}。` : '。'),
  'too-many-sentences': ({ count }) => `文档过长，末尾的句子未经核查${inChineseBrackets(count, ' 句')}。`,
  'links-dropped': ({ count }) => `已剔除失效或被拒绝的链接${inChineseBrackets(count, ' 个')}。`,
  'links-mismatched': ({ count }) => `有链接指向的页面与回答所说的不符${inChineseBrackets(count, ' 个')}。`,
  'claims-unsupported': ({ count }) => `有句子得不到所引页面的支持${inChineseBrackets(count, ' 句')}。`,
  'citations-without-links': ({ count }) =>
    `有引用没有链接，无法核查${inChineseBrackets(count, ' 处')}。请重新导出带链接的报告。`,
  'markers-without-entries': ({ count }) =>
    `有引用标号在来源列表中找不到对应条目，无法核查${inChineseBrackets(count, ' 处')}。请连同来源列表重新导出报告。`,
  'network-limited': ({ count, proxied }) =>
    `本机无法连接多数页面，它们未经证实${inChineseBrackets(count, ' 个')}。` +
    (proxied ? '请检查代理是否正常运行。' : '当前网络可能需要代理。'),
  'keyless': ({ host }) =>
    `尚未设置密钥，查询已匿名发送给公共引擎${inChineseBrackets(host)}。添加引擎后，即可自行决定由谁接收查询。`,
  'older-than-asked': ({ count }) => `该引擎不能按日期筛选，有页面早于所要求的时间${inChineseBrackets(count, ' 个')}。`,
  'query-shortened': () => '查询超出该引擎的长度上限，已被截短。',
  'upstream-failed': () => '该引擎的部分上游引擎出错，实际上可能存在结果。',
  'domains-filtered': ({ count }) => `已从回答中移除域名筛选范围之外的链接${inChineseBrackets(count, ' 个')}。`,
  'filter-left-nothing': () => '经域名筛选后没有剩下任何来源。',
}

/** What a person reads on a card or in a report. */
export const PERSON_WARNINGS: Readonly<Record<Language, PersonWording>> = { en: ENGLISH, zh: CHINESE }
