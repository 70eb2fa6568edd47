import { Component, type ReactNode } from 'react';
import { t } from '../core/messages/t';
import { frameAdvice, isFrameError } from './frameError';
import { ErrorMessage } from './Status';

interface BoundaryProps {
  /** When this value changes, the error is cleared and the children render again. */
  resetOn?: unknown;
  children: ReactNode;
}

interface BoundaryState {
  error?: Error;
}

const explain = (error: Error): string =>
  isFrameError(error)
    ? frameAdvice()
    : t('This part stopped with an error: {error}. Your link is intact.', { error: error.message });

/** Keeps a crash inside one part of the page. */
export class Boundary extends Component<BoundaryProps, BoundaryState> {
  state: BoundaryState & Partial<BoundaryProps> = {};

  static getDerivedStateFromError = (error: Error): BoundaryState => ({ error });

  static getDerivedStateFromProps = (
    { resetOn }: BoundaryProps,
    state: Partial<BoundaryProps>,
  ): object | null => (resetOn === state.resetOn ? null : { resetOn, error: undefined });

  render(): ReactNode {
    if (!this.state.error) return this.props.children;
    return (
      <ErrorMessage onRetry={() => this.setState({ error: undefined })}>
        {explain(this.state.error)}
      </ErrorMessage>
    );
  }
}
