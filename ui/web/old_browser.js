// Runs first and apart, in the JavaScript of 2010: a browser that cannot even parse the page still says why.
(function () {
  var strictCommits = window.IDBTransaction && "durability" in IDBTransaction.prototype;
  var chrome = /Chrome\/(\d+)/.exec(navigator.userAgent);
  var layout = window.CSS && CSS.supports("aspect-ratio", "1");
  if (strictCommits && layout && !(chrome && Number(chrome[1]) < 94)) return;

  /** @param {string} source */
  function tr(source) {
    var given = /** @type {HTMLElement} */ (document.getElementById("given"));
    return JSON.parse(given.textContent || "").texts.de[source] + "\n\n" + source;
  }

  var page = /** @type {HTMLElement} */ (document.getElementById("page"));
  page.id = "tooOld";
  page.setAttribute("data-testid", "tooOld");
  page.textContent = tr(
    "This browser is too old. It takes Safari 15 or Chrome 94. Take another phone, or a cable for a television."
  );
})();
