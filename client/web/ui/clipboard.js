/**
 * Copies an element's text. Plain HTTP has no clipboard API, so there it is copied as a selection; if that
 * fails too, the text stays selected for the player to copy.
 * @param {HTMLElement} element
 * @returns {Promise<boolean>}
 */
export async function copyText(element) {
  try {
    await navigator.clipboard.writeText(element.textContent ?? '');
    return true;
  } catch {
    getSelection()?.selectAllChildren(element);
    const copied = document.execCommand('copy');
    if (copied) getSelection()?.removeAllRanges();
    return copied;
  }
}
