// What a page's JSON-LD says of the page itself, as against the comments, reviews and other articles on it.

export interface LinkedData {
  readonly headline?: string
  readonly published?: string
  /** It describes an article, and not merely a web page. */
  readonly isArticle: boolean
}

type Entity = Readonly<Record<string, unknown>>

const ARTICLE_TYPE = /Article|Posting|Report|Recipe|HowTo|Question|Blog|Review$/
/** An entity with no type is taken for the page. */
const PAGE_TYPE = /Page$|^$/
/** Properties that lead to the page's own subject. Any other leads to something else on it. */
const OWN_PROPERTIES = ['@graph', 'mainEntity']
const MAX_NESTING = 4
const DATE_PUBLISHED = /"datePublished"\s{0,9}:\s{0,9}"([^"]{8,40})"/g

function entitiesIn(value: unknown, depth: number): Entity[] {
  if (typeof value !== 'object' || value === null || depth > MAX_NESTING) return []
  if (Array.isArray(value)) return value.flatMap((each) => entitiesIn(each, depth + 1))
  const entity = value as Entity
  return [entity, ...OWN_PROPERTIES.flatMap((property) => entitiesIn(entity[property], depth + 1))]
}

function textOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined
}

function parse(script: string): unknown {
  try {
    // Sites leave raw line breaks in strings, which JSON forbids.
    return JSON.parse(script.replace(/[\n\r\t]/g, ' '))
  } catch {
    // Templates leave quotes unescaped too. One date in such a script is still the page's own.
    const [first, second] = script.matchAll(DATE_PUBLISHED)
    return first && !second ? { datePublished: first[1] } : undefined
  }
}

export function readLinkedData(script: string): LinkedData[] {
  return entitiesIn(parse(script), 0).flatMap((entity) => {
    const types = [entity['@type']].flat().map((type) => textOf(type) ?? '')
    const isArticle = types.some((type) => ARTICLE_TYPE.test(type))
    if (!isArticle && !types.some((type) => PAGE_TYPE.test(type))) return []
    const published = textOf(entity.datePublished) ?? textOf(entity.dateCreated)
    return [{ headline: textOf(entity.headline), published, isArticle }]
  })
}
