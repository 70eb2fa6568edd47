import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  build: {
    ssr: 'src/cli/deckstep.ts',
    outDir: 'dist/cli',
    target: 'node20',
  },
});
