// A sheet's rows as a spreadsheet.
import { bind } from "./fields.js";
import { arrange, fill, h, newKey } from "./page.js";
import { draft } from "./saving.js";

/**
 * @param {import("./page.js").Sheet} sheet
 * @param {(row: string, opens: boolean) => void} select
 * @returns {import("./page.js").View}
 */
export function spreadsheet(sheet, select) {
  const id = `st-${newKey()}`;
  const heads = sheet.columns.map(({ title, label, doc }) =>
    h("th", { scope: "col", title: doc }, label, h("small", { lang: "en" }, title)),
  );
  const lists = sheet.columns.map(({ title, kind, choices }) => {
    const values = kind === "yes-no" ? ["yes", "no"] : choices.map(([value]) => value);
    return values.length > 0 && h("datalist", { id: id + title }, ...values.map((value) => h("option", { value })));
  });
  const body = h("tbody", { keydown: move });
  const table = h("table", { "aria-label": sheet.label }, h("thead", {}, h("tr", {}, h("td"), ...heads)), body);
  /** @type {Map<string, ReturnType<typeof line>>} */
  const lines = new Map();

  /** @param {string} row */
  function line(row) {
    const controls = sheet.columns.map(({ title, kind, lang, empty }, at) => {
      const how = { lang, class: `st-is-${kind}`, placeholder: empty, autocomplete: "off" };
      const control =
        kind === "ability" ? h("textarea", { ...how, rows: 1 }) : h("input", { ...how, list: lists[at] && id + title });
      return bind(control, `${row}/${title}`);
    });
    const number = h("th", { scope: "row" });
    const cells = controls.map((control) => h("td", {}, control));
    return { controls, number, element: h("tr", { focusin: () => select(row, false) }, number, ...cells) };
  }

  /** @param {KeyboardEvent} event */
  function move(event) {
    const cell = /** @type {HTMLElement} */ (event.target).closest("td");
    const by = { ArrowUp: -1, ArrowDown: 1, Enter: 1 }[event.key];
    if (!cell || !by || event.altKey || event.shiftKey || event.isComposing) return;
    const next = body.rows[/** @type {HTMLTableRowElement} */ (cell.parentElement).sectionRowIndex + by];
    event.preventDefault();
    /** @type {HTMLInputElement | undefined} */ (next?.cells[cell.cellIndex].firstElementChild)?.select();
  }

  return {
    element: h("div", { class: "st-sheet" }, table, ...lists),
    update(proof, selected) {
      const rows = draft.rows(sheet.file);
      const errors = new Map(proof.errors.map(({ at, text }) => [at, text]));
      arrange(body, lines, rows, line);
      for (const [row, { element, number, controls }] of lines) {
        const place = String(rows.indexOf(row) + 2);
        number.textContent = place;
        number.className = errors.has(row) ? "st-wrong" : "";
        element.classList.toggle("st-selected", row === selected);
        controls.forEach((control, at) => {
          const key = control.dataset.cell ?? "";
          fill(control, draft.get(key));
          control.ariaLabel = `${sheet.columns[at].label}, ${place}`;
          control.ariaInvalid = String(errors.has(key));
          control.title = errors.get(key) ?? "";
        });
      }
    },
  };
}
