import { expect, test } from 'vitest'
import { lookupsIn } from '../../src/config/environment.ts'
import { resolveSettings } from '../../src/config/settings.ts'
import { Service } from '../../src/service.ts'

const { env } = process
const entry = (spec, baseURL, prefix, model?) => ({
  needs: [
    `${prefix}_API_KEY`,
    ...(model === undefined ? [`${prefix}_MODEL`] : []),
    ...(baseURL === undefined ? [`${prefix}_BASE_URL`] : []),
  ],
  engine: {
    spec,
    baseURL: env[`${prefix}_BASE_URL`] ?? baseURL,
    model: env[`${prefix}_MODEL`] ?? model,
    apiKeyEnv: `${prefix}_API_KEY`,
  },
})

const LIVE = {
  'bocha': { needs: ['BOCHA_API_KEY'] },
  'cpa-gemini': { needs: ['CLIPROXY_API_KEY', 'CLIPROXY_BASE_URL'] },
  'deepseek': { needs: ['DEEPSEEK_API_KEY'] },
  'openai': entry('responses-web-search', 'https://api.openai.com', 'OPENAI'),
  'xai': entry('responses-web-search', 'https://api.x.ai', 'XAI'),
  'perplexity': entry('responses-web-search', 'https://api.perplexity.ai', 'PERPLEXITY', 'perplexity/sonar'),
  'anthropic': entry('anthropic-web-search', 'https://api.anthropic.com', 'ANTHROPIC'),
  'gemini': entry('gemini-native', 'https://generativelanguage.googleapis.com', 'GEMINI'),
  'openrouter': entry('openai-web-search', 'https://openrouter.ai/api/v1', 'OPENROUTER'),
  'openrouter-sonar': {
    needs: ['OPENROUTER_API_KEY'],
    engine: {
      spec: 'openai-inherent',
      baseURL: 'https://openrouter.ai/api/v1',
      model: 'perplexity/sonar',
      apiKeyEnv: 'OPENROUTER_API_KEY',
    },
  },
  'cliproxy-chat': entry('openai-google-search', undefined, 'CLIPROXY', 'gemini-3.8-flash-high'),
  'new-api': entry('newapi-google-search', undefined, 'NEWAPI'),
  'ark': entry('responses-web-search', 'https://ark.cn-beijing.volces.com/api/v3', 'ARK'),
  'dashscope': entry(
    'responses-web-search',
    'https://dashscope.aliyuncs.com/compatible-mode/v1',
    'DASHSCOPE',
    'qwen3-max',
  ),
  'zhipu': entry('zhipu', '', 'ZHIPU', ''),
  'baidu': entry('baidu', '', 'QIANFAN', ''),
  'brave': entry('brave', '', 'BRAVE', ''),
  'tavily': entry('tavily', '', 'TAVILY', ''),
  'exa': entry('exa', '', 'EXA', ''),
  'searxng': { needs: ['SEARXNG_BASE_URL'], engine: { spec: 'searxng', baseURL: env.SEARXNG_BASE_URL } },
}

for (const [id, { needs, engine }] of Object.entries<{ needs; engine? }>(LIVE)) {
  const missing = needs.filter((name) => !env[name])
  test.skipIf(missing.length > 0)(
    missing.length > 0 ? `${id} (set ${missing.join(', ')})` : `${id} really searches`,
    async () => {
      const rows = {
        'web-search-verified': { timeoutMs: 90_000, engines: engine ? [{ id, ...engine }] : [] },
        'web-search-bocha': {},
        'web-search-gemini': { baseURL: env.CLIPROXY_BASE_URL, model: env.CLIPROXY_MODEL },
      }
      const settings = await resolveSettings({ rows, inDsh: false, ...lookupsIn(env) }, { by: 'engine', id })
      expect(await new Service().checkEngine(settings, settings.engines[0])).toMatchObject({ pass: true })
    },
  )
}
