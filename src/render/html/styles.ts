/** Each tone sets `--tone` for its text and lines, and `--wash` for a background. All pairs keep a contrast of 4.5. */
const COLOURS = `
:root {
  color-scheme: light dark;
  --ground: #f6f6f3; --paper: #fff; --ink: #1d2125; --faint: #5c646d; --rule: #dedfda; --link: #1558b0;
  --good: #17703c; --good-wash: #e4f4e9; --doubt: #7d5800; --doubt-wash: #fcf2d0;
  --weak: #a03f00; --weak-wash: #ffe9d6; --bad: #b3202c; --bad-wash: #fde5e6; --none-wash: #ecedea;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --ground: #14171a; --paper: #1d2125; --ink: #e4e6e8; --faint: #a0a8b1; --rule: #363c43; --link: #8ab8ff;
    --good: #74d398; --good-wash: #173424; --doubt: #e9c55c; --doubt-wash: #3a3012;
    --weak: #ffab70; --weak-wash: #432813; --bad: #ff969c; --bad-wash: #481e22; --none-wash: #2b3036;
  }
}
.good { --tone: var(--good); --wash: var(--good-wash) }
.doubt { --tone: var(--doubt); --wash: var(--doubt-wash) }
.weak { --tone: var(--weak); --wash: var(--weak-wash) }
.bad { --tone: var(--bad); --wash: var(--bad-wash) }
.none { --tone: var(--faint); --wash: var(--none-wash) }
`

const PAGE = `
* { box-sizing: border-box }
body {
  max-width: 70rem; margin: 0 auto; padding: 2rem clamp(.75rem, 3vw, 2rem) 4rem;
  background: var(--ground); color: var(--ink); overflow-wrap: anywhere;
  font: 1rem/1.6 -apple-system, "Segoe UI", Roboto, Arial,
    "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif;
}
a { color: var(--link); text-decoration-thickness: 1px; text-underline-offset: .15em }
header p { margin: 0 }
h1 { margin: 0 0 .5rem; font-size: 1.75rem; line-height: 1.25 }
h2 { margin: 2rem 0 .6rem; font-size: 1.1rem }
.label { color: var(--faint); font-size: .85rem; font-weight: 400 }
.row { display: block }
.row + .row, .row + .passage, .passage + .row { margin-top: .3rem }
.tag {
  padding: .05em .5em; border: 1px solid transparent; border-radius: 1em; background: var(--wash); color: var(--tone);
  font: inherit; font-size: .78rem; font-weight: 600; font-style: normal; line-height: 1.4; white-space: nowrap;
}
.sentence { font-weight: 600 }
.passage { display: block; margin-top: .3rem; padding-left: .7rem; border-left: 2px solid var(--rule) }
.passage .label { display: block; font-size: .78rem }
.page { font-size: .9rem }
`

const SUMMARY = `
.headline { display: flex; gap: .55rem; align-items: center; color: var(--tone); font-size: 1.2rem; font-weight: 650 }
.judge { margin-top: .5rem }
.gaps { margin: .2rem 0 0; font-weight: 550 }
.headline span {
  flex: none; width: 1.6em; border: 1.5px solid; border-radius: 50%; background: var(--wash);
  font-size: .9rem; line-height: calc(1.6em - 3px); text-align: center;
}
.totals { display: flex; flex-wrap: wrap; gap: .75rem; margin-top: 1rem }
.tally, .problems ol, .sources ul, article {
  border: 1px solid var(--rule); border-radius: .6rem; background: var(--paper);
}
.tally { flex: 1 1 18rem; padding: .75rem 1rem }
.tally p { display: flex; justify-content: space-between }
.tally ul {
  display: flex; flex-wrap: wrap; gap: .2rem .9rem; margin: 0; padding: 0; list-style: none; font-size: .9rem;
}
.bar { display: flex; gap: 2px; height: .5rem; margin: .4rem 0 .6rem }
.bar i { min-width: 4px; border-radius: 2px; background: var(--tone) }
.warnings { margin: .75rem 0 0; padding: .6rem 1rem .6rem 2rem; border-radius: .6rem; background: var(--doubt-wash) }
.problems ol, .sources ul { margin: 0; padding: 0; list-style: none }
.problems li, .sources li {
  display: grid; grid-template-columns: 8.5rem minmax(0, 1fr); gap: .3rem 1rem; padding: .75rem 1rem;
}
.problems li + li, .sources li + li { border-top: 1px solid var(--rule) }
.sources li { padding-block: .45rem; align-items: baseline; justify-items: start }
.where {
  display: flex; flex-wrap: wrap; gap: .15rem .5rem; align-content: start; align-items: baseline; font-size: .85rem;
}
.where .tag { margin: .2rem 100% 0 0 }
.narrow { display: block; margin-top: 1rem; cursor: pointer }
body:has(.narrow :checked) :is(.sources, section.accepted),
body:has(.narrow :checked) article :is(p, li, blockquote, pre, hr, .scroll, tr:has(td)):not(:has(.open)) { display: none }
.legend { display: grid; grid-template-columns: max-content 1fr; gap: .3rem 1rem; font-size: .9rem }
.legend dd { margin: 0 }
@media (max-width: 36rem) {
  .problems li, .sources li { grid-template-columns: minmax(0, 1fr) }
  .where .tag { margin: 0 }
}
`

