import fc from 'fast-check';

fc.configureGlobal({ seed: 360360, numRuns: 200 });
