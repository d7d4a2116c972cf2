"""Finds, by geometry, the words that a person cannot read whole."""

_CUT = """(selector) => {
  const overflows = (rect, box, axis) => axis === "x"
    ? rect.left < box.left - 1 || rect.right > box.right + 1
    : rect.top < box.top - 3 || rect.bottom > box.bottom + 3;
  const isCut = (rect, element) => {
    const scrolls = {x: false, y: false};
    for (let frame = element; frame !== document.body; frame = frame.parentElement) {
      const style = getComputedStyle(frame);
      for (const axis of ["x", "y"]) {
        const overflow = style[`overflow-${axis}`];
        scrolls[axis] ||= axis === "y" && overflow === "auto";
        const holds = overflow !== "visible" || frame.matches("button, .button, .strip");
        if (holds && !scrolls[axis] && overflows(rect, frame.getBoundingClientRect(), axis))
          return true;
      }
    }
    return overflows(rect, {left: 0, right: innerWidth}, "x");
  };
  const isShown = (element) => element.checkVisibility() && !element.closest(".unseen, option");
  const cut = [];
  for (const root of document.querySelectorAll(selector)) {
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) {
      const range = new Range();
      range.selectNode(text);
      if (!text.data.trim() || !isShown(text.parentElement)) continue;
      if ([...range.getClientRects()].some((rect) => isCut(rect, text.parentElement)))
        cut.push(text.data);
    }
    const pen = document.createElement("canvas").getContext("2d");
    for (const menu of [...root.querySelectorAll("select")].filter(isShown)) {
      const {font, paddingLeft, paddingRight} = getComputedStyle(menu);
      const room = menu.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
      pen.font = font;
      if (pen.measureText(menu.selectedOptions[0].text).width > room + 1)
        cut.push(menu.selectedOptions[0].text);
    }
  }
  return cut;
}"""


def cut_text(someone, selector):
    """The texts under `selector` that spill from their frame or the window. Scrolling is no cut."""
    someone.wait(selector)
    return someone.page.evaluate(_CUT, selector)
