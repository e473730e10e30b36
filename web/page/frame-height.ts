/** In an iframe: asks the host for the height that the page would like, and makes do without it. */

/** web/element/fit.css lays the element out in the window's height while it has this class. */
const FITS = 'fits-window';

export function keepFrameFitted(element: HTMLElement, isFramed: () => boolean): void {
  let asked = 0;
  let hostResizes = false;

  function measure(): void {
    element.classList.remove(FITS);
    if (!isFramed()) return;
    asked = Math.ceil(document.body.getBoundingClientRect().height);
    // Canvas and other LTI hosts resize a frame that sends this.
    parent.postMessage({ subject: 'lti.frameResize', height: asked }, '*');
    element.classList.toggle(FITS, !hostResizes && asked > innerHeight);
  }

  // While it is fitted, the height of the body is ours and says nothing.
  new ResizeObserver(() => {
    if (!element.classList.contains(FITS) || !isFramed()) requestAnimationFrame(measure);
  }).observe(document.body);
  addEventListener('resize', () => {
    hostResizes = Math.abs(innerHeight - asked) <= 1;
    measure();
  });
}
