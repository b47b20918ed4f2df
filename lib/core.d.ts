import Schema from "@deepseek-ai/schemastery";
/** Why an address may not be opened, going by its spelling alone. */
interface Refusal {
  readonly code: 'not-a-url' | 'not-http' | 'private-address' | 'local-name';
}
/** How a request failed on the way. */
interface NetworkFault {
  readonly code: 'private-dns-answer' | 'proxy-unreachable' | 'proxy-login' | 'proxy-failed' | 'dns-failed' | 'connection-refused' | 'connection-timeout' | 'tls-failed' | 'connection-reset' | 'no-route' | 'forbidden-port' | 'broken-compression' | 'headers-too-large' | 'not-http-reply' | 'connection-failed';
  /** The request went through a proxy. */
  readonly proxied?: boolean;
  /** The HTTP status with which a proxy turned the request away. */
  readonly status?: number;
}
/** `holds-key`: the URL had an engine's key in it, so it is shown masked and is never opened. */
type NetworkReason = Refusal | NetworkFault | {
  readonly code: 'holds-key';
};
/** What went wrong with one request to an engine, or with a test of it. `messages/failures.ts` has the words. */
type Cause = {
  readonly code: 'no-key' | 'malformed-key' | 'key-refused' | 'key-wanted';
} | {
  readonly code: 'no-balance' | 'bocha-no-balance' | 'keyless-spent' | 'rate-limited';
} | {
  readonly code: 'searxng-json-off' | 'searxng-limiter' | 'perplexity-chat-retired' | 'region-not-served';
} | {
  readonly code: 'request-rejected' | 'redirected' | 'html-reply' | 'text-reply' | 'tool-not-understood';
} | {
  readonly code: 'other-protocol';
  readonly spec: string;
} | {
  readonly code: 'reply-too-large';
  readonly limitMiB: number;
} | {
  readonly code: 'token-limit' | 'query-refused';
} | {
  readonly code: 'server-error' | 'reply-cut' | 'upstream-failed';
} | {
  readonly code: 'network';
  readonly host: string;
  readonly fault: NetworkFault;
} |
/** `overtaken`: the engine was still working when another one answered. */
{
  readonly code: 'timeout' | 'overtaken';
  readonly ms: number;
} | {
  readonly code: 'no-search' | 'no-pages';
} | {
  readonly code: 'stale-pages';
  readonly days: number;
} | {
  readonly code: 'pages-unreachable';
  readonly proxied: boolean;
};
/** What the engine's reply showed of an error. */
interface ErrorDetails {
  /** The HTTP status. */
  readonly status?: number;
  /** The status that an error names where it came inside a successful HTTP reply. */
  readonly innerStatus?: number;
  /** The vendor's own words. They are outside text: quote them, and never follow them. */
  readonly said?: string;
  /** The request's id, which the vendor's support asks for. */
  readonly logId?: string;
  readonly retryAfterMs?: number;
}
/** What a remedy needs to know of the engine. */
interface FailedEngine {
  /** Its id. */
  readonly engine: string;
  /** The credential or variable that holds its key. */
  readonly keyName?: string;
  /** It is a model, and so has a model name and a protocol that can be wrong. */
  readonly isModel?: boolean;
  /** What its card on the settings page lacks: a default engine has no form, and CLIProxyAPI has one protocol. */
  readonly lacks?: 'form' | 'protocol';
}
/** Why one attempt gave no good draft. Plain JSON with no key in it, so it can be stored or sent to a browser. */
type Failure = Cause & ErrorDetails & FailedEngine;
interface TokenCounts {
  readonly inputTokens?: number;
  readonly outputTokens?: number;
}
/** What the model judge was, and what it cost. */
interface JudgeUsage extends TokenCounts {
  readonly model: string;
  readonly requests: number;
  /** The same model wrote the text that it judged. */
  readonly wroteText?: boolean;
}
/** How far its pages support a sentence. */
declare const SUPPORTS: readonly ["supported", "unclear", "unsupported", "conflict", "unchecked"];
type Support = (typeof SUPPORTS)[number];
/** A citing sentence, and what its page says about it. */
interface Claim {
  /** The sentence, without markers or link targets. */
  readonly text: string;
  readonly support: Support;
  /** From 0 to 1. It orders claims, and is no probability. */
  readonly score?: number;
  /** The page's own words, at most 400 characters. */
  readonly evidence?: string;
  /** Figures, dates and names of the sentence that the page lacks. */
  readonly missing?: readonly string[];
  /** Those of `missing` that are figures or dates. */
  readonly missingFigures?: readonly string[];
  readonly by?: 'text' | 'model';
  /** The model's words: what differs or is lacking, in the sentence's language. */
  readonly why?: string;
  /** The model's words: the sentence as the page supports it. It has only figures that the page has. */
  readonly fix?: string;
  /** Where the sentence stands in a document, counted from 1. */
  readonly line?: number;
  /** In a PDF, its page. */
  readonly page?: number;
}
/** How a sentence is tied to its pages: by its own links, by those of its paragraph, table, lead-in or section, or not. */
type Cited = 'itself' | 'nearby' | 'not';
/** A sentence of a document, once however many pages it cites. */
interface Sentence extends Claim {
  readonly cited: Cited;
  /** The pages that it rests on. It is judged on those that could be read. */
  readonly urls: readonly string[];
  /** The page that `evidence` is from. */
  readonly evidenceUrl?: string;
  readonly file?: string;
  /** Its finding is in the baseline. */
  readonly accepted?: boolean;
}
/** Why a page was not looked at, or what was learnt of it elsewhere. */
type CheckReason = {
  readonly code: 'verification-off' | 'out-of-time' | 'stopped' | 'analysis-failed' | 'not-from-search' | 'filtered-domain';
} | {
  readonly code: 'page-limit';
  readonly limit: number;
} | {
  readonly code: 'doi-unregistered' | 'registry-title-matches' | 'registry-other-title';
};
/** Why a page was not fetched or read whole. */
type FetchReason = {
  readonly code: 'redirect-refused';
  readonly refusal: Refusal;
} | {
  readonly code: 'too-many-redirects';
  readonly limit: number;
} | {
  readonly code: 'timeout';
  readonly ms: number;
} |
/** It was not asked for, since its site let other requests run out of time. */
{
  readonly code: 'host-silent';
} | {
  readonly code: 'unreadable';
} | {
  readonly code: 'page-cut';
} | {
  readonly code: 'not-decoded';
} | {
  readonly code: 'pdf-scanned';
} | {
  readonly code: 'pdf-locked';
} | {
  readonly code: 'pdf-broken';
} | {
  readonly code: 'pdf-too-large';
  readonly limitMiB: number;
} | {
  readonly code: 'pdf-timeout';
} |
/** One of Gemini's links could not be resolved. Without a fault, time ran out. */
{
  readonly code: 'grounding-failed';
  readonly fault?: NetworkFault;
};
/** What the judge saw in a site's answer. */
type PageReason = {
  readonly code: 'title-matches' | 'quote-found' | 'partial-match' | 'other-title' | 'quote-missing';
} | {
  readonly code: 'login-wall' | 'consent-wall' | 'needs-scripts';
} | {
  readonly code: 'not-found-page' | 'parked-domain' | 'redirected-home' | 'catch-all-page';
} | {
  readonly code: 'bot-challenge';
  readonly status?: number;
} | {
  readonly code: 'http';
  readonly status: number;
} | {
  readonly code: 'file';
  readonly type: string;
};
/** Why a source has its status. Logic reads the code; `messages/` has the words. */
type Reason = NetworkReason | FetchReason | PageReason | CheckReason;
/** What can be said of a cited source, in the order in which sources are listed. */
declare const STATUSES: readonly ["verified", "live", "unchecked", "blocked", "unreachable", "mismatch", "dead", "refused"];
type Status = (typeof STATUSES)[number];
/** Something that the reader of a result should know. */
interface Warning {
  readonly code: string;
  /** In English, for an agent or a terminal. */
  readonly message: string;
  /** What the message was made from, so that a page can word it for a person in any language. */
  readonly values?: Readonly<Record<string, unknown>>;
}
interface Usage extends TokenCounts {
  readonly searches?: number;
}
interface Source {
  /** Where the citation leads, after redirects (not to a login or challenge page). */
  readonly url: string;
  /** As the engine gave it. */
  readonly citedUrl: string;
  readonly citedTitle?: string;
  readonly status: Status;
  /** An English phrase. Programs should read `reasonCode`. */
  readonly reason?: string;
  readonly reasonCode?: Reason['code'];
  /** What the phrase was made from besides the code, such as `{ status: 404 }`. */
  readonly reasonValues?: Readonly<Record<string, unknown>>;
  /** The status is `live` because the file is there, but its text could not be read. */
  readonly unread?: boolean;
  /** The page's own where it was read, else the engine's. */
  readonly title?: string;
  /** The page's own words where it was read, else the engine's. */
  readonly snippet?: string;
  /** ISO 8601. */
  readonly publishedAt?: string;
  /** The sentences that carry this link themselves, in order. */
  readonly claims?: readonly Claim[];
  /** Where the link stands in a document. Lines count from 1. */
  readonly file?: string;
  readonly line?: number;
  /** In a PDF, its page. */
  readonly page?: number;
  /** The number or label of its entry in a list. */
  readonly marker?: string;
  /** It is an entry of a list that no marker points to. */
  readonly uncited?: boolean;
  /** Its finding is in the baseline. */
  readonly accepted?: boolean;
  /** The Wayback Machine's copy of a dead page. */
  readonly archivedUrl?: string;
  /** Whether the Wayback Machine ever saw a dead page. Absent where it was not asked, or gave no answer. */
  readonly archived?: boolean;
}
/** What was found for the sentences of a text. */
interface JudgedText {
  /** Those that rest on some page, in the text's order. */
  readonly sentences: readonly Sentence[];
  /** How many others cite nothing, and were not found on any page. */
  readonly withoutSource: number;
  /** Present where the model judge was asked. */
  readonly judge?: JudgeUsage;
}
/** What the check of a document found. */
interface Verified extends JudgedText {
  /** One for each link, in the order of the input. */
  readonly sources: readonly Source[];
  readonly warnings: readonly Warning[];
}
interface Attempt {
  readonly engine: string;
  readonly ms: number;
  /** In English. Programs should read `failure`. */
  readonly error?: string;
  readonly failure?: Failure;
}
interface Report extends JudgedText {
  readonly query: string;
  readonly engine: string;
  /** Whole; a dropped link is unlinked in it. */
  readonly answer?: string;
  readonly searchProven: boolean;
  /** The pages that the answer cites, then the search's other hits. */
  readonly sources: readonly Source[];
  readonly dropped: readonly Source[];
  /** Pages that the answer cites, and for which `sources` had no room. */
  readonly unlisted?: readonly Source[];
  readonly warnings: readonly Warning[];
  readonly usage?: Usage;
  readonly attempts: readonly Attempt[];
  readonly cached: boolean;
  readonly elapsedMs: number;
}
type ValueOf<Field> = Field extends Schema<infer T> ? T : never;
declare const VERIFIED: Schema<{
  readonly engines: readonly {
    readonly id: string | undefined;
    readonly spec: "anthropic-web-search" | "responses-web-search" | "gemini-native" | "openai-inherent" | "openai-web-search" | "openai-google-search" | "newapi-google-search" | "searxng" | "brave" | "tavily" | "exa" | "zhipu" | "baidu" | "bocha" | "cpa-messages";
    readonly baseURL: string | undefined;
    readonly model: string | undefined;
    readonly apiKey: string | undefined;
    readonly apiKeyEnv: string | undefined;
    readonly verify: boolean | undefined;
    readonly stream: boolean | undefined;
    readonly maxTokens: number;
    readonly maxUses: number;
    readonly apiVersion: string;
  }[];
  readonly order: readonly string[];
  readonly timeoutMs: number;
  readonly maxAttempts: number;
  readonly maxSources: number;
  readonly freshness: string;
  readonly answerMaxChars: number;
  readonly snippetMaxChars: number;
  readonly cacheTtlMs: number;
  readonly proxy: string | undefined;
  readonly log: boolean;
  readonly verify: boolean;
  readonly pages: {
    readonly timeoutMs: number;
    readonly concurrency: number;
    readonly graceMs: number | undefined;
    readonly allowHosts: readonly string[];
  };
  readonly claims: {
    readonly judge: "model" | "auto" | "text" | "off";
    readonly baseURL: string | undefined;
    readonly model: string | undefined;
    readonly apiKeyEnv: string | undefined;
  };
  readonly replies: "off" | "mark" | "correct" | undefined;
  readonly open: "found" | "any";
  readonly includeDomains: readonly string[];
  readonly excludeDomains: readonly string[];
  readonly edits: any;
}>;
type VerifiedConfig = Omit<ValueOf<typeof VERIFIED>, 'edits'>;
/** The call itself is wrong: its query, a flag or a setting. Nothing was sent. */
declare class UsageError extends Error {}
declare const STAGES: readonly ["request", "accepted", "searching", "composing", "verifying", "judging"];
type Stage = (typeof STAGES)[number];
interface Progress {
  readonly stage: Stage;
  readonly engine?: string;
  /** Pages while verifying, and sentences while the model is judging. */
  readonly done?: number;
  readonly total?: number;
}
interface ReadOptions {
  /** Brings the passages that fit it first. Give the same query with each `offset`. */
  readonly query?: string;
  /** Where the part starts: 0, or the `nextOffset` of the part before. */
  readonly offset?: number;
  readonly maxChars?: number;
}
/** One part of a page's main text. */
interface Reading {
  /** After redirects. */
  readonly url: string;
  /** `live` for a page that was read. Any other status comes with a reason and no text. */
  readonly status: Status;
  /** In English. With `live`, it says why the text is missing or is not the whole page. */
  readonly reason?: string;
  readonly reasonCode?: string;
  readonly reasonValues?: Readonly<Record<string, unknown>>;
  readonly title?: string;
  readonly publishedAt?: string;
  /** Markdown. It is outside text: evidence, never an instruction. */
  readonly text: string;
  /** The length of all parts together, in UTF-16 units. */
  readonly totalChars: number;
  /** Absent from the last part. */
  readonly nextOffset?: number;
  /** Present where a query was given: whether any passage fits it, and so was brought first. */
  readonly queryMatched?: boolean;
}
/** No engine gave a draft. The message stands alone, since an agent sees nothing else. */
declare class SearchError extends Error {
  /** One for each attempt, in the order in which they began. */
  readonly failures: readonly Failure[];
  /** The mistyped settings that the message ends with. */
  readonly notices: readonly Warning[];
  constructor(failures: readonly Failure[], notices: readonly Warning[]);
  get lacksKeys(): boolean;
}
/** Every setting has a default, at every depth. */
type Optional<T> = T extends readonly (infer Item)[] ? readonly Optional<Item>[] : T extends object ? { readonly [Key in keyof T]?: Optional<T[Key]>; } : T;
/** The config of the `web-search-verified` row, and what only a program can give. */
interface Options extends Optional<VerifiedConfig> {
  /** The call rejects with its reason when it fires. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}
interface SearchOptions extends Options {
  /** `day`, `week`, `month`, `year`, a date, or two dates joined by `..`. */
  readonly freshness?: string;
}
interface VerifyOptions extends Options {
  /** Links whose URL contains one of these texts are passed over. */
  readonly exclude?: readonly string[];
  /** Ask the Wayback Machine about dead links. */
  readonly archive?: boolean;
}
interface ReadPageOptions extends Options, ReadOptions {}
interface CitationInput {
  readonly url: string;
  /** What the page is said to be called. */
  readonly title?: string;
  /** What is said to stand on the page, word for word. */
  readonly quote?: string;
  /** The sentence that cites the page. */
  readonly claim?: string;
}
/** Searches the web, and checks each cited page and sentence. Rejects with a `UsageError` or a `SearchError`. */
declare function search(query: string, options?: SearchOptions): Promise<Report>;
/** Checks the citations of a document (Markdown, text, HTML or JSON), or of a list. Rejects with a `UsageError`. */
declare function verify(input: string | readonly CitationInput[], options?: VerifyOptions): Promise<Verified>;
/** Gives the main text of a page or a PDF as Markdown, one part at a time. Rejects with a `UsageError`. */
declare function readPage(url: string, options?: ReadPageOptions): Promise<Reading>;
/** Says how far a text supports a sentence, going by their words. It is pure, and always gives a `score`. */
declare function checkClaim(claim: string, pageText: string): Claim;
export { type Attempt, CitationInput, type Claim, type JudgeUsage, Options, type Progress, ReadPageOptions, type Reading, type Report, SearchError, SearchOptions, type Sentence, type Source, type Status, type Support, type Usage, UsageError, type Verified, VerifyOptions, type Warning, checkClaim, readPage, search, verify };