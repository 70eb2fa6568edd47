import '@testing-library/jest-dom/vitest';
import { cleanup } from '@testing-library/react';
import { afterEach } from 'vitest';

afterEach(cleanup);

// happy-dom has no popovers, so a menu's items are always there to click.
HTMLElement.prototype.hidePopover = () => {};
