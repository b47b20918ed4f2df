import { type Failure, FAILURE_KINDS, type FailureCode } from '../../types/failure.ts'
import { type Language, word, type Wording } from '../wording.ts'
import { adviceFor, type NetworkAdvice } from './network-advice.ts'
import { describeWait } from './wait.ts'

// For a person at the settings page or a card. A name in quotation marks is the label of a control on that page.

const EN = {
  defaultKey: (name: string): string =>
    `This default engine uses dsh's own key, ${name}. Check it in dsh's model settings, or press “Add an engine”.`,
  defaultNetwork: 'Check the network and “Proxy”, or press “Add an engine”.',
  defaultOther: 'This default engine cannot be edited. Press “Add an engine” to use one of your own.',
  oneProtocol: 'Check “API address”, and enter a “Model” that can search.',
  replaceKey: 'Enter a new key under “API key”, and check that it belongs to this “API address”.',
  notAnApi: 'Check that “API address” is that of the API and not of a web page, and that no login page is in the way.',
  tryAgain: 'Try again, or press “Add an engine” to have one to fall back on.',
  noSearch: 'Press “Detect” to find a protocol that searches, or enter a “Model” that can search.',
  checkRequest: ({ isModel }: Failure): string =>
    isModel ? 'Check “API address” and “Model”, then press “Detect” to find the protocol.' : 'Check “API address”.',
}

const ZH = {
  defaultKey: (name: string): string =>
    `这个默认引擎使用 dsh 自己的密钥 ${name}。请在 dsh 的模型设置中检查它，或点“添加引擎”。`,
  defaultNetwork: '请检查网络和“代理”，或点“添加引擎”。',
  defaultOther: '默认引擎无法编辑。请点“添加引擎”，改用你自己的引擎。',
  oneProtocol: '请检查“API 地址”，并在“模型”中填写支持搜索的模型。',
  replaceKey: '请在“API 密钥”中填写新的密钥，并确认它属于这个“API 地址”。',
  notAnApi: '请确认“API 地址”填的是接口地址而不是网页，并且没有被登录页拦截。',
  tryAgain: '请重试，或点“添加引擎”加一个备用引擎。',
  noSearch: '请点“检测”找出能联网搜索的协议，或在“模型”中换一个支持搜索的模型。',
  checkRequest: ({ isModel }: Failure): string =>
    isModel ? '请检查“API 地址”和“模型”，再点“检测”确定协议。' : '请检查“API 地址”。',
}

const NETWORK: Readonly<Record<Language, Readonly<Record<NetworkAdvice, string>>>> = {
  en: {
    'start-proxy': 'Start the proxy, or correct its address under “Proxy”.',
    'proxy-login': 'Clear “Proxy”, and set HTTPS_PROXY to http://user:password@host:port before you start dsh.',
    'check-proxy': 'Check “API address”, and that your proxy can reach it.',
    'set-proxy': 'Check “API address” and the network. If this network needs a proxy, enter it under “Proxy”.',
    'check-address': 'Check “API address”, then try again.',
  },
  zh: {
    'start-proxy': '请启动代理，或在“代理”中改正它的地址。',
    'proxy-login': '请清空“代理”，并在启动 dsh 前把 HTTPS_PROXY 设为 http://用户名:密码@主机:端口。',
    'check-proxy': '请检查“API 地址”，并确认你的代理能访问它。',
    'set-proxy': '请检查“API 地址”和网络。如果当前网络需要代理，请在“代理”中填写。',
    'check-address': '请检查“API 地址”后重试。',
  },
}

