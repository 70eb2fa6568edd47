import '../ui/theme.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Boundary } from '../ui/Boundary';
import { App } from './App';
import { guardDoubleClicks } from './doubleClicks';
import { createRouter } from './router';

// In a browser that is too old, boot.js has removed the root. Otherwise the first render replaces
// the splash screen.
const root = document.getElementById('root');
if (root) {
  guardDoubleClicks();
  const router = createRouter();
  void router.ready.then(() =>
    createRoot(root).render(
      <StrictMode>
        <Boundary>
          <App router={router} />
        </Boundary>
      </StrictMode>,
    ),
  );
}
