/**
 * All that the sandboxed frame does: it replaces its worker with a new one when asked. It is a text,
 * because the page's policy and the frame's own allow it by its hash. The worker is a classic one,
 * since Chromium starts no module worker from a blob here.
 */
export const FRAME_SCRIPT = `
let worker, url;
onmessage = ({ source, data: { script, files }, ports: [port] }) => {
  if (source !== parent) return;
  worker?.terminate();
  url ??= URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  worker = new Worker(url);
  worker.postMessage({ port, files }, [port]);
};
`;
