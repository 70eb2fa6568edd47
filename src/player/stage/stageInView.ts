/** Scrolls to the stage if most of it is out of view, so that a change is seen as it is made. */
export function bringStageIntoView(): void {
  const stage = document.querySelector('[data-stage]');
  if (!stage) return;
  const { top, bottom, height } = stage.getBoundingClientRect();
  if (Math.min(bottom, innerHeight) - Math.max(top, 0) >= height * 0.75) return;
  const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
  stage.scrollIntoView({ block: 'nearest', behavior: still ? 'instant' : 'smooth' });
}
