import { scoped } from './async/cancel.ts'
import { readPage } from './check/read-page.ts'
import { type Shared, type Verification, verifyDocument, type VerifyOptions } from './check/verification.ts'
import type { Engine } from './engines/types.ts'
import { readCitations } from './extract/markdown/read.ts'
import { DoiRegistry } from './fetch/lookups/doi.ts'
import { Wayback } from './fetch/lookups/wayback.ts'
import { type HeldPages, type OpenRules, PageOpener } from './fetch/opener.ts'
import type { Cooldowns } from './search/cooldowns.ts'
import { type EngineTest, checkEngine, type Detection, detectSpec } from './search/engine-test.ts'
import { Searcher } from './search/searcher.ts'
import type { Hooks, Outcome, SearchRequest, Settings } from './search/types.ts'
import type { DocumentCitations } from './types/citation.ts'
import type { Reading, ReadOptions } from './types/reading.ts'

export interface ReadPageOptions extends ReadOptions, Pick<OpenRules, 'held' | 'mayOpen'> {
  readonly signal?: AbortSignal
  /** Is given what was fetched, in the form that a later call takes as `held`. */
  readonly onFetched?: (pages: HeldPages) => void
}

/**
 * All that the product does, on resolved settings. The library, the command line, the MCP server and dsh each keep one,
 * so that their calls share the page queue, the caches and what is known of failing engines.
 */
export class Service {
  readonly #searcher = new Searcher()
  readonly #shared: Shared = { pages: this.#searcher.pages, dois: new DoiRegistry(), wayback: new Wayback() }

  get cooldowns(): Cooldowns {
    return this.#searcher.cooldowns
  }

  /** Rejects with `UsageError`, `SearchError`, or the reason of `hooks.signal`. */
  search(request: SearchRequest, settings: Settings, hooks: Hooks = {}): Promise<Outcome> {
    return this.#searcher.search(request, settings, hooks)
  }

  /** Checks the links and the citing sentences of Markdown or plain text. */
  async verifyText(markdown: string, settings: Settings, options: VerifyOptions = {}): Promise<Verification> {
    return this.verifyCitations(readCitations(markdown), settings, options)
  }

  verifyCitations(cited: DocumentCitations, settings: Settings, options: VerifyOptions = {}): Promise<Verification> {
    return verifyDocument(cited, this.#shared, settings, options)
  }

  readPage(address: string, settings: Settings, options: ReadPageOptions = {}): Promise<Reading> {
    return scoped(options.signal, undefined, async (signal) => {
      const rules = { held: options.held, mayOpen: options.mayOpen, needsWhole: true }
      const opener = new PageOpener(this.#searcher.pages, settings.pages, signal, rules)
      const reading = await readPage(address, options, opener, signal)
      options.onFetched?.(opener.fetched())
      return reading
    })
  }

  /** Finds out whether an engine really searches. */
  checkEngine(settings: Settings, engine: Engine, hooks: Hooks = {}): Promise<EngineTest> {
    return checkEngine(this.#searcher, settings, engine, hooks)
  }

  /** Finds out which protocol an endpoint searches with. */
  detectSpec(settings: Settings, engine: Engine, hooks: Hooks = {}): Promise<Detection> {
    return detectSpec(this.#searcher, settings, engine, hooks)
  }
}
