// `--judge VENDOR/MODEL`: a model judge at a vendor's usual address, with the key in its usual variable.
import { InvalidArgumentError } from 'commander'

const VENDORS: Readonly<Record<string, Omit<NamedJudge, 'model'>>> = {
  deepseek: { baseURL: 'https://api.deepseek.com', apiKeyEnv: 'DEEPSEEK_API_KEY' },
  openai: { baseURL: 'https://api.openai.com/v1', apiKeyEnv: 'OPENAI_API_KEY' },
  ollama: { baseURL: 'http://127.0.0.1:11434/v1' },
}

/** The settings under `claims` that the flag stands for. */
export interface NamedJudge {
  readonly baseURL: string
  readonly model: string
  readonly apiKeyEnv?: string
}

/** A model's own name may hold a slash too. */
export function parseJudge(typed: string): NamedJudge {
  const [, vendor = '', model] = /^\s*([a-z]+)\s*\/\s*(\S*[^\s/])\/?\s*$/i.exec(typed) ?? []
  const known = Object.hasOwn(VENDORS, vendor.toLowerCase()) ? VENDORS[vendor.toLowerCase()] : undefined
  if (known && model) return { ...known, model }
  throw new InvalidArgumentError(
    `Give a vendor (${Object.keys(VENDORS).join(', ')}) and a model, as in deepseek/deepseek-flash. For another endpoint, set ` +
      'VERIFIED_SEARCH_JUDGE_BASE_URL, _JUDGE_MODEL and _JUDGE_API_KEY.',
  )
}
