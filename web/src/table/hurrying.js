/** Any press cuts the cards' travel short. */

/**
 * @param {HTMLElement} root
 * @param {() => boolean} hurry Says whether that brought a result into view.
 * @param {AbortSignal} signal
 */
export function listenForHurry(root, hurry, signal) {
  const early = { capture: true, signal };
  /** The press that brings a result into view must not also work one of its buttons. */
  let spent = false;

  /** @param {Event & {repeat?: boolean}} press */
  function pressed({ repeat }) {
    if (!repeat) spent = hurry();
  }

  root.addEventListener("pointerdown", pressed, early);
  document.addEventListener("keydown", pressed, early);
  // Space clicks just after it is released. A screen reader clicks with no press of its own.
  document.addEventListener("keyup", () => setTimeout(() => (spent = false)), early);
  root.addEventListener(
    "click",
    (event) => {
      const inResult = event.target instanceof Element && event.target.closest(".table-result");
      if (spent && inResult) event.stopPropagation();
      spent = false;
    },
    early,
  );
  addEventListener("resize", hurry, { signal });
}
