/** A slower refresh reloads a page that is there to be read. */
const MAX_REFRESH_SECONDS = 10
/** A script that only forwards is short, and so is the address. */
const MAX_FORWARD_CHARS = 4096

const REFRESH = /^\s*([\d.]+)\s*[;,]\s*(?:url\s*=\s*)?["']?([^"']+)/i
/** `location = "…"`, `location.href = "…"`, `location.replace("…")` or `location.assign("…")`. */
const SETS_LOCATION =
  /(?:(?:window|document|self|top)\.){0,2}location(?:(?:\.href)?\s{0,9}=|\.(?:replace|assign)\()\s{0,9}(["'])([^"'\n]+)\1\s{0,9}\)?/

/** Finds where a page sends a browser on to, without running its scripts. */
export class ForwardFinder {
  #refresh: string | undefined
  #noscriptRefresh: string | undefined
  #scriptTarget: string | undefined
  #scriptOnlyForwards = false

  noteRefresh(content: string, inNoscript: boolean): void {
    const [, delay, target] = REFRESH.exec(content.slice(0, MAX_FORWARD_CHARS)) ?? []
    if (!target || !(Number(delay) <= MAX_REFRESH_SECONDS)) return
    if (inNoscript) this.#noscriptRefresh ??= target.trim()
    else this.#refresh ??= target.trim()
  }

  noteScript(script: string): void {
    if (this.#scriptTarget || script.length > MAX_FORWARD_CHARS) return
    const [statement, , target] = SETS_LOCATION.exec(script) ?? []
    if (!statement || !target) return
    this.#scriptTarget = target.replaceAll('\\/', '/')
    this.#scriptOnlyForwards = /^[\s;]*$/.test(script.replace(statement, ''))
  }

  /**
   * A script may forward only some visitors, and a refresh in `<noscript>` often leads to a notice about scripts.
   * So a script counts when it does nothing else, or when that refresh agrees with it.
   */
  target(): string | undefined {
    const isForEveryone = this.#scriptOnlyForwards || this.#scriptTarget === this.#noscriptRefresh
    return this.#refresh ?? (isForEveryone ? this.#scriptTarget : undefined)
  }
}
