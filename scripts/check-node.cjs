// In old JavaScript, since it must explain itself on any Node. On one that Vite excludes, npm would
// leave out the build's native parts without a word.
const ranges = require('../package.json').engines.node.split(' || ');
const [major, minor] = process.versions.node.split('.').map(Number);

/** @type {(range: string) => boolean} */
function allows(range) {
  const [first, least] = range.replace(/^\D+/, '').split('.').map(Number);
  return major === first ? minor >= least : major > first && range.startsWith('>=');
}

if (!ranges.some(allows)) {
  const choices = ranges.map((range) =>
    range.replace(/^\^((\d+)\.\d+)/, '$1 or a later $2').replace(/^>=(.*)/, '$1 or later'),
  );
  console.error(
    `Deckstep needs Node ${choices.join(', or else ')}. This is Node ${process.versions.node}.`,
  );
  process.exit(1);
}
