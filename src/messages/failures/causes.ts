import type { ErrorDetails, Failure } from '../../types/failure.ts'
import { NETWORK_REASONS } from '../reasons/network.ts'
import { type Language, word, type Wording } from '../wording.ts'
import { describeWait } from './wait.ts'

function statusInEnglish({ status, innerStatus }: ErrorDetails): string | undefined {
  if (status === undefined) return undefined
  if (status >= 300) return `HTTP ${status}`
  return `${innerStatus ? `code ${innerStatus}` : 'an error'} inside HTTP ${status}`
}

function statusInChinese({ status, innerStatus }: ErrorDetails): string | undefined {
  if (status === undefined) return undefined
  if (status >= 300) return `HTTP ${status}`
  return `HTTP ${status} 的响应中含有错误${innerStatus ? `码 ${innerStatus}` : ''}`
}

/** A headline, then in brackets our own detail, the status, the vendor's words and the request's id. */
function en(headline: string, detail?: string): (failure: ErrorDetails) => string {
  return (failure) => {
    const seen = [detail, statusInEnglish(failure)].filter(Boolean).join(', ')
    const quoted = [seen, failure.said && `"${failure.said}"`].filter(Boolean).join(': ')
    const details = [quoted, failure.logId && `log_id ${failure.logId}`].filter(Boolean).join(', ')
    return details ? `${headline} (${details})` : headline
  }
}

function zh(headline: string, detail?: string): (failure: ErrorDetails) => string {
  return (failure) => {
    const said = failure.said && `对方返回：“${failure.said}”`
    const logId = failure.logId && `请求编号 ${failure.logId}`
    const details = [detail, statusInChinese(failure), said, logId].filter(Boolean).join('，')
    return details ? `${headline}（${details}）` : headline
  }
}

const WRONG_REQUEST = 'wrong URL, model or request'
const TEMPORARY_ERROR = 'temporary error'

export const CAUSES: Readonly<Record<Language, Wording<Failure>>> = {
  en: {
    'no-key': ({ keyName }) => `no key (${keyName ? `${keyName} is not set` : 'none is configured'})`,
    'malformed-key': en('bad key', 'it contains a space or a character that no key has, and was not sent'),
    'key-refused': en('bad key'),
    'key-wanted': en('the service wants a key'),
    'no-balance': en('no balance or quota'),
    'bocha-no-balance': en('no balance or quota'),
    'keyless-spent': en('no balance or quota'),
    'rate-limited': en('rate limit'),
    'searxng-limiter': en("the instance's limiter turns programs away"),
    'searxng-json-off': en(WRONG_REQUEST),
    'perplexity-chat-retired': en(WRONG_REQUEST),
    'region-not-served': en('the vendor does not serve this region'),
    'request-rejected': en(WRONG_REQUEST),
    'redirected': en(WRONG_REQUEST, 'the endpoint redirects'),
    'html-reply': en(WRONG_REQUEST, 'the reply is an HTML page, not JSON'),
    'text-reply': en(WRONG_REQUEST, 'the reply is plain text, not JSON'),
    'tool-not-understood': en(WRONG_REQUEST, 'the gateway took the search tool for an ordinary function'),
    'other-protocol': (failure) => en(WRONG_REQUEST, `the reply is not in the form of ${failure.spec}`)(failure),
    'reply-too-large': ({ limitMiB }) => `${WRONG_REQUEST} (the reply is over the limit of ${limitMiB} MiB)`,
    'token-limit': en('the model reached its token limit before it answered'),
    'query-refused': en('the engine refused this query'),
    'server-error': en(TEMPORARY_ERROR),
    'reply-cut': en(TEMPORARY_ERROR, 'the reply was empty, or ended before it was complete'),
    'upstream-failed': en("no results, and some of the instance's own engines failed"),
    'network': ({ host, fault }) => `${TEMPORARY_ERROR} (${host}: ${word(NETWORK_REASONS.en, fault)})`,
    'timeout': ({ ms }) => `timed out with no answer after ${describeWait(ms, 'en')}`,
    'overtaken': ({ ms }) => `still working after ${describeWait(ms, 'en')}, when another engine answered`,
    'no-search': 'did not search (no proof of a search, and no usable citation)',
    'stale-pages': ({ days }) => `did not search (no proof of a search, and every page is over ${days} days old)`,
    'pages-unreachable': 'pages not reachable from here',
    'no-pages': 'searched, but gave no links, or only home pages and wrong ones',
  },
  zh: {
    'no-key': ({ keyName }) => (keyName ? `缺少密钥（未设置 ${keyName}）` : '缺少密钥'),
    'malformed-key': zh('密钥无效', '其中含有空格或不该出现的字符，因此没有发送'),
    'key-refused': zh('密钥无效'),
    'key-wanted': zh('该服务需要密钥'),
    'no-balance': zh('余额或额度不足'),
    'bocha-no-balance': zh('余额或额度不足'),
    'keyless-spent': zh('免密钥额度已用完'),
    'rate-limited': zh('请求被限流'),
    'searxng-limiter': zh('该实例的限流器拒绝程序访问'),
    'searxng-json-off': zh('该实例未开启 JSON 输出'),
    'perplexity-chat-retired': zh('Perplexity 已停用这个协议'),
    'region-not-served': zh('该服务不支持当前地区'),
    'request-rejected': zh('地址、模型或协议有误'),
    'redirected': zh('API 地址发生了跳转'),
    'html-reply': zh('API 地址返回的是网页，而不是 JSON'),
    'text-reply': zh('API 地址返回的是纯文本，而不是 JSON'),
    'tool-not-understood': zh('网关把搜索工具当成了普通函数'),
    'other-protocol': (failure) => zh(`返回内容不符合 ${failure.spec} 协议`)(failure),
    'reply-too-large': ({ limitMiB }) => `返回内容超过 ${limitMiB} MiB 的上限`,
    'token-limit': zh('模型尚未作答就用完了输出长度'),
    'query-refused': zh('引擎拒绝了这次查询'),
    'server-error': zh('服务暂时故障'),
    'reply-cut': zh('返回内容为空或中途中断'),
    'upstream-failed': zh('没有结果，且该实例的部分上游引擎出错'),
    'network': ({ host, fault }) => `请求 ${host} 失败：${word(NETWORK_REASONS.zh, fault)}`,
    'timeout': ({ ms }) => `等待 ${describeWait(ms, 'zh')}仍无应答`,
    'overtaken': ({ ms }) => `用时 ${describeWait(ms, 'zh')}仍未完成，其他引擎已先作答`,
    'no-search': '没有真正联网搜索（既无搜索的证据，也无可用的引用）',
    'stale-pages': ({ days }) => `没有真正联网搜索（没有搜索的证据，且所有网页都发布于 ${days} 天以前）`,
    'pages-unreachable': '本机打不开引用的网页',
    'no-pages': '已搜索，但没有给出链接，或只给出了首页和无效链接',
  },
}
