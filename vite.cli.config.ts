import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  // Installed copies have no development dependencies, so what it uses of them is bundled.
  ssr: { noExternal: true, external: ['@polka/compression', 'commander', 'sirv'] },
  build: {
    ssr: 'src/cli/deckstep.ts',
    outDir: 'dist/cli',
    target: 'node20',
    // What the page loads on demand stays in the one file.
    rolldownOptions: { output: { codeSplitting: false } },
  },
});
