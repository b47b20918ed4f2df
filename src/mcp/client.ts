// Which client the server speaks to, and what of a result that client shows its model.
import { CLIENT_CAPABILITIES_META_KEY, CLIENT_INFO_META_KEY } from '@modelcontextprotocol/server'
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio'
import { valueAt } from '../config/values.ts'

export interface Client {
  /** It shows its model `structuredContent` in place of the text, where a result has both. */
  readonly hidesText: boolean
  /** It cuts a longer result, or puts it into a file. Counting bytes keeps Chinese within a limit on tokens too. */
  readonly maxResultBytes: number
  readonly hasRoots: boolean
}

/** By the start of the name that each gives. The limits leave room for the client's own words around a result. */
const KNOWN_CLIENTS = [
  { name: /^claude-code/i, hidesText: true, maxResultBytes: 48_000 },
  { name: /^codex/i, hidesText: true, maxResultBytes: 11_500 },
  { name: /^gemini-cli/i, hidesText: false, maxResultBytes: 39_000 },
]

function clientOf(info: unknown, capabilities: unknown): Client {
  const known = KNOWN_CLIENTS.find(({ name }) => name.test(String(valueAt(info, ['name']))))
  return {
    hidesText: known?.hidesText ?? false,
    maxResultBytes: known?.maxResultBytes ?? Infinity,
    hasRoots: valueAt(capabilities, ['roots']) !== undefined,
  }
}

/** Notes the client as its messages arrive. The list of tools depends on it, and is made before any handler runs. */
export class ClientTransport extends StdioServerTransport {
  client: Client = clientOf(undefined, undefined)

  override start(): Promise<void> {
    const deliver = this.onmessage
    this.onmessage = (message) => {
      this.#note(valueAt(message, ['params']))
      deliver?.(message)
    }
    return super.start()
  }

  /** A client names itself in `initialize`, or from the protocol of 2026 on in each request. */
  #note(params: unknown): void {
    const info = valueAt(params, ['clientInfo']) ?? valueAt(params, ['_meta', CLIENT_INFO_META_KEY])
    const capabilities = valueAt(params, ['capabilities']) ?? valueAt(params, ['_meta', CLIENT_CAPABILITIES_META_KEY])
    if (info) this.client = clientOf(info, capabilities)
  }
}
