import type { Format } from './formats.ts'

declare global {
  namespace Schemastery {
    interface Meta {
      /** The form that a text setting is held to. It is ours, and the host never sees it. */
      format?: Format
    }
  }
}
