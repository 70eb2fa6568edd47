import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  // Installed copies have no development dependencies, so the few functions used go in the bundle.
  ssr: { noExternal: ['d3-array', 'd3-random', 'internmap'] },
  build: {
    ssr: 'src/cli/deckstep.ts',
    outDir: 'dist/cli',
    target: 'node20',
    // What the page loads on demand stays in the one file.
    rolldownOptions: { output: { codeSplitting: false } },
  },
});
