import { Component, type ReactNode } from "react";
import { Notice } from "../components/Notice.tsx";
import { messageOf } from "../format.ts";

/** Keeps a view's failure inside that view, so that trained models stay within reach in the others. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { message?: string }> {
  override state: { message?: string } = {};

  static getDerivedStateFromError(error: unknown) {
    return { message: messageOf(error) };
  }

  override render() {
    return this.state.message ? <Notice tone="error">{this.state.message}</Notice> : this.props.children;
  }
}
