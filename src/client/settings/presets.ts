import type { EngineFields } from '../../dsh/settings-api/protocol.ts'

export interface Preset extends Partial<EngineFields> {
  readonly id: string
  readonly spec: string
  /** Absent for the one that is named in the page's language. */
  readonly name?: string
}

/** No model is filled in where vendors retire theirs often. */
export const PRESETS: readonly Preset[] = [
  { id: 'bocha', name: 'Bocha 博查', spec: 'bocha', baseURL: 'https://api.bocha.cn' },
  { id: 'zhipu', name: 'Zhipu 智谱', spec: 'zhipu', baseURL: 'https://open.bigmodel.cn' },
  { id: 'baidu', name: 'Baidu Qianfan 百度千帆', spec: 'baidu', baseURL: 'https://qianfan.baidubce.com' },
  {
    id: 'ark',
    name: 'Volcengine Ark 火山方舟',
    spec: 'responses-web-search',
    baseURL: 'https://ark.cn-beijing.volces.com/api/v3',
  },
  {
    id: 'dashscope',
    name: 'Alibaba DashScope 阿里云百炼',
    spec: 'responses-web-search',
    baseURL: 'https://dashscope.aliyuncs.com/compatible-mode/v1',
  },
  {
    id: 'cpa-gemini',
    name: 'CLIProxyAPI',
    spec: 'cpa-messages',
    baseURL: 'http://127.0.0.1:8317/v1',
    model: 'gemini-3.8-flash-high',
  },
  { id: 'openai', name: 'OpenAI', spec: 'responses-web-search', baseURL: 'https://api.openai.com/v1' },
  { id: 'xai', name: 'xAI', spec: 'responses-web-search', baseURL: 'https://api.x.ai/v1' },
  { id: 'anthropic', name: 'Anthropic', spec: 'anthropic-web-search', baseURL: 'https://api.anthropic.com/v1' },
  {
    id: 'google',
    name: 'Google AI Studio',
    spec: 'gemini-native',
    baseURL: 'https://generativelanguage.googleapis.com',
  },
  { id: 'openrouter', name: 'OpenRouter', spec: 'openai-web-search', baseURL: 'https://openrouter.ai/api/v1' },
  {
    id: 'perplexity',
    name: 'Perplexity',
    spec: 'responses-web-search',
    baseURL: 'https://api.perplexity.ai/v1',
    model: 'perplexity/sonar',
  },
  { id: 'new-api', name: 'new-api', spec: 'newapi-google-search' },
  { id: 'searxng', name: 'SearXNG', spec: 'searxng' },
  { id: 'tavily', name: 'Tavily', spec: 'tavily', baseURL: 'https://api.tavily.com' },
  { id: 'brave', name: 'Brave', spec: 'brave', baseURL: 'https://api.search.brave.com' },
  { id: 'exa', name: 'Exa', spec: 'exa', baseURL: 'https://mcp.exa.ai' },
  { id: 'gateway', spec: '' },
]

// The browser's bundle cannot import the table of specs, which loads the protocols. A test keeps these in step with it.
export const MODEL_SPECS: readonly string[] = [
  'anthropic-web-search',
  'responses-web-search',
  'gemini-native',
  'openai-inherent',
  'openai-web-search',
  'openai-google-search',
  'newapi-google-search',
]

export const INDEX_SPECS: readonly string[] = ['searxng', 'brave', 'tavily', 'exa', 'zhipu', 'baidu']
export const KEYLESS_SPECS: readonly string[] = ['searxng', 'tavily', 'exa']

/** The row of an engine that is not an entry of `engines`. */
export const ROWS: Readonly<Record<string, string>> = {
  'bocha': 'web-search-bocha',
  'cpa-messages': 'web-search-gemini',
}

/** An engine that has a row of its own can be set up only once. */
export function presetsBeside(takenIds: readonly string[]): Preset[] {
  return PRESETS.filter(({ id, spec }) => !(ROWS[spec] && takenIds.includes(id)))
}

/** What a preset fills in. For YAML that is to be pasted, it also suggests a name to store the key under. */
export function fieldsFor(preset: Preset, takenIds: readonly string[], isForPasting: boolean): EngineFields {
  const { spec, baseURL = '', model = '' } = preset
  const taken = takenIds.map((id) => id.toLowerCase())
  let { id } = preset
  for (let count = 2; taken.includes(id); count += 1) id = `${preset.id}-${count}`
  const needsKeyName = isForPasting && !ROWS[spec] && spec !== 'searxng'
  const apiKeyEnv = needsKeyName ? `${id.toUpperCase().replace(/\W/g, '_')}_API_KEY` : ''
  return { id, spec, baseURL, model, apiKeyEnv, verify: '' }
}
