// Sends the forms, and keeps the screen up to date. The server draws everything; views/mod.rs lists the
// attributes that it sets for this script.

const page = document.body.dataset;
/** A live check waits this many milliseconds after the last key. */
const TYPING_PAUSE = 150;
const RETRY_PAUSE = 1000;

/** Forms that wait for their answer, or whose answer is opening a screen. A reload would cancel that. */
const formsUnderWay = new Set();
// The Back button may show this very page again.
addEventListener("pagehide", () => formsUnderWay.clear());

function pause() {
  return new Promise((later) => setTimeout(later, RETRY_PAUSE));
}

/**
 * @param {string} selector
 * @param {ParentNode} [inside]
 * @returns {HTMLElement[]}
 */
function all(selector, inside = document) {
  return [...inside.querySelectorAll(selector)].filter((element) => element instanceof HTMLElement);
}

/** @param {boolean} hasStopped */
function showStopped(hasStopped) {
  all("#stopped").forEach((banner) => (banner.hidden = !hasStopped));
}

// ---- Following the server

/** What the server last drew for each live element. The member's own changes, such as open folds, are not in it. */
const drawn = new Map(all("[data-live]").map((element) => [element.id, element.innerHTML]));

/** @param {Document} fresh */
async function takeOver(fresh) {
  const wasError = "error" in page;
  const changed = all("[data-live]", fresh).filter((element) => drawn.get(element.id) !== element.innerHTML);
  const isOtherScreen = wasError
    ? fresh.querySelector("main")?.innerHTML !== document.querySelector("main")?.innerHTML
    : "error" in fresh.body.dataset || changed.some((element) => "reloads" in element.dataset || !drawn.has(element.id));
  if (isOtherScreen) {
    if (formsUnderWay.size === 0) location.reload();
    await pause();
    return;
  }
  for (const element of changed) {
    drawn.set(element.id, element.innerHTML);
    replaceContent(element);
  }
  page.count = fresh.body.dataset.count;
  applyFilters();
}

/**
 * Someone who uses the keyboard keeps their place, and open folds stay open.
 * @param {HTMLElement} fresh
 */
function replaceContent(fresh) {
  const old = document.getElementById(fresh.id);
  if (!old) return;
  const controls = "a, button, summary";
  const focused = all(controls, old).findIndex((control) => control === document.activeElement);
  const openFolds = all("details[id][open]", old).map((fold) => fold.id);
  old.replaceChildren(...fresh.childNodes);
  all("details[id]", old).forEach((fold) => openFolds.includes(fold.id) && fold.setAttribute("open", ""));
  all(controls, old)[focused]?.focus({ preventScroll: true });
}

/** @param {string} address */
async function textAt(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(response.statusText);
  return response.text();
}

async function follow() {
  for (;;) {
    // A browser opens only six connections to one server, so hidden tabs give theirs up.
    if (document.hidden) {
      await new Promise((shown) => document.addEventListener("visibilitychange", shown, { once: true }));
      continue;
    }
    try {
      const count = await textAt(`changes?topic=${page.topic}&seen=${page.count}`);
      if (count !== page.count) {
        await takeOver(new DOMParser().parseFromString(await textAt(location.href), "text/html"));
      }
      showStopped(false);
    } catch {
      // Leaving the page ends the request too, so the warning waits.
      await pause();
      showStopped(true);
    }
  }
}

// Each start of the server has a new token. The tab that it opens tells the tabs of the last one.
const ownToken = location.pathname.split("/")[1];
const tabs = new BroadcastChannel("judge");
tabs.addEventListener("message", (event) => {
  const token = String(event.data);
  if (/^[0-9a-f]+$/.test(token) && token !== ownToken) location.replace(location.href.replace(ownToken, token));
});
tabs.postMessage(ownToken);

// ---- Forms

/** The number of each form's latest request. The answer to an older one is dropped. */
const requests = new WeakMap();
let typingTimer = 0;

/**
 * @param {HTMLFormElement} form
 * @param {string} action
 * @param {HTMLElement | null} button
 */
