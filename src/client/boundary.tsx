import { Component, type ReactNode } from 'react'

interface BoundaryProps {
  readonly children: ReactNode
  readonly fallback: string
}

/** Keeps a failure to draw to the one part that it happens in. The host would remove every card of that kind. */
export class Boundary extends Component<BoundaryProps, { failed: boolean }> {
  override state = { failed: false }

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true }
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children
    return (
      <p className="wsv-aside" role="alert">
        {this.props.fallback}
      </p>
    )
  }
}
