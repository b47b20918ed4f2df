/** Every colour is one of the host's tokens, so these parts follow its theme. Sizes are those of its own rows. */
export const VERDICT_STYLES = `
.wsv-badge {
  display: inline-block; padding: 1px 6px; border-radius: 4px; font-size: 12px; line-height: 18px; white-space: nowrap;
  --tone: var(--dsw-alias-label-tertiary);
  color: color-mix(in srgb, var(--tone) 72%, var(--dsw-alias-label-primary));
  background: color-mix(in srgb, var(--tone) 13%, transparent)
}
.wsv-badge[data-tone=good] { --tone: var(--dsw-alias-state-success-primary) }
.wsv-badge[data-tone=plain] { --tone: var(--dsw-alias-state-business-primary) }
.wsv-badge[data-tone=warning] { --tone: var(--dsw-alias-state-warn-label) }
.wsv-badge[data-tone=bad] { --tone: var(--dsw-alias-state-error-primary) }
.wsv-tally { display: inline-flex; flex-wrap: wrap; gap: 4px }

.wsv-row [data-disclosure-row] { height: auto; min-height: 24px }
.wsv-row .wsv-row-title { font-weight: 400; white-space: nowrap }
.wsv-row .wsv-tally { margin-left: 8px }
.wsv-row-summary {
  flex: 1 0 7em; min-width: 0; max-width: max-content; overflow: hidden; text-overflow: ellipsis; white-space: nowrap;
  font-size: 14px; line-height: 24px; color: var(--dsw-alias-label-tertiary)
}
.wsv-row-summary::before { content: '·'; margin: 0 7px; color: var(--dsw-alias-label-caption) }
.wsv-plain-row { display: flex; align-items: center; width: 100%; padding: 0; border: 0; background: none; font: inherit; color: inherit; cursor: pointer }
.wsv-row .wsv-verdicts { margin: 4px 0 4px 4px }
.wsv-inspect {
  align-self: flex-start; margin: 4px 0 2px 4px; padding: 2px 8px; font-size: 11px; line-height: 16px; cursor: pointer; opacity: 0;
  border: 1px solid var(--dsw-alias-border-l2); border-radius: 999px; color: var(--dsw-alias-label-secondary); background: none
}
.wsv-row:hover .wsv-inspect, .wsv-inspect:focus-visible { opacity: 1 }
.wsv-dock { padding: 0 20px; position: relative }
.wsv-dock .wsv-verdicts { max-height: 30vh; overflow: auto }

.wsv-verdicts {
  display: flex; flex-direction: column; gap: 12px; padding: 12px 14px; border-radius: 12px; box-sizing: border-box;
  font-size: 13px; line-height: 20px; overflow-wrap: anywhere; text-align: left; container-type: inline-size;
  color: var(--dsw-alias-label-primary); background: var(--dsw-alias-markdown-code-block)
}
.wsv-verdicts :is(h4, h5, p, ul, dl, dd, blockquote) { margin: 0 }
.wsv-verdicts :is(section, ul) { display: flex; flex-direction: column; gap: 10px; padding: 0; list-style: none }
.wsv-verdicts section + section { padding-top: 12px; border-top: 1px solid var(--dsw-alias-border-l2) }
.wsv-verdicts .wsv-query { font-size: 14px; line-height: 22px; font-weight: 500; color: inherit }
.wsv-verdicts h5 { font-size: 12px; font-weight: 500; color: var(--dsw-alias-label-secondary) }
.wsv-verdicts a { color: var(--dsw-alias-state-business-primary); text-decoration: none }
.wsv-verdicts a:hover { text-decoration: underline }
.wsv-verdicts a:focus-visible, .wsv-mark:focus-visible { outline: 2px solid var(--dsw-alias-state-business-primary); outline-offset: 1px }
.wsv-verdicts s, .wsv-snippet, .wsv-quote { color: var(--dsw-alias-label-secondary) }
.wsv-text { white-space: pre-wrap; max-height: 320px; overflow: auto }
.wsv-aside, .wsv-titles dt { font-size: 12px; color: var(--dsw-alias-label-tertiary) }
.wsv-caution { color: color-mix(in srgb, var(--dsw-alias-state-warn-label) 80%, var(--dsw-alias-label-primary)) }
.wsv-fault { color: var(--dsw-alias-state-error-primary); white-space: pre-wrap }
.wsv-lines { display: flex; flex-direction: column; gap: 2px; min-width: 0 }
.wsv-judged { display: grid; grid-template-columns: minmax(96px, max-content) 1fr; gap: 10px; align-items: start }
.wsv-judged > .wsv-badge { text-align: center }
@container (max-width: 440px) { .wsv-judged { grid-template-columns: 1fr; gap: 4px } .wsv-judged > .wsv-badge { justify-self: start } }
.wsv-legend { padding-top: 10px; border-top: 1px solid var(--dsw-alias-border-l2) }
.wsv-verdicts .wsv-legend { gap: 4px }
.wsv-answer { display: flex; flex-direction: column; gap: 6px; max-height: 320px; overflow: auto }
.wsv-answer p { white-space: pre-wrap }
.wsv-verdicts .wsv-answer :is(ul, ol) { display: block; margin: 0; padding-left: 22px; list-style: revert }
.wsv-answer table { border-collapse: collapse; align-self: flex-start }
.wsv-answer :is(th, td) { padding: 2px 8px; text-align: left; overflow-wrap: normal; border: 1px solid var(--dsw-alias-border-l2) }
.wsv-titles { display: grid; grid-template-columns: max-content 1fr; column-gap: 8px }
.wsv-claim { margin-top: 2px }
.wsv-quote { padding-left: 8px; white-space: pre-line; border-left: 2px solid var(--dsw-alias-border-l3) }
.wsv-cited { display: flex; flex-wrap: wrap; column-gap: 8px; align-items: last baseline; font-size: 12px }
.wsv-open-links { display: flex; align-items: center; justify-content: space-between; flex-wrap: wrap; gap: 6px 12px }
.wsv-open-links button { flex: none }

.wsv-mark {
  display: inline-flex; flex-wrap: wrap; align-items: center; gap: 2px 6px; max-width: 100%; min-height: 28px; padding: 0 8px; border: 0; border-radius: 14px;
  font: inherit; font-size: 13px; white-space: nowrap; cursor: pointer; background: none; color: var(--dsw-alias-label-tertiary)
}
.wsv-mark:is(:hover, [aria-expanded=true]) { background: var(--dsw-alias-interactive-bg-hover) }
/* The host's row of actions is one line high. With our mark in it, it may wrap, and the panel takes a line of its own. */
div:has(> [data-slot] > .wsv-mark) { height: auto; min-height: 28px; flex-wrap: wrap; row-gap: 6px }
.wsv-mark-panel { order: 1; flex: 0 0 calc(100% - 6px); margin-left: 6px }
.wsv-progress { display: flex; align-items: center; justify-content: center; gap: 6px; margin: 0 0 6px }
/* The reply before our row is the one that was rejected. */
[data-chat-flow-kind=assistant-step]:has(+ * .wsv-sent-back) {
  padding-left: 12px; opacity: .55; border-left: 3px solid var(--dsw-alias-state-error-primary)
}
.wsv-sent-back [data-disclosure-row] { flex-wrap: wrap }

.wsv-try-stages { display: flex; flex-wrap: wrap; gap: 4px 14px; font-size: 12px; color: var(--dsw-alias-label-secondary) }
.wsv-try-stages > span { display: flex; align-items: center; gap: 6px }
`
