import { extract } from './analyse/documents.ts'
import { scoped } from './async/cancel.ts'
import { checkDocument, type CheckOptions, type Shared } from './check/document.ts'
import { readPage } from './check/read-page.ts'
import type { Engine } from './engines/types.ts'
import { Fetcher } from './fetch/fetcher.ts'
import { type HeldPages, type OpenRules, PageOpener } from './fetch/opener.ts'
import { Cooldowns } from './search/cooldowns.ts'
import type { Detection, EngineTest } from './search/engine-test.ts'
import type { Hooks, Outcome, SearchRequest, Settings } from './search/types.ts'
import type { Check } from './types/check.ts'
import type { Document } from './types/document.ts'
import type { Reading, ReadOptions } from './types/reading.ts'

export interface ReadPageOptions extends ReadOptions, Pick<OpenRules, 'held' | 'mayOpen'> {
  readonly signal?: AbortSignal
  /** Is given what was fetched, in the form that a later call takes as `held`. */
  readonly onFetched?: (pages: HeldPages) => void
}

/** Makes something on first use, so that a command loads only the code that it needs. */
function onDemand<T>(make: () => Promise<T>): () => Promise<T> {
  let made: Promise<T> | undefined
  return () => (made ??= make())
}

/**
 * All that the product does, on resolved settings. The library, the command line, the MCP server and dsh each keep one,
 * so that their calls share the page queue, the caches and what is known of failing engines.
 */
export class Service {
  readonly cooldowns: Cooldowns = new Cooldowns()
  readonly #shared: Shared = {
    fetcher: new Fetcher(),
    dois: onDemand(async () => new (await import('./fetch/lookups/doi.ts')).DoiRegistry()),
    wayback: onDemand(async () => new (await import('./fetch/lookups/wayback.ts')).Wayback()),
  }
  readonly #searcher = onDemand(async () => {
    const { Searcher } = await import('./search/searcher.ts')
    return new Searcher(this.#shared.fetcher, this.cooldowns)
  })

  /** Rejects with `UsageError`, `SearchError`, or the reason of `hooks.signal`. */
  async search(request: SearchRequest, settings: Settings, hooks: Hooks = {}): Promise<Outcome> {
    return (await this.#searcher()).search(request, settings, hooks)
  }

  /** Checks the links and the citing sentences of a report or a reply. */
  check(document: Document, settings: Settings, options: CheckOptions = {}): Promise<Check> {
    return checkDocument(document, this.#shared, settings, options)
  }

  /** Reads a text as a document, and checks it. Rejects with a `UsageError` for bad input. */
  async checkText(text: string, settings: Settings, options: CheckOptions = {}): Promise<Check> {
    const document = await extract({ format: options.kind === 'reply' ? 'reply' : 'text', text }, options.signal)
    return this.check(document, settings, options)
  }

  readPage(address: string, settings: Settings, options: ReadPageOptions = {}): Promise<Reading> {
    return scoped(options.signal, undefined, async (signal) => {
      const rules = { held: options.held, mayOpen: options.mayOpen, needsWhole: true }
      const opener = new PageOpener(this.#shared.fetcher, settings.pages, rules)
      const reading = await readPage(address, options, opener, signal)
      options.onFetched?.(opener.fetched())
      return reading
    })
  }

  /** Finds out whether an engine really searches. */
  async checkEngine(settings: Settings, engine: Engine, hooks: Hooks = {}): Promise<EngineTest> {
    return (await import('./search/engine-test.ts')).checkEngine(this, settings, engine, hooks)
  }

  /** Finds out which protocol an endpoint searches with. */
  async detectSpec(settings: Settings, engine: Engine, hooks: Hooks = {}): Promise<Detection> {
    return (await import('./search/engine-test.ts')).detectSpec(this, settings, engine, hooks)
  }
}
