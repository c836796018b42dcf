import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openPage } from './open-page.js';

const screens = { desktop: { width: 1280, height: 860 }, phone: { width: 360, height: 780 } };
const looks = (['desktop', 'phone'] as const).flatMap((screen) =>
  (['light', 'dark'] as const).flatMap((colorScheme) =>
    ['en-GB', 'zh-CN'].map((locale) => ({ screen, colorScheme, locale })),
  ),
);

// SCREENSHOTS=DIR keeps a picture of each. The README's is desktop-light-en-GB.png.
test.each(looks)(
  'fits and is legible: $screen, $colorScheme, $locale',
  async ({ screen, colorScheme, locale }) => {
    const { page } = await openPage(undefined, { viewport: screens[screen], colorScheme, locale });
    if (process.env.SCREENSHOTS)
      await page.screenshot({
        path: join(process.env.SCREENSHOTS, `${screen}-${colorScheme}-${locale}.png`),
      });

    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
      screens[screen].width,
    );
    expect(await page.locator('h2').allTextContents()).toEqual(
      locale === 'zh-CN' ? ['项目认知', '时间线'] : ['Knowledge', 'Timeline'],
    );
    const { background, leastContrast } = await page.evaluate(measureColours);
    expect(background > 0.5).toBe(colorScheme === 'light');
    expect(leastContrast).toBeGreaterThanOrEqual(4.5);
  },
);

/** Luminance and contrast as WCAG defines them. It runs in the page. */
function measureColours() {
  const luminance = (colour: string) => {
    const [red, green, blue] = colour
      .match(/[\d.]+/g)!
      .map((value) => ((Number(value) / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  };
  const behind = (element: Element): number => {
    const colour = getComputedStyle(element).backgroundColor;
    return colour.startsWith('rgba') ? behind(element.parentElement!) : luminance(colour);
  };
  const contrasts = [...document.body.querySelectorAll(':not(script, noscript)')]
    .filter((element) =>
      [...element.childNodes].some((node) => node instanceof Text && node.data.trim()),
    )
    .map((element) => [luminance(getComputedStyle(element).color) + 0.05, behind(element) + 0.05])
    .map((pair) => Math.max(...pair) / Math.min(...pair));
  return { background: behind(document.body), leastContrast: Math.min(...contrasts) };
}