async function send(form, action, button) {
  const number = (requests.get(form) ?? 0) + 1;
  requests.set(form, number);
  const body = new URLSearchParams();
  new FormData(form, button).forEach((value, name) => body.append(name, String(value)));
  /** @param {string} message */
  const showError = (message) => {
    all("pre[role=alert]", form).forEach((box) => Object.assign(box, { textContent: message, hidden: !message }));
  };
  if (body.toString().length > Number(page.largest)) return showError(page.tooLarge ?? "");

  button?.setAttribute("aria-busy", "true");
  formsUnderWay.add(form);
  const response = await fetch(action, { method: "POST", body }).catch(() => null);
  const text = (await response?.text()) ?? "";
  if (requests.get(form) === number && response?.status !== 201) formsUnderWay.delete(form);
  button?.removeAttribute("aria-busy");
  if (!response || response.status === 403) return showStopped(true);
  if (requests.get(form) !== number) return;
  showError(response.ok ? "" : text);
  if (response.status === 201) {
    all("[data-draft]", form).forEach((field) => sessionStorage.removeItem(draftKey(field)));
    if (text) location.assign(text);
    else location.reload();
  } else if (response.status === 200) {
    const target = document.getElementById(form.dataset.shows ?? "");
    if (target) target.innerHTML = text;
    if (target) start(target);
  }
}

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const { target: form, submitter: button } = event;
  if (!(form instanceof HTMLFormElement) || button?.hasAttribute("aria-busy")) return;
  clearTimeout(typingTimer);
  if (button?.dataset.confirm && !confirm(button.dataset.confirm)) return;
  void send(form, button?.getAttribute("formaction") ?? form.getAttribute("action") ?? "", button);
});

document.addEventListener("input", ({ target: field }) => {
  if (!(field instanceof HTMLElement)) return;
  if (field instanceof HTMLTextAreaElement && "draft" in field.dataset) sessionStorage.setItem(draftKey(field), field.value);
  if ("filters" in field.dataset) applyFilters();
  const form = field.closest("form");
  if (!form) return;
  const place = field instanceof HTMLSelectElement && field.selectedOptions[0]?.dataset.place;
  if (place) all("input[name=place]", form).forEach((input) => Object.assign(input, { value: place }));
  const check = form.dataset.asTyped;
  clearTimeout(typingTimer);
  if (check) typingTimer = setTimeout(() => send(form, check, null), TYPING_PAUSE);
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && event.target instanceof HTMLTextAreaElement) {
    event.target.form?.querySelector("button")?.click();
  }
});

/**
 * A draft belongs to a form's action without its version, so it is still there after a conflict and a reload.
 * @param {HTMLElement} field
 */
function draftKey(field) {
  const form = field.closest("form");
  const action = form?.getAttribute("action")?.replace(/&version=.*/, "");
  // A draft for one case must not turn up in another case that has moved to its position.
  return JSON.stringify([action, form?.querySelector("h3")?.textContent, field.getAttribute("name"), field.textContent]);
}

/** @param {ParentNode} part */
function start(part) {
  for (const field of all("[data-draft]", part)) {
    const draft = sessionStorage.getItem(draftKey(field));
    if (draft !== null && field instanceof HTMLTextAreaElement) {
      field.value = draft;
      field.closest("details")?.setAttribute("open", "");
    }
  }
  for (const form of all("form[data-at-once], form[data-as-typed]", part)) {
    if (form instanceof HTMLFormElement) void send(form, form.dataset.asTyped ?? form.getAttribute("action") ?? "", null);
  }
}

// ---- Small conveniences

function applyFilters() {
  for (const field of all("input[data-filters]")) {
    const wanted = field instanceof HTMLInputElement ? field.value.toLowerCase().replaceAll(" ", "") : "";
    for (const link of all(`#${field.dataset.filters} tbody th a`)) {
      const row = link.closest("tr");
      if (row) row.hidden = !(link.textContent ?? "").toLowerCase().replaceAll(" ", "").includes(wanted);
    }
  }
}

document.addEventListener("click", async ({ target: button }) => {
  if (!(button instanceof HTMLElement) || !button.dataset.copies) return;
  await navigator.clipboard.writeText(document.getElementById(button.dataset.copies)?.textContent ?? "");
  button.dataset.label ??= button.textContent ?? "";
  button.textContent = page.copied ?? "";
  setTimeout(() => (button.textContent = button.dataset.label ?? ""), RETRY_PAUSE);
});

start(document);
void follow();

export {};
