import { Component, type ReactNode } from 'react';
import { t } from '../core/messages/t';
import { Trouble } from './Trouble';

interface BoundaryProps {
  /** A new value gives the children another try. */
  resetOn?: unknown;
  children: ReactNode;
}

interface BoundaryState {
  error?: Error;
}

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
      <Trouble onRetry={() => this.setState({ error: undefined })}>
        {t('This part stopped with an error: {error}. Your link is intact.', {
          error: this.state.error.message,
        })}
      </Trouble>
    );
  }
}
