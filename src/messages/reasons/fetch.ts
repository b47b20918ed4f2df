import { seconds } from '../../text/sanitize.ts'
import type { FetchReason } from '../../types/reasons/fetch.ts'
import { type Language, word, type Wording } from '../wording.ts'
import { NETWORK_REASONS } from './network.ts'

export const FETCH_REASONS: Readonly<Record<Language, Wording<FetchReason>>> = {
  en: {
    'redirect-refused': ({ refusal }) => `redirect refused: ${word(NETWORK_REASONS.en, refusal)}`,
    'too-many-redirects': ({ limit }) => `more than ${limit} redirects`,
    'timeout': ({ ms }) => `timed out after ${seconds(ms)}`,
    'host-silent': 'the site answered none of the requests before this one',
    'unreadable': 'the page could not be read',
    'page-cut': 'only the first part of the page was read',
    'not-decoded': 'some or all of the text could not be decoded',
    'pdf-scanned': 'a PDF with no text layer, such as a scan',
    'pdf-locked': 'a PDF that needs a password',
    'pdf-broken': 'a damaged PDF',
    'pdf-too-large': ({ limitMiB }) => `a PDF of more than ${limitMiB} MiB, not read`,
    'pdf-timeout': 'a PDF that could not be read in time',
    'grounding-failed': ({ fault }) => `Google's redirect: ${fault ? word(NETWORK_REASONS.en, fault) : 'timed out'}`,
  },
  zh: {
    'redirect-refused': ({ refusal }) => `已拒绝跳转：${word(NETWORK_REASONS.zh, refusal)}`,
    'too-many-redirects': ({ limit }) => `跳转超过 ${limit} 次`,
    'timeout': ({ ms }) => `${Math.round(ms / 100) / 10} 秒内未完成`,
    'host-silent': '该网站对此前的请求均无响应',
    'unreadable': '无法读取页面',
    'page-cut': '只读取了页面的前一部分',
    'not-decoded': '部分或全部文字无法解码',
    'pdf-scanned': 'PDF 没有文字层（如扫描件）',
    'pdf-locked': 'PDF 需要密码',
    'pdf-broken': 'PDF 文件已损坏',
    'pdf-too-large': ({ limitMiB }) => `PDF 超过 ${limitMiB} MiB，未读取`,
    'pdf-timeout': 'PDF 未能在时限内读完',
    'grounding-failed': ({ fault }) => `Google 跳转链接：${fault ? word(NETWORK_REASONS.zh, fault) : '超时'}`,
  },
}
