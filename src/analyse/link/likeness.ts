/**
 * How a cited title or quote compares with a page.
 * - `match`: the page has it.
 * - `unsure`: the page has something like it.
 * - `altered`: the page has it with another figure, name or negation, or with the parties the other way round.
 * - `differs`: the page has nothing like it.
 * - `nothing`: the citation or the page gives nothing to compare.
 */
export type Likeness = 'match' | 'unsure' | 'altered' | 'differs' | 'nothing'
