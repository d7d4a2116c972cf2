// Follows a locator's steps in the page: see webdriver_page.py.
const ROLES = { button: "button, [role=button]", link: "a[href]" };

const isShown = (element) =>
  element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible";
const isReady = (element) =>
  isShown(element) && !element.matches(':disabled, [aria-disabled="true"]');

const inView = (element) => {
  element?.scrollIntoView({ block: "nearest", behavior: "instant" });
  return element;
};

const tidy = (text) => text.replace(/\s+/g, " ").trim();
const fits = (text, wanted, isExact) =>
  isExact ? tidy(text) === tidy(wanted) : tidy(text).includes(tidy(wanted));
const spoken = (node) =>
  node instanceof Element
    ? node.ariaHidden === "true"
      ? ""
      : (node.ariaLabel ?? [...node.childNodes].map(spoken).join(""))
    : node.textContent;

const within = (roots, selector) => [
  ...new Set(roots.flatMap((root) => [...root.querySelectorAll(selector)])),
];
const STEPS = {
  css: within,
  nth: (found, index) => [found.at(index)].filter(Boolean),
  role: (roots, role, name, isExact) =>
    within(roots, ROLES[role]).filter((each) => isShown(each) && fits(spoken(each), name, isExact)),
  label: (roots, label, isExact) =>
    within(roots, "input, select, textarea, [aria-label]").filter((each) =>
      [each.ariaLabel ?? "", ...[...(each.labels ?? [])].map(spoken)].some((text) =>
        fits(text, label, isExact),
      ),
    ),
};

const find = (steps) =>
  steps.reduce((found, [kind, ...details]) => STEPS[kind](found, ...details), [document]);
