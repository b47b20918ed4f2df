// What the hook learns from a transcript, whichever client wrote it.
import { isRecord } from '../../config/values.ts'
import { Addresses, linksIn } from '../../replies/addresses.ts'
import { isCorrection } from '../../replies/correction.ts'

/** The clients' own tools, ours, and those of other MCP servers. A search of files or tickets is none. */
const SEARCH_TOOL = /web_?search/i
const FETCH_TOOL = /(web_?fetch|read_page|(^|_)fetch)$/i
/** What a client puts in as if the person had written it: its context, a summary, or the output of a command or a subagent. */
const INSERTED_BY_CLIENT = /^\s*<(?!command-(name|message)>)[a-z]+[_-][\w-]+[\s>]/
/** How our `read_page` names the address after redirects. */
const FINAL_URL = /^Status: \[live\].*\nURL: (\S+)/m

/** A call of a tool that ended without an error. */
export interface ToolCall {
  readonly name: unknown
  readonly args: unknown
  readonly result: unknown
}

/** All the text in a value, however a client nests it. */
export function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value]
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : []
}

export function recordsIn(value: unknown): Record<string, unknown>[] {
  return Array.isArray(value) ? value.filter(isRecord) : []
}

/** The words of a message, which is a text or a list of blocks. A tool's result among them is left out. */
export function wordsOf(content: unknown): string[] {
  const texts = typeof content === 'string' ? [content] : recordsIn(content).map(({ text }) => text)
  return texts.filter((text) => typeof text === 'string')
}

export class Conversation {
  readonly addresses: Addresses = new Addresses()
  readonly prompts: string[] = []
  /** The agent's last message, where the payload does not give it alone. */
  lastReply: string | undefined
  /** The last message that is logged as the person's is our own correction. Only Gemini CLI logs it so. */
  endsWithCorrection = false

  /** `shown` is what the person typed, where the client has added to that, as with the text of a file. */
  addUserMessage(content: unknown, shown: unknown = content): void {
    const texts = wordsOf(content).filter((text) => !INSERTED_BY_CLIENT.test(text))
    if (texts.length === 0) return
    this.endsWithCorrection = texts.some(isCorrection)
    if (this.endsWithCorrection) return
    this.prompts.push(texts.join(''))
    for (const text of wordsOf(shown)) if (!INSERTED_BY_CLIENT.test(text)) this.addresses.addPersonsText(text)
  }

  addToolCall({ name, args, result }: ToolCall): void {
    if (typeof name !== 'string') return
    const text = stringsIn(result).join('\n')
    if (SEARCH_TOOL.test(name)) {
      const unopened = text.includes('[unchecked] (verification is off)')
      this.addresses.addSearch({ queries: stringsIn(args), text, unopened })
    } else if (FETCH_TOOL.test(name) && isRecord(args)) {
      // Gemini CLI's tool takes its addresses in a prompt.
      const asked = typeof args.url === 'string' ? [args.url] : linksIn(stringsIn(args.prompt).join('\n'))
      const final = name.endsWith('read_page') ? FINAL_URL.exec(text)?.[1] : undefined
      for (const url of [...asked, ...(final ? [final] : [])]) this.addresses.addRead(url)
    }
  }
}

/** Takes in one line of a transcript, and passes over those of other clients. */
export type LineReader = (line: Record<string, unknown>) => void