const PAGE_REMEDIES: Readonly<Record<Language, Wording<Failure>>> = {
  en: {
    'no-key': 'Enter a key under “API key”.',
    'malformed-key': 'Paste the key again under “API key”, with nothing around it.',
    'key-refused': EN.replaceKey,
    'key-wanted': 'Enter a key under “API key”, or press “Add an engine”.',
    'no-balance': 'Top up the account, wait for its quota to renew, or press “Add an engine”.',
    'bocha-no-balance': 'Top up the Bocha account, or claim its free package.',
    'keyless-spent': 'Press “Add an engine” and give a key of your own, or wait for the allowance to renew.',
    'rate-limited': ({ retryAfterMs }) =>
      `Try again ${retryAfterMs ? `in ${describeWait(retryAfterMs, 'en')}` : 'shortly'}, or press “Add an engine”.`,
    'searxng-limiter': "The instance's owner has to switch its limiter off, or let this machine pass it.",
    'searxng-json-off': "The instance's owner has to add json to its search formats.",
    'perplexity-chat-retired':
      'The key is not at fault. Set “Protocol” to responses-web-search, and “Model” to one such as perplexity/sonar.',
    'region-not-served': 'Under “Proxy”, enter one in a region that it serves, or press “Add an engine”.',
    'request-rejected': EN.checkRequest,
    'redirected': 'Enter the final address under “API address”. A redirect could carry the key elsewhere.',
    'html-reply': EN.notAnApi,
    'text-reply': EN.notAnApi,
    'tool-not-understood': 'Press “Detect” to find the protocol that this gateway takes.',
    'other-protocol': EN.checkRequest,
    'reply-too-large': 'Check “API address”.',
    'token-limit': 'Ask a narrower question, or enter a “Model” that thinks less before it answers.',
    'query-refused': 'Reword the query, or use another engine.',
    'server-error': EN.tryAgain,
    'reply-cut': EN.tryAgain,
    'upstream-failed': EN.tryAgain,
    'network': ({ fault }) => NETWORK.en[adviceFor(fault)],
    'timeout': ({ isModel }) => `Check the network and “Proxy”${isModel ? ', or enter a faster “Model”' : ''}.`,
    'overtaken': 'If this happens often, move the engine down under “Engines”.',
    'no-search': EN.noSearch,
    'stale-pages': EN.noSearch,
    'pages-unreachable': ({ proxied }) =>
      proxied
        ? 'Check that your proxy is running, and its address under “Proxy”.'
        : 'If this network needs a proxy, enter it under “Proxy”.',
    'no-pages': ({ isModel }) => `Try again${isModel ? ', or enter another “Model”' : ''}.`,
  },
  zh: {
    'no-key': '请在“API 密钥”中填写密钥。',
    'malformed-key': '请在“API 密钥”中重新粘贴密钥，前后不要带其他字符。',
    'key-refused': ZH.replaceKey,
    'key-wanted': '请在“API 密钥”中填写密钥，或点“添加引擎”换用其他引擎。',
    'no-balance': '请充值、等待额度恢复，或点“添加引擎”换用其他引擎。',
    'bocha-no-balance': '请为博查账户充值，或领取免费资源包。',
    'keyless-spent': '请点“添加引擎”并填写自己的密钥，或等待额度恢复。',
    'rate-limited': ({ retryAfterMs }) =>
      `请${retryAfterMs ? `在 ${describeWait(retryAfterMs, 'zh')}后` : '稍后'}重试，或点“添加引擎”加一个备用引擎。`,
    'searxng-limiter': '需要由该实例的管理员关闭限流器，或把本机加入放行名单。',
    'searxng-json-off': '需要由该实例的管理员在搜索格式中加入 json。',
    'perplexity-chat-retired': '密钥没有问题。请把“协议”改为 responses-web-search，“模型”改为 perplexity/sonar 等。',
    'region-not-served': '请在“代理”中填写位于受支持地区的代理，或点“添加引擎”换用其他引擎。',
    'request-rejected': ZH.checkRequest,
    'redirected': '请在“API 地址”中填写跳转后的最终地址。跟随跳转可能把密钥带到别处。',
    'html-reply': ZH.notAnApi,
    'text-reply': ZH.notAnApi,
    'tool-not-understood': '请点“检测”找出这个网关支持的协议。',
    'other-protocol': ZH.checkRequest,
    'reply-too-large': '请检查“API 地址”。',
    'token-limit': '请把问题问得更具体，或在“模型”中换一个思考过程较短的模型。',
    'query-refused': '请换一种问法，或改用其他引擎。',
    'server-error': ZH.tryAgain,
    'reply-cut': ZH.tryAgain,
    'upstream-failed': ZH.tryAgain,
    'network': ({ fault }) => NETWORK.zh[adviceFor(fault)],
    'timeout': ({ isModel }) => `请检查网络和“代理”${isModel ? '，或在“模型”中换一个更快的模型' : ''}。`,
    'overtaken': '如果经常如此，请在“搜索引擎”中把它下移。',
    'no-search': ZH.noSearch,
    'stale-pages': ZH.noSearch,
    'pages-unreachable': ({ proxied }) =>
      proxied ? '请确认代理正在运行，并检查“代理”中的地址。' : '如果当前网络需要代理，请在“代理”中填写。',
    'no-pages': ({ isModel }) => `请重试${isModel ? '，或在“模型”中换一个模型' : ''}。`,
  },
}

/** The remedies of these name no field of an engine's form. */
const NEED_NO_FORM: readonly FailureCode[] = [
  'no-balance',
  'keyless-spent',
  'rate-limited',
  'region-not-served',
  'query-refused',
  'server-error',
  'reply-cut',
  'pages-unreachable',
]
/** The remedies of these name “Detect” or “Protocol”. */
const NEED_PROTOCOL: readonly FailureCode[] = [
  'request-rejected',
  'other-protocol',
  'tool-not-understood',
  'perplexity-chat-retired',
  'no-search',
  'stale-pages',
]

/** What to do, for a person at the settings page or a card. It names only controls that the engine has there. */
export function remedyOnPage(failure: Failure, language: Language): string {
  const { code, lacks, keyName } = failure
  const words = language === 'zh' ? ZH : EN
  if (lacks === 'protocol' && NEED_PROTOCOL.includes(code)) return words.oneProtocol
  if (lacks !== 'form' || NEED_NO_FORM.includes(code)) return word(PAGE_REMEDIES[language], failure)
  if (code === 'network' || code === 'timeout') return words.defaultNetwork
  const isAboutKey = FAILURE_KINDS[code] === 'auth' || code === 'no-key'
  return isAboutKey && keyName ? words.defaultKey(keyName) : words.defaultOther
}