const DOCUMENT = `
.hint { margin: -.5rem 0 .6rem }
article { display: flow-root; padding: .5rem clamp(.9rem, 3vw, 2.25rem) 1.25rem; line-height: 1.8; counter-reset: mark }
article h3 { font-size: 1.5rem }
article h4 { font-size: 1.2rem }
article :is(h5, h6) { font-size: 1rem }
article :is(h3, h4, h5, h6) { margin: 1.3em 0 .4em; line-height: 1.3 }
article li > p { margin: .2em 0 }
article hr { border: 0; border-top: 1px solid var(--rule) }
blockquote { margin: 1em 0; padding-left: 1rem; border-left: 3px solid var(--rule) }
pre, code { border-radius: .3rem; background: var(--ground); font-size: .88em }
pre { padding: .75rem 1rem; line-height: 1.5; white-space: pre-wrap }
.scroll { overflow-x: auto; margin: 1em 0 }
table { border-collapse: collapse; font-size: .92rem; line-height: 1.6; overflow-wrap: break-word }
th, td { min-width: 4em; padding: .35rem .7rem; border: 1px solid var(--rule); text-align: left; vertical-align: top }
th { background: var(--ground) }
mark { background: none; color: inherit; text-decoration: underline 1px var(--tone); text-underline-offset: .28em }
mark.doubt { text-decoration-style: dotted; text-decoration-thickness: 2px }
mark.weak { background: var(--wash); text-decoration-style: dashed }
mark.bad { background: var(--wash); text-decoration-style: wavy }
mark.none { text-decoration-line: none }
mark a { text-decoration: none }
.marker { font-size: .75em; vertical-align: .35em; line-height: 1; text-decoration: none }
.marker::before { content: "\\2060" }
sup { line-height: 1 }
sup .marker { font-size: 1em; vertical-align: baseline }
article .tag { margin-inline: .25em; scroll-margin: 40vh }
.number { margin-right: .3em; color: var(--faint); font-size: .78rem; font-weight: 400; white-space: nowrap }
button.tag { min-width: 1.6em; padding-inline: .4em; cursor: pointer }
button.tag:is(:hover, :focus-visible) { border-color: var(--tone) }
button.tag:target { outline: 2px solid var(--tone); outline-offset: 2px }
`

const NOTES = `
.margin {
  display: block; margin: .4rem 0 .6rem; padding: .5rem .7rem; border-left: 3px solid var(--tone); border-radius: .2rem;
  background: var(--ground); font-size: .85rem; font-weight: 400; font-style: normal; line-height: 1.5;
}
.margin > .tag { display: none; margin: 0 0 .2rem }
.margin .passage { margin: 0; padding: 0; border: 0 }
.margin .page { font-size: inherit }
@media screen and (min-width: 62rem) {
  article:has(p .margin) { padding-right: 21rem }
  p .margin { float: right; clear: right; width: 18rem; margin: .2rem -20rem .4rem 0 }
  p .margin > .tag { display: table }
}
.note { padding: .8rem 1rem; color: var(--ink); font-size: .92rem; line-height: 1.55 }
@media screen {
  @supports selector(:popover-open) { .notes h2 { display: none } }
  .note {
    width: min(32rem, 100vw - 1.5rem); max-height: 80vh; border: 1px solid var(--rule);
    border-top: 3px solid var(--tone);
    border-radius: .5rem; background: var(--paper); box-shadow: 0 .5rem 2rem #0004;
  }
  @supports (position-area: bottom) {
    @media (min-width: 36rem) {
      .note { inset: auto; margin: .4rem; position-area: bottom span-all; position-try-fallbacks: flip-block }
    }
  }
}
@media (forced-colors: active) { .bar i { background: CanvasText } }
`

/** On paper nothing opens, so the passages follow the document as numbered notes. */
const PRINT = `
@media print {
  html { font-size: 10.5pt }
  body { max-width: none; padding: 0; background: none }
  article { padding: 0; border: 0 }
  h2, h3, h4, h5, h6 { break-after: avoid }
  .tally, .problems li, .sources li, .note, .margin, .about, tr { break-inside: avoid }
  .hint, .screen, .narrow:not(:has(:checked)), .notes:not(:has(.numbered)) { display: none }
  .tag { border-color: var(--tone) }
  .bar i { print-color-adjust: exact }
  .scroll { overflow: visible }
  table { font-size: .78rem }
  th, td { min-width: 0; padding: .2rem .3rem }
  td :is(a, .margin) { overflow-wrap: anywhere }
  td .tag { white-space: normal }
  body:has(.narrow :checked) .notes, body:has(.narrow :checked) button.numbered::after { display: none }
  button.numbered::after { counter-increment: mark; content: " " counter(mark) }
  .notes { counter-reset: note }
  .note { display: none }
  .note.numbered {
    display: block; position: relative; inset: auto; width: auto; margin: 0; padding: .4rem 0 .4rem 2.2rem;
    overflow: visible; border: 0; border-top: 1px solid var(--rule); background: none;
  }
  .note.numbered::before {
    position: absolute; left: 0; counter-increment: note; content: counter(note); font-weight: 600;
  }
}
`

export const STYLES = [COLOURS, PAGE, SUMMARY, DOCUMENT, NOTES, PRINT].join('')
