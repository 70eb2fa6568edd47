import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, expect, test, vi } from 'vitest';
import { speak } from '../../src/core/messages/t';
import { StepField } from '../../src/player/transport/StepField';
import { Tabs } from '../../src/ui/Tabs';

afterEach(() => speak('en', {}));

test('the step’s field stays in its sentence as the length of the run shows', () => {
  const { rerender } = render(<StepField step={3} />);
  const field = screen.getByRole('textbox', { name: 'Go to step' });
  rerender(<StepField step={3} lastStep={1200} />);
  expect(field.closest('label')).toHaveTextContent('Step of 1,200');
  expect(field).toBeInTheDocument();
});

test.each([
  ['en', 'b'],
  ['ar', 'c'],
])('the right arrow follows the tabs of a page in %s', async (locale, reached) => {
  speak(locale, {});
  const onSelect = vi.fn();
  const tabs = ['a', 'b', 'c'].map((id) => ({ id, label: id }));
  render(<Tabs label="Views" tabs={tabs} selected="a" onSelect={onSelect} />);
  await userEvent.keyboard('{Tab}{ArrowRight}');
  expect(onSelect).toHaveBeenCalledWith(reached);
});
