// What sites call the parts of their pages, in class names and ids. Each row has an example that a test runs.

/**
 * - `furniture`: the site's frame, the same on every page.
 * - `extra`: belongs to this page, but not to its text.
 * - `comments`: an extra under an article, and the text itself in a forum.
 * - `body`: says that it holds the text.
 * - `specifications`: a product's data, which belongs to the text wherever it stands.
 */
export type NamedPart = 'furniture' | 'extra' | 'comments' | 'body' | 'specifications'

interface PartName {
  readonly part: NamedPart
  /** Tested on one name, in lower case with hyphens: `shareBar` and `share_bar` are both `share-bar`. */
  readonly pattern: RegExp
  readonly example: string
}

/** Matches any of the alternatives as a whole word of a name. */
export function word(alternatives: string): RegExp {
  return new RegExp(`(?:^|-)(?:${alternatives})(?:-|$)`)
}

/** Names that describe an element's state or subject, so that their words say nothing of its part. */
export const DESCRIPTIVE_NAME =
  /^(?:has|with|no|not|is|tag|category|author|format|topic)-(?!(?:bio|box|info|list|card))|[:[(]|-(?:with|has|no)-/

/** The first row that matches decides. */
export const PART_NAMES: readonly PartName[] = [
  { part: 'furniture', pattern: word('nav|navbar|navigation|menu|megamenu|submenu|topbar'), example: 'main-nav' },
  { part: 'furniture', pattern: word('footer|foot|copyright'), example: 'site-footer' },
  { part: 'furniture', pattern: /^(?:site|global|top)-?header$|^masthead$/, example: 'site-header' },
  { part: 'furniture', pattern: word('side-?bar'), example: 'sidebar' },
  { part: 'furniture', pattern: word('breadcrumbs?|crumbs?'), example: 'breadcrumbs' },
  { part: 'furniture', pattern: word('cookies?|consent|gdpr|onetrust'), example: 'cookie-banner' },
  { part: 'furniture', pattern: word('related|relatedposts|recommend(?:ed|ations?|s)?'), example: 'related-posts' },
  { part: 'furniture', pattern: word('share|sharing|sharedaddy|newsletter'), example: 'shareBar' },
  { part: 'comments', pattern: word('comments?|commentlist|disqus|respond'), example: 'comments-area' },
  {
    part: 'specifications',
    pattern: word('specs|specifications?|spec-(?:table|sheet|list)|product-attributes'),
    example: 'tech-specs',
  },
  { part: 'extra', pattern: word('social|follow|subscribe|subscription|signup|login'), example: 'social-links' },
  { part: 'extra', pattern: word('ads?|advert|advertisement|sponsored|promo|cta'), example: 'ad-slot' },
  { part: 'extra', pattern: word('modal|popup|popover|drawer|overlay|tooltip|dropdown'), example: 'modal' },
  { part: 'extra', pattern: word('author|byline|bio|meta|tags|signature'), example: 'author-bio' },
  { part: 'extra', pattern: word('toc|table-of-contents|pagination|pager|(?<!code-)toolbar|actions'), example: 'toc' },
  { part: 'extra', pattern: word('popular|trending|hot|read-?next|more-stories'), example: 'most-popular' },
  { part: 'extra', pattern: word('caption|credits?|disclaimer|disclosure'), example: 'wp-caption-text' },
  { part: 'extra', pattern: word('filters?|facets?|reviews'), example: 'product-filters' },
  { part: 'extra', pattern: /^(?:sr-only|visually-?hidden|screen-reader-text|noprint)$/, example: 'sr-only' },
  {
    part: 'body',
    pattern: word('(?:article|entry|post|story|blog|news|rich-media)-?(?:body|content|text)'),
    example: 'entry-content',
  },
]
