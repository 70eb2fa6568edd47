export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

export async function centerOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const STEPS = [1, 2, 3, 4, 5, 6].map((step) => step / 6);

const along = (from, to) =>
  STEPS.map((share) => ({
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share,
  }));

/** A mouse or a real finger, whose drag scrolls the page unless the app stops it. */
export async function handOn(page, touch) {
  const devtools = await page.context().newCDPSession(page);
  const finger = (type, ...touchPoints) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  return {
    tap: ({ x, y }) => (touch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y)),
    async drag(from, to, beforeDrop) {
      if (touch) {
        await finger('touchStart', from);
        for (const point of along(from, to)) await finger('touchMove', point);
        await beforeDrop?.();
        await finger('touchEnd');
      } else {
        await page.mouse.move(from.x, from.y);
        await page.mouse.down();
        await page.mouse.move(to.x, to.y, { steps: STEPS.length });
        await beforeDrop?.();
        await page.mouse.up();
      }
    },
  };
}

/** Opens a link with the page's clock stopped, so that time passes only by `page.clock.runFor`. */
export async function openPaused(page, app, link) {
  await page.clock.install({ time: 0 });
  await app.open(link);
  await app.narration.waitFor();
  await page.clock.pauseAt(3_600_000);
}
