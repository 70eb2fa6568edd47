// The `process` that the browser builds of Node's modules see. See scripts/sandboxPlugin.ts.
module.exports = {
  env: {},
  cwd: () => '/',
  nextTick: (callback, ...values) => void Promise.resolve().then(() => callback(...values)),
};
